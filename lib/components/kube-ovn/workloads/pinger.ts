import type { Construct } from 'constructs';
import { daemonSet, env, fieldRef, flags, schedulingOf, type Manifest } from '../../../kit';
import type { Container, DaemonSet } from '../../../kube/k8s';
import { familiesOf } from '../addressing';
import { PORTS } from '../services';
import type { Settings } from '../settings';
import * as parts from './parts';
import { mounts, readOnly, volumes } from './volumes';

const NAME = 'kube-ovn-pinger';
const SWITCH = ['host-run-ovs', 'host-run-ovn', 'host-config-openvswitch'] as const;
const PUBLIC_RESOLVER = { ipv4: '1.1.1.1', ipv6: '2606:4700:4700::1111' };

export function pinger(scope: Construct, settings: Settings): Manifest<DaemonSet> {
  const metadata = { name: NAME, namespace: settings.namespace };
  return daemonSet(scope, metadata, {
    ...parts.labelled(NAME),
    overrides: schedulingOf(settings.pinger),
    updateStrategy: { type: 'RollingUpdate' },
    pod: {
      ...parts.networkPod('kube-ovn-app', 'node'),
      // It measures the pod network, so it must be on it.
      hostNetwork: undefined,
      hostPID: false,
      initContainers: [parts.takeOwnership(settings, 'kube-ovn-log')],
      containers: [prober(settings)],
      volumes: volumes(
        settings,
        ...SWITCH,
        'host-log-ovs',
        'kube-ovn-log',
        'host-log-ovn',
        'localtime',
        'kube-ovn-tls',
      ),
    },
  });
}

function prober(settings: Settings): Container {
  const { stack } = settings.addressing;
  const { externalAddresses, externalDomain, resources } = settings.pinger;
  const httpGet = { path: '/metrics', port: PORTS.pinger };
  return {
    ...parts.container(settings, 'pinger'),
    command: ['/kube-ovn/kube-ovn-pinger'],
    args: flags({
      'external-address': externalAddresses ?? familiesOf(stack).map((family) => PUBLIC_RESOLVER[family]),
      'external-dns': externalDomain ?? (stack === 'ipv4' ? 'kube-ovn.io.' : 'google.com.'),
      ...parts.LOG_TO_BOTH,
      ...parts.logFile(NAME),
      'enable-metrics': settings.metrics,
    }),
    securityContext: parts.unprivileged(settings, 'NET_BIND_SERVICE', 'NET_RAW'),
    env: env({
      ENABLE_SSL: Boolean(settings.tls),
      POD_IP: parts.POD_IP,
      HOST_IP: fieldRef('status.hostIP'),
      POD_NAME: parts.POD_NAME,
      POD_NAMESPACE: parts.POD_NAMESPACE,
      NODE_NAME: parts.NODE_NAME,
    }),
    resources,
    volumeMounts: mounts(
      ...SWITCH,
      readOnly('host-log-ovs'),
      readOnly('host-log-ovn'),
      'kube-ovn-log',
      readOnly('localtime'),
      'kube-ovn-tls',
    ),
    livenessProbe: { httpGet, initialDelaySeconds: 15, periodSeconds: 20 },
    readinessProbe: { httpGet, initialDelaySeconds: 5, periodSeconds: 10 },
  };
}
