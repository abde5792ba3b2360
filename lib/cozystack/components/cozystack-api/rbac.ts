import type { Construct } from 'constructs';
import {
  accountSubject,
  allow,
  clusterRole,
  clusterRoleBinding,
  grantClusterWide,
  RBAC_GROUP,
  READ,
  roleBinding,
  serviceAccount,
  WRITE,
  type Metadata,
} from '../../../kit';
import { COZYSTACK_GROUP } from '../../system';

/** The server's account with its rights, and every user's right to list their own tenants. */
export function grantServer(scope: Construct, metadata: Metadata): void {
  const account = serviceAccount(scope, metadata);
  grantClusterWide(scope, {
    metadata,
    to: account,
    rules: [
      allow(READ, '', 'namespaces', 'secrets', 'services'),
      allow(WRITE, '', 'secrets'),
      allow(READ, RBAC_GROUP, 'rolebindings'),
      allow(
        READ,
        'admissionregistration.k8s.io',
        'mutatingwebhookconfigurations',
        'validatingwebhookconfigurations',
        'validatingadmissionpolicies',
        'validatingadmissionpolicybindings',
      ),
      allow(['list', 'watch'], 'flowcontrol.apiserver.k8s.io', 'prioritylevelconfigurations', 'flowschemas'),
      allow(READ, COZYSTACK_GROUP, '*'),
      allow(['*'], 'helm.toolkit.fluxcd.io', '*'),
    ],
  });

  // An aggregated server leaves authentication and authorization to the main one.
  const subjects = [accountSubject(account)];
  clusterRoleBinding(scope, { name: 'cozystack:system:auth-delegator' }, { name: 'system:auth-delegator' }, subjects);
  const reader = { kind: 'Role', name: 'extension-apiserver-authentication-reader' };
  roleBinding(scope, { name: `${account.name}-auth-reader`, namespace: 'kube-system' }, reader, subjects);

  const tenants = clusterRole(scope, { name: 'tenantnamespaces-read' }, [
    allow(READ, `core.${COZYSTACK_GROUP}`, 'tenantnamespaces'),
  ]);
  clusterRoleBinding(scope, { name: `${tenants.name}-authenticated` }, tenants, [
    { apiGroup: RBAC_GROUP, kind: 'Group', name: 'system:authenticated' },
  ]);
}
