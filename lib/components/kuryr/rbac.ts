import type { Construct } from 'constructs';
import { accountSubject, allow, grantClusterWide, READ, roleBinding, serviceAccount } from '../../kit';
import type { PolicyRule } from '../../kube/k8s';
import { GROUP } from './crd';

/** The account of the controller and of the CNI pods. */
export const ACCOUNT = 'kuryr-controller';
const PRIVILEGED_ROLE = { kind: 'ClusterRole', name: 'system:openshift:scc:privileged' };

const ANNOTATED = ['endpoints', 'ingress', 'namespaces', 'nodes', 'pods', 'routes', 'services'];

export const defaultRules = (): PolicyRule[] => [
  allow(READ, '', ...ANNOTATED, 'daemonsets', 'deploymentconfigs', 'deployments', 'projects'),
  allow(['update', 'patch'], '', ...ANNOTATED, 'services/status'),
  // No such group exists, so this grants nothing. Fixing it would grant every right over CRDs.
  allow(['*'], 'apiextensions.k8s.io/v1beta1', 'customresourcedefinitions'),
  allow(['*'], GROUP, 'kuryrnets'),
];

export function grantKuryr(scope: Construct, namespace: string, rules: PolicyRule[]): void {
  const account = serviceAccount(scope, { name: ACCOUNT, namespace });
  grantClusterWide(scope, { metadata: { name: 'kuryrctl' }, to: account, rules });
  // OpenShift admits privileged pods by this binding. Elsewhere the role is absent, and it has no effect.
  roleBinding(scope, { name: 'kuryr-privileged', namespace }, PRIVILEGED_ROLE, [accountSubject(account)]);
}
