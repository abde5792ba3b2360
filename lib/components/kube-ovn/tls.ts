import { createHash } from 'node:crypto';
import type { Construct } from 'constructs';
import type { Job } from 'kubernetes-types/batch/v1';
import type { PodSpec } from 'kubernetes-types/core/v1';
import { env, secretReferences } from '../../kube/container';
import type { Manifest } from '../../kube/manifest';
import { allow, grantInNamespace, serviceAccount } from '../../kube/rbac';
import { script } from '../../kube/script';
import { job } from '../../kube/workload';
import { TLS_SECRET, type Settings } from './settings';
import { container, networkPod, POD_NAMESPACE } from './workloads/parts';

/** The Job that makes the keys inside the cluster, so that none is ever in the output. */
export function tlsJob(scope: Construct, settings: Settings): Manifest<Job> {
  const account = { name: TLS_SECRET, namespace: settings.namespace };
  serviceAccount(scope, account, {
    automountServiceAccountToken: false,
    imagePullSecrets: secretReferences(settings.pullSecrets),
  });
  grantInNamespace(scope, {
    metadata: account,
    to: account,
    // RBAC cannot limit `create` to one name.
    rules: [{ ...allow(['get'], '', 'secrets'), resourceNames: [TLS_SECRET] }, allow(['create'], '', 'secrets')],
  });

  const pod = tlsPod(settings, account.name);
  // A Job's pod cannot change, so another pod makes another Job. It has no time to live either: a GitOps tool would
  // create it again each time that it went.
  const hash = createHash('sha256').update(JSON.stringify(pod)).digest('hex').slice(0, 8);
  const metadata = { ...account, name: `${TLS_SECRET}-${hash}` };
  // Nothing retries a failed Job, and a new cluster's API Service may take a while to answer.
  return job(scope, metadata, { backoffLimit: 100, podLabels: { app: TLS_SECRET }, pod });
}

function tlsPod(settings: Settings, account: string): PodSpec {
  return {
    ...networkPod(account, 'cluster'),
    restartPolicy: 'OnFailure',
    containers: [
      {
        ...container(settings, 'create-secret'),
        command: ['bash', '-c', script(__dirname, 'create-tls-secret.sh')],
        env: env({ SECRET_NAME: TLS_SECRET, POD_NAMESPACE, HOME: '/tmp' }),
        securityContext: {
          runAsNonRoot: true,
          runAsUser: 65534,
          allowPrivilegeEscalation: false,
          readOnlyRootFilesystem: true,
          capabilities: { drop: ['ALL'] },
        },
        resources: { requests: { cpu: '10m', memory: '64Mi' }, limits: { memory: '256Mi' } },
        volumeMounts: [{ name: 'tmp', mountPath: '/tmp' }],
      },
    ],
    // In memory, so that the CA's key never reaches a disk.
    volumes: [{ name: 'tmp', emptyDir: { medium: 'Memory' } }],
  };
}
