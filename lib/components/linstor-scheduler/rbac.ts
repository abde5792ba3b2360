import type { Construct } from 'constructs';
import {
  accountSubject,
  allow,
  clusterRoleBinding,
  grantClusterWide,
  grantInNamespace,
  READ,
  roleBinding,
  when,
} from '../../kit';
import { admissionName } from './admission';
import type { SchedulerRelease } from './release';
import type { Shared } from './shared';

export function grantScheduler(scope: Construct, shared: Shared, release: SchedulerRelease): void {
  const { config, account } = shared;
  const { name, namespace } = shared.metadata;
  const subjects = [accountSubject(account)];
  const suffixed = (suffix: string): string => name.slice(0, 63 - suffix.length) + suffix;

  grantInNamespace(scope, {
    metadata: { name, namespace },
    to: account,
    rules: [
      allow(['create', 'get', 'update'], 'coordination.k8s.io', 'leases'),
      ...when(!release.readsFile, allow(READ, '', 'configmaps')),
    ],
  });
  clusterRoleBinding(scope, { name: suffixed('-as-ks') }, { name: 'system:kube-scheduler' }, subjects);
  clusterRoleBinding(scope, { name: suffixed('-as-vs') }, { name: 'system:volume-scheduler' }, subjects);
  const authReader = { kind: 'Role', name: 'extension-apiserver-authentication-reader' };
  roleBinding(scope, { name: suffixed('-auth'), namespace: 'kube-system' }, authReader, subjects);

  if (!config.admission) return;
  grantClusterWide(scope, {
    metadata: { name: admissionName(name) },
    to: account,
    rules: [
      allow(['get'], '', 'pods', 'persistentvolumeclaims', 'persistentvolumes'),
      allow(['get'], 'storage.k8s.io', 'storageclasses'),
    ],
  });
}
