import { configMap, daemonSet, hostPath, serviceAccount, when, type Release } from '../../../../kit';
import type { Container } from '../../../../kube/k8s';
import { checksumOf, metadataOf, scrapeAnnotations } from '../../metadata';
import { metricsService, type Monitor } from '../../monitors';
import { loopback, type Settings } from '../../settings';
import { ENVOY_PODS, ENVOY_SOCKETS, named } from '../../shared';
import {
  capable,
  containerOf,
  endpointEnv,
  hostPort,
  hostUsers,
  placeEnv,
  podOf,
  unconfined,
} from '../../workloads/pods';
import { bootstrap, HEALTH_PORT } from './bootstrap';

type Envoy = NonNullable<Settings['envoy']>;

const NAME = 'cilium-envoy';
const BOOTSTRAP = 'bootstrap-config.json';
const FOLDER = '/var/run/cilium/envoy';
const METRICS = 'envoy-metrics';

export function envoyObjects(scope: Release, settings: Settings, envoy: Envoy): void {
  const { annotations } = envoy;
  const { metrics } = settings.proxy;
  const labels = { ...ENVOY_PODS, ...named(NAME), name: NAME };
  const profile = unconfined(scope, when(!envoy.privileged, NAME));

  serviceAccount(scope, metadataOf(settings, NAME, {}, annotations));
  const config = configMap(scope, metadataOf(settings, `${NAME}-config`, {}, annotations), {
    [BOOTSTRAP]: `${JSON.stringify(bootstrap(settings), undefined, 2)}\n`,
  });
  daemonSet(scope, metadataOf(settings, NAME, labels, annotations), {
    selector: ENVOY_PODS,
    updateStrategy: envoy.updateStrategy,
    podLabels: { ...labels, ...settings.labels, ...envoy.podLabels },
    podAnnotations: {
      ...(envoy.restartOnConfigChange && { 'cilium.io/cilium-envoy-configmap-checksum': checksumOf(config) }),
      ...profile.annotations,
      ...envoy.podAnnotations,
    },
    pod: {
      ...podOf(settings, envoy, NAME, 'system-node-critical'),
      securityContext: profile.context,
      hostNetwork: true,
      dnsPolicy: envoy.dnsPolicy,
      hostUsers: hostUsers(scope, settings),
      restartPolicy: 'Always',
      terminationGracePeriodSeconds: 1,
      containers: [container(scope, settings, envoy)],
      volumes: [
        hostPath('envoy-sockets', ENVOY_SOCKETS, 'DirectoryOrCreate'),
        hostPath('envoy-artifacts', `${FOLDER}/artifacts`, 'DirectoryOrCreate'),
        {
          name: 'envoy-config',
          configMap: { name: config.name, defaultMode: 0o400, items: [{ key: BOOTSTRAP, path: BOOTSTRAP }] },
        },
        ...when(settings.bpf.autoMount, hostPath('bpf-maps', '/sys/fs/bpf', 'DirectoryOrCreate')),
      ],
    },
  });
  if (!metrics) return;
  const own = { ...ENVOY_PODS, ...named(NAME), 'io.cilium/app': 'proxy' };
  const targetPort = settings.upstream.has('namedPorts') ? metrics.port : METRICS;
  const metadata = metadataOf(settings, NAME, own, { ...scrapeAnnotations(metrics), ...annotations });
  metricsService(scope, metadata, ENVOY_PODS, [{ name: METRICS, port: metrics.port, targetPort }]);
}

export function envoyMonitors({ envoy, proxy }: Settings): Monitor[] {
  const config = proxy.metrics?.serviceMonitor;
  if (!envoy || !config) return [];
  return [
    {
      name: NAME,
      annotations: envoy.annotations,
      selector: ENVOY_PODS,
      targetLabels: ['k8s-app'],
      endpoints: [{ port: METRICS, config, honorLabels: true, onEveryNode: true }],
    },
  ];
}

function container(scope: Release, settings: Settings, envoy: Envoy): Container {
  const { proxy, upstream } = settings;
  const timed = upstream.has('envoyProbeTimings');
  const httpGet = { host: loopback(settings), path: '/healthz', port: HEALTH_PORT, scheme: 'HTTP' };
  const probe = { httpGet, successThreshold: 1 };
  const slowly = { ...probe, periodSeconds: 30, timeoutSeconds: 5, initialDelaySeconds: timed ? 0 : undefined };
  return {
    ...containerOf(scope, NAME, upstream.images.envoy, envoy),
    command: ['/usr/bin/cilium-envoy-starter'],
    args: [
      ...when(proxy.keepNetBindService, '--keep-cap-net-bind-service'),
      '--',
      `-c ${FOLDER}/${BOOTSTRAP}`,
      '--base-id 0',
      `--log-level ${logLevel(settings)}`,
      ...envoy.extraArgs,
    ],
    startupProbe: {
      ...probe,
      initialDelaySeconds: 5,
      periodSeconds: 2,
      failureThreshold: 105,
      timeoutSeconds: timed ? 5 : undefined,
    },
    livenessProbe: { ...slowly, failureThreshold: 10 },
    readinessProbe: { ...slowly, failureThreshold: 3 },
    env: [...placeEnv(), ...endpointEnv(settings), ...envoy.extraEnv],
    ports: proxy.metrics && [hostPort(METRICS, proxy.metrics.port)],
    securityContext: capable(envoy, envoy.capabilities),
    volumeMounts: [
      { name: 'envoy-sockets', mountPath: ENVOY_SOCKETS, readOnly: false },
      { name: 'envoy-artifacts', mountPath: `${FOLDER}/artifacts`, readOnly: true },
      { name: 'envoy-config', mountPath: `${FOLDER}/`, readOnly: true },
      ...when(settings.bpf.autoMount, {
        name: 'bpf-maps',
        mountPath: '/sys/fs/bpf',
        mountPropagation: 'HostToContainer',
      }),
    ],
  };
}

function logLevel({ debug, debugVerbose, proxy }: Settings): string {
  if (debug && debugVerbose.includes('envoy')) return 'trace';
  return debug && debugVerbose.includes('flow') ? 'debug' : (proxy.logLevel ?? 'info');
}
