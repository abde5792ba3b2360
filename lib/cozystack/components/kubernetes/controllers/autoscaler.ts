import type { Construct } from 'constructs';
import { allow, flags, grantInNamespace, READ, serviceAccount, type Manifest } from '../../../../kit';
import type { Deployment } from '../../../../kube/k8s';
import { CLUSTER_API, type Settings } from '../settings';
import { cloudConfigVolume, controller, KUBECONFIG, KUBECONFIG_MOUNT, RESOURCES } from './parts';

export function autoscaler(scope: Construct, settings: Settings): Manifest<Deployment> {
  const { namespace, config } = settings;
  const name = `${settings.name}-cluster-autoscaler`;
  const metadata = { name, namespace };
  const verbs = [...READ, 'update'];
  grantInNamespace(scope, {
    metadata,
    to: serviceAccount(scope, metadata),
    rules: [
      allow(
        verbs,
        CLUSTER_API,
        'machinedeployments',
        'machinedeployments/scale',
        'machines',
        'machinesets',
        'machinepools',
      ),
      allow(verbs, `infrastructure.${CLUSTER_API}`, 'kubevirtmachinetemplates'),
    ],
  });

  const args = [
    ...flags({
      'cloud-provider': 'clusterapi',
      'enforce-node-group-min-size': true,
      'ignore-daemonsets-utilization': true,
      'ignore-mirror-pods-utilization': true,
      'scale-down-unneeded-time': '30s',
      'scan-interval': '25s',
      'force-delete-unregistered-nodes': true,
      kubeconfig: KUBECONFIG,
    }),
    '--clusterapi-cloud-config-authoritative',
    `--node-group-auto-discovery=clusterapi:namespace=${namespace},clusterName=${settings.name}`,
  ];
  const container = {
    name: 'cluster-autoscaler',
    image: settings.imageOf('autoscaler', config.autoscaler.image),
    command: ['/cluster-autoscaler'],
    args,
    resources: RESOURCES,
    volumeMounts: [KUBECONFIG_MOUNT],
  };
  return controller(scope, settings, {
    name,
    selector: { app: name },
    overrides: config.autoscaler,
    volume: cloudConfigVolume(settings),
    pod: { serviceAccountName: name, terminationGracePeriodSeconds: 10, containers: [container] },
  });
}
