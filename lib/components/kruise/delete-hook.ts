import type { Construct } from 'constructs';
import { allow, grantClusterWide, job, serviceAccount } from '../../kit';
import { APPS } from './crds';
import type { KruiseConfig } from './props';
import { named } from './rbac';

/** A Job that fails while a CloneSet, Advanced StatefulSet or Advanced DaemonSet would be deleted with its CRD. */
export function deleteHook(
  scope: Construct,
  instance: string,
  { namespace, version }: KruiseConfig,
  image: string,
): void {
  const account = serviceAccount(scope, { name: 'kruise-helm-hook', namespace });
  grantClusterWide(
    scope,
    named('helm-hook', account, [allow(['list'], APPS, 'clonesets', 'daemonsets', 'statefulsets')]),
  );

  const name = `${instance}-finalizer`;
  const podLabels = { 'app.kubernetes.io/instance': instance, kruise: 'helm-finalizer' };
  const metadata = { name, namespace, labels: { ...podLabels, 'app.kubernetes.io/version': version } };
  job(scope, metadata, {
    backoffLimit: 0,
    podLabels,
    pod: {
      restartPolicy: 'Never',
      serviceAccountName: account.name,
      containers: [{ name: 'pre-delete-job', image, imagePullPolicy: 'IfNotPresent' }],
    },
    podName: name,
  });
}
