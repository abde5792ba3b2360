import type { Construct } from 'constructs';
import { allow, grantInNamespace, job, serviceAccount } from '../../../kit';

/** A Job that deletes the workload which a switch between DaemonSet and Deployment leaves behind. */
export function removeWorkload(
  scope: Construct,
  resource: 'daemonsets' | 'deployments',
  { name, namespace }: { name: string; namespace: string },
  image: string,
): void {
  const metadata = { name: `${name}-hook`, namespace, annotations: { 'helm.sh/hook': 'post-upgrade' } };
  const rules = [{ ...allow(['get', 'delete'], 'apps', resource), resourceNames: [name] }];
  grantInNamespace(scope, { metadata, to: serviceAccount(scope, metadata), rules });
  const line = `kubectl --namespace=${namespace} delete --ignore-not-found \\\n  ${resource}.apps ${name}`;
  job(scope, metadata, {
    podLabels: { 'policy.cozystack.io/allow-to-apiserver': 'true' },
    pod: {
      serviceAccountName: metadata.name,
      restartPolicy: 'Never',
      containers: [{ name: 'kubectl', image, command: ['sh'], args: ['-exc', line] }],
    },
  });
}
