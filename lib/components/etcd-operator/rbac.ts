import type { Construct } from 'constructs';
import { allow, clusterRole, grantClusterWide, grantInNamespace, READ, READ_WRITE, type Metadata } from '../../kit';
import { GROUP } from './crd';

export function grantOperator(scope: Construct, named: (suffix: string) => Metadata, to: Metadata): void {
  const grant = (name: string): { metadata: Metadata; binding: string; to: Metadata } => ({
    metadata: named(`${name}-role`),
    binding: named(`${name}-rolebinding`).name,
    to,
  });
  grantClusterWide(scope, {
    ...grant('manager'),
    rules: [
      allow(READ_WRITE, '', 'configmaps', 'services'),
      allow(READ, '', 'endpoints', 'secrets'),
      allow([...READ, 'patch'], '', 'persistentvolumeclaims'),
      allow(READ_WRITE, 'apps', 'statefulsets'),
      allow(READ_WRITE, 'policy', 'poddisruptionbudgets'),
      allow(READ, 'storage.k8s.io', 'storageclasses'),
      allow(READ_WRITE, GROUP, 'etcdclusters'),
      allow(['update'], GROUP, 'etcdclusters/finalizers'),
      allow(['get', 'patch', 'update'], GROUP, 'etcdclusters/status'),
    ],
  });
  grantClusterWide(scope, {
    ...grant('proxy'),
    rules: [
      allow(['create'], 'authentication.k8s.io', 'tokenreviews'),
      allow(['create'], 'authorization.k8s.io', 'subjectaccessreviews'),
    ],
  });
  grantInNamespace(scope, {
    ...grant('leader-election'),
    rules: [
      allow(READ_WRITE, '', 'configmaps'),
      allow(READ_WRITE, 'coordination.k8s.io', 'leases'),
      allow(['create', 'patch'], '', 'events'),
    ],
  });
  clusterRole(scope, named('metrics-reader'), [{ nonResourceURLs: ['/metrics'], verbs: ['get'] }]);
}
