import type { Construct } from 'constructs';
import {
  allow,
  clusterRole,
  grantClusterWide,
  grantInNamespace,
  READ,
  READ_WRITE,
  secretReferences,
  serviceAccount,
  unlessEmpty,
  type Grant,
} from '../../../kit';
import { GROUP } from './crds';
import { MANAGER, type Settings } from './settings';

export function grantManager(scope: Construct, settings: Settings): void {
  const { namespace, accountName, serviceAccount: account } = settings;
  if (account.create) {
    const metadata = { ...settings.metadata(accountName, MANAGER), annotations: unlessEmpty(account.annotations) };
    serviceAccount(scope, metadata, { imagePullSecrets: secretReferences(settings.pullSecrets) });
  }
  const grant = (purpose: string, rules: Grant['rules']): Grant => ({
    metadata: { name: `kamaji-${purpose}-role`, namespace },
    binding: `kamaji-${purpose}-rolebinding`,
    to: { name: accountName, namespace },
    rules,
  });

  grantClusterWide(
    scope,
    grant('manager', [
      allow(READ_WRITE, '', 'configmaps', 'secrets', 'services'),
      allow(READ_WRITE, 'apps', 'deployments'),
      allow([...READ, 'create', 'delete'], 'batch', 'jobs'),
      allow(READ_WRITE, 'networking.k8s.io', 'ingresses'),
      allow(READ_WRITE, GROUP, 'datastores', 'tenantcontrolplanes'),
      allow(['get', 'patch', 'update'], GROUP, 'datastores/status', 'tenantcontrolplanes/status'),
      allow(['update'], GROUP, 'tenantcontrolplanes/finalizers'),
    ]),
  );
  grantClusterWide(
    scope,
    grant('proxy', [
      allow(['create'], 'authentication.k8s.io', 'tokenreviews'),
      allow(['create'], 'authorization.k8s.io', 'subjectaccessreviews'),
    ]),
  );
  grantInNamespace(
    scope,
    grant('leader-election', [
      allow(READ_WRITE, '', 'configmaps'),
      allow(READ_WRITE, 'coordination.k8s.io', 'leases'),
      allow(['create', 'patch'], '', 'events'),
    ]),
  );
  clusterRole(scope, { name: 'kamaji-metrics-reader' }, [{ nonResourceURLs: ['/metrics'], verbs: ['get'] }]);
}
