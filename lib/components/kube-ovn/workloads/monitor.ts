import type { Construct } from 'constructs';
import { deployment, env, flags, schedulingOf, type Manifest } from '../../../kit';
import type { Container, Deployment } from '../../../kube/k8s';
import { PORTS } from '../services';
import type { Settings } from '../settings';
import * as parts from './parts';
import { mounts, readOnly, volumes } from './volumes';

const NAME = 'kube-ovn-monitor';

export function monitor(scope: Construct, settings: Settings): Manifest<Deployment> {
  const metadata = { name: NAME, namespace: settings.namespace };
  return deployment(scope, metadata, {
    ...parts.labelled(NAME),
    overrides: schedulingOf(settings.monitor),
    replicas: 1,
    strategy: parts.rolling(1, 1),
    pod: {
      ...parts.networkPod('kube-ovn-app', 'cluster'),
      ...parts.onMasters(settings, NAME, 'observerAffinity'),
      tolerations: parts.EVICTABLE,
      initContainers: [parts.takeOwnership(settings, 'kube-ovn-log')],
      containers: [exporter(settings)],
      volumes: volumes(
        settings,
        'host-run-ovn',
        'host-config-ovn',
        'host-log-ovn',
        'localtime',
        'kube-ovn-tls',
        'kube-ovn-log',
      ),
    },
  });
}

function exporter(settings: Settings): Container {
  const { log_file, log_file_max_size } = parts.logFile(NAME);
  const timing = { failureThreshold: 3, initialDelaySeconds: 30, periodSeconds: 7, successThreshold: 1 };
  return {
    ...parts.container(settings, NAME),
    command: ['/kube-ovn/start-ovn-monitor.sh'],
    args: [
      ...parts.servingFlags(settings),
      ...flags({ log_file, ...parts.LOG_TO_BOTH, log_file_max_size, 'enable-metrics': settings.metrics }),
    ],
    securityContext: parts.unprivileged(settings, 'NET_BIND_SERVICE'),
    env: env({
      ENABLE_SSL: Boolean(settings.tls),
      NODE_NAME: parts.NODE_NAME,
      POD_NAMESPACE: parts.POD_NAMESPACE,
      POD_NAME: parts.POD_NAME,
      POD_IP: parts.POD_IP,
      POD_IPS: parts.POD_IPS,
      ENABLE_BIND_LOCAL_IP: settings.bindLocalIp,
    }),
    resources: settings.monitor.resources,
    volumeMounts: mounts(
      'host-run-ovn',
      'host-config-ovn',
      readOnly('host-log-ovn'),
      readOnly('localtime'),
      'kube-ovn-tls',
      'kube-ovn-log',
    ),
    livenessProbe: parts.httpProbe(settings, PORTS.monitor, '/livez', timing),
    readinessProbe: parts.httpProbe(settings, PORTS.monitor, '/readyz', timing),
  };
}
