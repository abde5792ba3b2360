import { createHash } from 'node:crypto';
import type { Construct } from 'constructs';
import { allow, grantInNamespace, job, script, serviceAccount, type Metadata } from '../../../kit';
import { API_CLIENT } from './isolation';

/** A Job's name becomes a label value, so a long namespace is cut and told apart by a hash. */
function cleanupName(namespace: string): string {
  if (namespace.length <= 55) return `${namespace}-cleanup`;
  return `${namespace.slice(0, 47)}${createHash('sha256').update(namespace).digest('hex').slice(0, 8)}-cleanup`;
}

/** The Job that uninstalls a tenant's HelmReleases before their namespace goes. */
export function cleanupHook(scope: Construct, tenant: string, image: string): void {
  const name = cleanupName(tenant);
  const hook = (namespace: string, weight: number): Metadata => ({
    name,
    namespace,
    annotations: {
      'helm.sh/hook': 'pre-delete',
      'helm.sh/hook-delete-policy': 'before-hook-creation,hook-succeeded',
      'helm.sh/hook-weight': String(weight),
    },
  });
  const account = serviceAccount(scope, hook('cozy-system', -5));
  const rules = [allow(['get', 'list', 'delete'], 'helm.toolkit.fluxcd.io', 'helmreleases')];
  grantInNamespace(scope, { metadata: hook(tenant, -5), to: account, rules });

  const command = ['/bin/bash', '-c', `NAMESPACE=${tenant}\n${script(__dirname, 'cleanup.sh')}`];
  job(scope, hook('cozy-system', 0), {
    ttlSecondsAfterFinished: 300,
    podLabels: API_CLIENT,
    pod: { serviceAccountName: name, restartPolicy: 'OnFailure', containers: [{ name: 'cleanup', image, command }] },
  }).edit(({ spec }) => {
    if (spec) spec.template.metadata = { name, ...spec.template.metadata };
  });
}
