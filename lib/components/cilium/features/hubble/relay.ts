import {
  configMap,
  deployment,
  service,
  serviceAccount,
  toYaml,
  unlessEmpty,
  when,
  type JsonMap,
  type Release,
} from '../../../../kit';
import type { Container, Volume } from '../../../../kube/k8s';
import { checksumOf, metadataOf, scrapeAnnotations } from '../../metadata';
import { metricsService, type Monitor } from '../../monitors';
import type { RelayConfig } from '../../props/hubble';
import type { Settings } from '../../settings';
import { named } from '../../shared';
import { containerOf, addBudget, podOf, spreadOf } from '../../workloads/pods';
import { keyPair, SECRETS } from './certificates';
import type { Hubble } from './settings';

export const RELAY = 'hubble-relay';
const GRPC_PORT = 4245;
const TLS_FOLDER = '/var/lib/hubble-relay/tls';
const AUTHORITY = 'hubble-server-ca.crt';
const CONFIG_FILE = 'config.yaml';
const selector = { 'k8s-app': RELAY };
const labels = { ...selector, ...named(RELAY) };

export function servicePort(tls: object | undefined): number {
  return tls ? 443 : 80;
}

/** Only a Service of type NodePort is given one. */
export function nodePortOf({ type, nodePort }: RelayConfig['service']): number | undefined {
  return (type === 'NodePort' && nodePort) || undefined;
}

export function relayObjects(scope: Release, settings: Settings, hubble: Hubble, relay: RelayConfig): void {
  const { annotations, metrics } = relay;
  const metadata = metadataOf(settings, RELAY, labels, annotations);
  serviceAccount(scope, metadataOf(settings, RELAY, {}, annotations), { automountServiceAccountToken: false });
  const config = configMap(scope, metadataOf(settings, `${RELAY}-config`, {}, annotations), {
    [CONFIG_FILE]: toYaml(options(scope, settings, hubble, relay)),
  });
  deployment(scope, metadata, {
    replicas: relay.replicas,
    selector,
    strategy: unlessEmpty(relay.updateStrategy),
    podLabels: { ...labels, ...settings.labels, ...relay.podLabels },
    podAnnotations: {
      ...(relay.restartOnConfigChange && { 'cilium.io/hubble-relay-configmap-checksum': checksumOf(config) }),
      ...relay.podAnnotations,
      ...scrapeAnnotations(metrics),
    },
    pod: {
      ...podOf(settings, relay, RELAY),
      automountServiceAccountToken: false,
      topologySpreadConstraints: spreadOf(relay, selector),
      securityContext: unlessEmpty(relay.podSecurityContext),
      restartPolicy: 'Always',
      terminationGracePeriodSeconds: 1,
      containers: [container(scope, settings, hubble, relay)],
      volumes: [
        ...when(settings.upstream.has('hardenedHubble'), { name: 'tmp-volume', emptyDir: {} }),
        { name: 'config', configMap: { name: config.name, items: [{ key: CONFIG_FILE, path: CONFIG_FILE }] } },
        ...when(hubble.tls, certificateVolume(relay)),
      ],
    },
  });
  addBudget(scope, metadata, relay, selector);
  service(scope, metadataOf(settings, RELAY, labels, { ...annotations, ...scrapeAnnotations(metrics) }), {
    type: relay.service.type,
    selector,
    ports: [{ protocol: 'TCP', port: servicePort(relay.tls), targetPort: 'grpc', nodePort: nodePortOf(relay.service) }],
  });
  if (!metrics) return;
  const ports = [{ name: 'metrics', port: metrics.port, targetPort: 'prometheus' }];
  metricsService(scope, metadataOf(settings, `${RELAY}-metrics`, selector, annotations), selector, ports);
}

export function relayMonitors({ relay }: Hubble): Monitor[] {
  const config = relay?.metrics?.serviceMonitor;
  if (!config) return [];
  return [{ name: RELAY, annotations: relay.annotations, selector, endpoints: [{ port: 'metrics', config }] }];
}

function options(scope: Release, settings: Settings, { tls }: Hubble, relay: RelayConfig): JsonMap {
  const file = (name: string): string => `${TLS_FOLDER}/${name}`;
  const asClient = {
    'tls-hubble-client-cert-file': file('client.crt'),
    'tls-hubble-client-key-file': file('client.key'),
    'tls-hubble-server-ca-files': file(AUTHORITY),
  };
  const asServer = {
    'tls-relay-server-cert-file': file('server.crt'),
    'tls-relay-server-key-file': file('server.key'),
    ...(relay.tls?.mutual && { 'tls-relay-client-ca-files': file(AUTHORITY) }),
  };
  return {
    'cluster-name': settings.clusterName,
    'peer-service': `hubble-peer.${settings.namespace}.svc.${scope.cluster.domain}.:${servicePort(tls)}`,
    'listen-address': `:${GRPC_PORT}`,
    gops: true,
    'gops-port': '9893',
    ...(relay.metrics && { 'metrics-listen-address': `:${relay.metrics.port}` }),
    ...(tls ? asClient : { 'disable-client-tls': true }),
    ...(relay.tls ? asServer : { 'disable-server-tls': true }),
  };
}

function certificateVolume({ clientSecret = SECRETS.relayClient, tls }: RelayConfig): Volume {
  const server = when(tls, keyPair(tls?.secret ?? SECRETS.relayServer, 'server'));
  return {
    name: 'tls',
    projected: { defaultMode: 0o400, sources: [keyPair(clientSecret, 'client', AUTHORITY), ...server] },
  };
}

function container(scope: Release, settings: Settings, hubble: Hubble, relay: RelayConfig): Container {
  const grpc = { port: 4222 };
  return {
    ...containerOf(scope, RELAY, settings.upstream.images.relay, relay),
    command: [RELAY],
    args: ['serve', ...when(settings.debug, '--debug')],
    env: unlessEmpty(relay.extraEnv),
    ports: [
      { name: 'grpc', containerPort: GRPC_PORT },
      ...(relay.metrics ? [{ name: 'prometheus', containerPort: relay.metrics.port, protocol: 'TCP' }] : []),
    ],
    startupProbe: { grpc, initialDelaySeconds: 10, periodSeconds: 3, failureThreshold: 20 },
    livenessProbe: { grpc, initialDelaySeconds: 10, periodSeconds: 10, timeoutSeconds: 10, failureThreshold: 12 },
    readinessProbe: { grpc, timeoutSeconds: 3 },
    securityContext: unlessEmpty(relay.securityContext),
    volumeMounts: [
      ...when(settings.upstream.has('hardenedHubble'), { name: 'tmp-volume', mountPath: '/tmp' }),
      { name: 'config', mountPath: '/etc/hubble-relay', readOnly: true },
      ...when(hubble.tls, { name: 'tls', mountPath: TLS_FOLDER, readOnly: true }),
    ],
  };
}
