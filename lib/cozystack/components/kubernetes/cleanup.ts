import type { Construct } from 'constructs';
import { allow, grantInNamespace, job, READ, script, serviceAccount, type Metadata } from '../../../kit';
import { API_CLIENT } from '../../tenant-access';
import { CLUSTER_API, TOLERATIONS, type Settings } from './settings';

/** The Job that destroys the cluster's add-ons, control plane, volumes and load balancers before the rest goes. */
export function cleanupHook(scope: Construct, { name, namespace, config, imageOf }: Settings): void {
  const hook = (suffix: string, weight: number, ...alsoDeleted: string[]): Metadata => ({
    name: `${name}-${suffix}`,
    namespace,
    annotations: {
      'helm.sh/hook': 'pre-delete',
      'helm.sh/hook-weight': String(weight),
      'helm.sh/hook-delete-policy': ['hook-succeeded', 'before-hook-creation', ...alsoDeleted].join(),
    },
  });
  const account = serviceAccount(scope, hook('cleanup', 0, 'hook-failed'));
  const verbs = [...READ, 'delete'];
  grantInNamespace(scope, {
    metadata: hook('cleanup', 5, 'hook-failed'),
    to: account,
    rules: [
      allow([...verbs, 'patch'], 'helm.toolkit.fluxcd.io', 'helmreleases'),
      allow(verbs, `controlplane.${CLUSTER_API}`, 'kamajicontrolplanes'),
      allow(verbs, 'kamaji.clastix.io', 'tenantcontrolplanes'),
      allow(verbs, 'cdi.kubevirt.io', 'datavolumes'),
      allow(verbs, '', 'services'),
    ],
  });

  const command = ['/bin/sh', '-c', `CLUSTER=${name} NAMESPACE=${namespace}\n${script(__dirname, 'cleanup.sh')}`];
  job(scope, hook('pre-cleanup', 10), {
    podLabels: API_CLIENT,
    pod: {
      serviceAccountName: account.name,
      restartPolicy: 'Never',
      tolerations: TOLERATIONS,
      containers: [{ name: 'kubectl', image: imageOf('kubectl', config.deleteHook.image), command }],
    },
  });
}
