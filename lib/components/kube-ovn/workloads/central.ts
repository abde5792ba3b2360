import type { Construct } from 'constructs';
import { deployment, env, type Manifest } from '../../../kit';
import type { Container, Deployment } from '../../../kube/k8s';
import type { Settings } from '../settings';
import * as parts from './parts';
import { mounts, readOnly, volumes } from './volumes';

const NAME = 'ovn-central';
const STATE = ['host-run-ovn', 'host-config-ovn', 'host-log-ovn'] as const;

export function central(scope: Construct, settings: Settings): Manifest<Deployment> {
  const metadata = { name: NAME, namespace: settings.namespace };
  return deployment(scope, metadata, {
    ...parts.labelled(NAME),
    overrides: { tolerations: settings.central.tolerations },
    replicas: settings.masters.addresses.length,
    strategy: parts.rolling(0, 1),
    pod: {
      ...parts.networkPod('ovn-ovs', 'cluster'),
      ...parts.onMasters(settings, NAME, 'centralAffinity', settings.central.podNodeSelector),
      initContainers: [parts.takeOwnership(settings, ...STATE)],
      containers: [databases(settings)],
      volumes: volumes(settings, ...STATE, 'localtime', 'kube-ovn-tls'),
    },
  });
}

function databases(settings: Settings): Container {
  const { central, tlsOptions, upstream } = settings;
  return {
    ...parts.container(settings, NAME),
    command: ['bash', '/kube-ovn/start-db.sh'],
    securityContext: parts.unprivileged(settings, 'NET_BIND_SERVICE', 'SYS_NICE'),
    env: env({
      ENABLE_SSL: Boolean(settings.tls),
      ...(upstream.has('tlsLimits') && {
        TLS_MIN_VERSION: tlsOptions.minVersion ?? '',
        TLS_MAX_VERSION: tlsOptions.maxVersion ?? '',
        TLS_CIPHER_SUITES: tlsOptions.cipherSuites.join(),
      }),
      NODE_IPS: settings.masters.addresses.join(),
      POD_IP: parts.POD_IP,
      POD_NAME: parts.POD_NAME,
      POD_NAMESPACE: parts.POD_NAMESPACE,
      POD_IPS: parts.POD_IPS,
      ENABLE_BIND_LOCAL_IP: settings.bindLocalIp,
      PROBE_INTERVAL: central.probeIntervalMs,
      OVN_NORTHD_PROBE_INTERVAL: central.northdProbeIntervalMs,
      OVN_LEADER_PROBE_INTERVAL: central.leaderProbeIntervalSeconds,
      OVN_NORTHD_N_THREADS: central.northdThreads,
      ENABLE_COMPACT: central.compact,
      OVN_VERSION_COMPATIBILITY: settings.upgrade?.compatibility ?? '',
    }),
    resources: central.resources,
    volumeMounts: mounts(...STATE, readOnly('localtime'), 'kube-ovn-tls'),
    readinessProbe: parts.scriptProbe('ovn-healthcheck.sh', { periodSeconds: 15 }),
    livenessProbe: parts.scriptProbe('ovn-healthcheck.sh', {
      initialDelaySeconds: 30,
      periodSeconds: 15,
      failureThreshold: 5,
    }),
  };
}
