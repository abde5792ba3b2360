import type { Construct } from 'constructs';
import { allow, grantClusterWide, grantInNamespace, READ, when, type Metadata } from '../../../kit';
import { BACKUPS_GROUP } from './crd';

const CHANGE = ['update', 'patch'];
const MANAGE = ['create', ...READ, ...CHANGE];

export function grantController(scope: Construct, to: Metadata, servesMetrics: boolean): void {
  grantClusterWide(scope, {
    metadata: { name: `${BACKUPS_GROUP}:core-controller` },
    to,
    rules: [
      allow(READ, BACKUPS_GROUP, 'plans'),
      allow(MANAGE, BACKUPS_GROUP, 'backupjobs'),
      allow(['get', ...CHANGE], BACKUPS_GROUP, 'backupjobs/status'),
      allow(['create', ...READ], BACKUPS_GROUP, 'backups'),
      allow(READ, 'apps.cozystack.io', 'buckets', 'bucketaccesses', 'virtualmachines'),
      allow(READ, 'objectstorage.k8s.io', 'buckets', 'bucketaccesses'),
      allow(MANAGE, '', 'secrets'),
      allow(READ, 'kubevirt.io', 'virtualmachines'),
      allow(MANAGE, 'velero.io', 'backups', 'backupstoragelocations', 'volumesnapshotlocations', 'restores'),
      ...when(
        servesMetrics,
        allow(['create'], 'authentication.k8s.io', 'tokenreviews'),
        allow(['create'], 'authorization.k8s.io', 'subjectaccessreviews'),
      ),
    ],
  });
  // The chart has no such Role. Without it no pod can take the lease, and no backup is ever made.
  grantInNamespace(scope, {
    metadata: { name: `${to.name}-leader-election`, namespace: to.namespace },
    to,
    rules: [
      allow(['create', 'get', 'update'], 'coordination.k8s.io', 'leases'),
      allow(['create', 'patch'], '', 'events'),
    ],
  });
}
