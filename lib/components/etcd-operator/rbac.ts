import type { Construct } from 'constructs';
import {
  allow,
  clusterRole,
  grantClusterWide,
  grantInNamespace,
  READ,
  READ_WRITE,
  when,
  type Metadata,
} from '../../kit';
import type { PolicyRule } from '../../kube/k8s';
import { AENIX_GROUP, COZYSTACK_GROUP } from './groups';
import type { Settings } from './settings';
import type { EtcdOperatorVersion } from './versions';

const CHANGE = ['patch', 'update'];
const JOBS = allow([...READ, 'create', 'delete'], 'batch', 'jobs');

export function grantOperator(scope: Construct, { named, upstream, proxy }: Settings, to: Metadata): void {
  const grant = (name: string): { metadata: Metadata; binding: string; to: Metadata } => ({
    metadata: named(`${name}-role`),
    binding: named(`${name}-rolebinding`).name,
    to,
  });
  const rules = upstream.has('aenixGroup') ? aenixRules(upstream) : cozystackRules();
  grantClusterWide(scope, { ...grant('manager'), rules });
  if (proxy.enabled) {
    grantClusterWide(scope, {
      ...grant('proxy'),
      rules: [
        allow(['create'], 'authentication.k8s.io', 'tokenreviews'),
        allow(['create'], 'authorization.k8s.io', 'subjectaccessreviews'),
      ],
    });
  }
  grantInNamespace(scope, {
    ...grant('leader-election'),
    rules: [
      allow(READ_WRITE, '', 'configmaps'),
      allow(READ_WRITE, 'coordination.k8s.io', 'leases'),
      allow(['create', 'patch'], '', 'events'),
    ],
  });
  if (proxy.enabled) clusterRole(scope, named('metrics-reader'), [{ nonResourceURLs: ['/metrics'], verbs: ['get'] }]);
}

function subresources(group: string, ...plurals: string[]): PolicyRule[] {
  return [
    allow(['update'], group, ...plurals.map((plural) => `${plural}/finalizers`)),
    allow(['get', ...CHANGE], group, ...plurals.map((plural) => `${plural}/status`)),
  ];
}

function aenixRules({ has }: EtcdOperatorVersion): PolicyRule[] {
  const backups = ['etcdbackups', 'etcdbackupschedules'];
  return [
    allow(READ_WRITE, '', 'configmaps', 'services'),
    allow(READ, '', 'endpoints', 'secrets'),
    allow([...READ, 'patch'], '', 'persistentvolumeclaims'),
    allow(READ_WRITE, 'apps', 'statefulsets'),
    allow(READ_WRITE, 'policy', 'poddisruptionbudgets'),
    allow(READ, 'storage.k8s.io', 'storageclasses'),
    allow(READ_WRITE, AENIX_GROUP, 'etcdclusters'),
    ...subresources(AENIX_GROUP, 'etcdclusters'),
    ...when(
      has('backups'),
      allow(READ_WRITE, 'batch', 'cronjobs'),
      JOBS,
      allow([...READ, ...CHANGE], AENIX_GROUP, ...backups),
      ...subresources(AENIX_GROUP, ...backups),
    ),
    ...when(has('snapshotStatus'), allow(['get', 'list'], '', 'pods'), allow(['get'], '', 'pods/log')),
  ];
}

function cozystackRules(): PolicyRule[] {
  return [
    allow(READ_WRITE, '', 'persistentvolumeclaims'),
    allow([...READ, 'create', 'delete', 'patch'], '', 'pods'),
    allow(['get'], '', 'pods/log'),
    allow(READ, '', 'secrets'),
    allow([...READ, 'create', ...CHANGE], '', 'services'),
    JOBS,
    allow([...READ, 'create', ...CHANGE], 'cert-manager.io', 'certificates'),
    allow(READ_WRITE, 'policy', 'poddisruptionbudgets'),
    allow(READ, COZYSTACK_GROUP, 'etcdclusters'),
    allow(READ_WRITE, COZYSTACK_GROUP, 'etcdmembers', 'etcdsnapshots'),
    ...subresources(COZYSTACK_GROUP, 'etcdclusters', 'etcdmembers', 'etcdsnapshots'),
  ];
}
