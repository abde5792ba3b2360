import type { Construct } from 'constructs';
import { creatingJob, env, script, secretReferences, serviceAccount, type Manifest } from '../../kit';
import type { Job } from '../../kube/k8s';
import { TLS_SECRET, type Settings } from './settings';
import { container, networkPod, POD_NAMESPACE } from './workloads/parts';

/** The Job that makes the keys inside the cluster, so that none is ever in the output. */
export function tlsJob(scope: Construct, settings: Settings): Manifest<Job> {
  const account = { name: TLS_SECRET, namespace: settings.namespace };
  serviceAccount(scope, account, {
    automountServiceAccountToken: false,
    imagePullSecrets: secretReferences(settings.pullSecrets),
  });
  return creatingJob(scope, {
    account,
    creates: [{ kind: 'Secret', name: TLS_SECRET }],
    podLabels: { app: TLS_SECRET },
    pod: networkPod(account.name, 'cluster'),
    container: {
      ...container(settings, 'create-secret'),
      command: ['bash', '-c', script(__dirname, 'create-tls-secret.sh')],
      env: env({ SECRET_NAME: TLS_SECRET, POD_NAMESPACE, HOME: '/tmp' }),
    },
  });
}
