import type { Construct } from 'constructs';
import { deployment, env, flags, type Manifest } from '../../../kit';
import type { Container, Deployment } from '../../../kube/k8s';
import type { Settings } from '../settings';
import * as parts from './parts';
import { mounts, volumes } from './volumes';

const NAME = 'ovn-ic-controller';

export function interconnection(scope: Construct, settings: Settings): Manifest<Deployment> {
  const metadata = { name: NAME, namespace: settings.namespace };
  // The chart ignores the log folder here, and following it would restart the pod.
  const fixedLogs = { ...settings, hostPaths: { ...settings.hostPaths, logs: '/var/log' } };
  return deployment(scope, metadata, {
    ...parts.labelled(NAME),
    overrides: settings.interconnectionController,
    replicas: 1,
    strategy: parts.rolling(0, 1),
    pod: {
      ...parts.networkPod('ovn', 'cluster'),
      ...parts.onMasters(settings, NAME, 'observerAffinity'),
      initContainers: [parts.takeOwnership(settings, 'host-run-ovn', 'host-log-ovn', 'kube-ovn-log')],
      containers: [client(settings)],
      volumes: volumes(fixedLogs, 'host-run-ovn', 'host-log-ovn', 'localtime', 'kube-ovn-log', 'kube-ovn-tls'),
    },
  });
}

function client(settings: Settings): Container {
  return {
    ...parts.container(settings, NAME),
    command: ['/kube-ovn/start-ic-controller.sh'],
    args: flags({ ...parts.logFile('kube-ovn-ic-controller'), ...parts.LOG_TO_BOTH }),
    securityContext: parts.unprivileged(settings, 'NET_BIND_SERVICE', 'SYS_NICE'),
    env: env({
      ENABLE_SSL: Boolean(settings.tls),
      POD_NAMESPACE: parts.POD_NAMESPACE,
      ...parts.databaseVariables(settings, 'NB', 'SB'),
    }),
    resources: {
      requests: { cpu: '300m', memory: '200Mi' },
      limits: { cpu: '3', memory: '1Gi', 'ephemeral-storage': '1Gi' },
    },
    volumeMounts: mounts('host-run-ovn', 'host-log-ovn', 'localtime', 'kube-ovn-tls', 'kube-ovn-log'),
  };
}
