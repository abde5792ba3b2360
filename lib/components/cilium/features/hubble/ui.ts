import {
  allow,
  configMap,
  custom,
  deployment,
  env,
  grantClusterWide,
  READ,
  service,
  serviceAccount,
  unlessEmpty,
  when,
  type Release,
} from '../../../../kit';
import type { Container, PolicyRule } from '../../../../kube/k8s';
import { checksumOf, metadataOf } from '../../metadata';
import type { RelayConfig, UiConfig } from '../../props/hubble';
import type { Settings } from '../../settings';
import { named, PART_OF } from '../../shared';
import { containerOf, addBudget, podOf, spreadOf } from '../../workloads/pods';
import { keyPair, SECRETS } from './certificates';
import { BACKEND_PORT, FRONTEND_PORT, nginxConfiguration } from './nginx';
import { nodePortOf, RELAY, servicePort } from './relay';

const UI = 'hubble-ui';
const NGINX_VOLUME = 'hubble-ui-nginx-conf';
const TLS_FOLDER = '/var/lib/hubble-ui/certs';
const AUTHORITY = 'hubble-relay-ca.crt';
const selector = { 'k8s-app': UI };
const labels = { ...selector, ...named(UI) };

export function uiObjects(scope: Release, settings: Settings, relay: RelayConfig, ui: UiConfig): void {
  const { annotations } = ui;
  grantClusterWide(scope, {
    metadata: metadataOf(settings, UI, PART_OF, annotations),
    to: serviceAccount(scope, metadataOf(settings, UI, {}, annotations)),
    rules: rules(settings),
  });
  const config = configMap(scope, metadataOf(settings, `${UI}-nginx`, {}, annotations), {
    'nginx.conf': nginxConfiguration(ui.baseUrl, ui.frontend.ipv6),
  });
  const sources = [keyPair(ui.clientSecret ?? SECRETS.uiClient, 'client', AUTHORITY)];
  deployment(scope, metadataOf(settings, UI, labels, annotations, ui.labels), {
    replicas: ui.replicas,
    selector,
    strategy: unlessEmpty(ui.updateStrategy),
    podLabels: { ...labels, ...settings.labels, ...ui.podLabels },
    podAnnotations: {
      ...(ui.restartOnConfigChange && { 'cilium.io/hubble-ui-nginx-configmap-checksum': checksumOf(config) }),
      ...ui.podAnnotations,
    },
    pod: {
      ...podOf(settings, ui, UI),
      topologySpreadConstraints: spreadOf(ui, selector),
      securityContext: unlessEmpty(ui.podSecurityContext),
      containers: [frontend(scope, settings, ui), backend(scope, settings, relay, ui)],
      volumes: [
        { name: NGINX_VOLUME, configMap: { name: config.name, defaultMode: 0o644 } },
        { name: 'tmp-dir', emptyDir: settings.upstream.has('hardenedHubble') ? { sizeLimit: '256Mi' } : {} },
        ...when(relay.tls, { name: SECRETS.uiClient, projected: { defaultMode: 0o400, sources } }),
      ],
    },
  });
  addBudget(scope, metadataOf(settings, UI, labels, annotations), ui, selector);
  service(scope, metadataOf(settings, UI, labels, { ...annotations, ...ui.service.annotations }, ui.service.labels), {
    type: ui.service.type,
    selector,
    ports: [{ name: 'http', port: 80, targetPort: FRONTEND_PORT, nodePort: nodePortOf(ui.service) }],
  });
  ingress(scope, settings, ui);
}

function rules({ upstream }: Settings): PolicyRule[] {
  const endpoints = when(upstream.has('endpoints'), 'endpoints');
  return [
    allow(READ, '', 'componentstatuses', ...endpoints, 'namespaces', 'nodes', 'pods', 'services'),
    allow(READ, 'apiextensions.k8s.io', 'customresourcedefinitions'),
    ...when(
      upstream.has('uiReadsPolicies'),
      allow(READ, 'networking.k8s.io', 'networkpolicies'),
      allow(READ, 'cilium.io', '*'),
    ),
  ];
}

function frontend(scope: Release, { upstream }: Settings, ui: UiConfig): Container {
  const port = upstream.has('namedPorts') ? 'http' : FRONTEND_PORT;
  return {
    ...containerOf(scope, 'frontend', upstream.images.uiFrontend, ui.frontend),
    ports: [{ name: 'http', containerPort: FRONTEND_PORT }],
    livenessProbe: { httpGet: { path: '/healthz', port } },
    readinessProbe: { httpGet: { path: '/', port } },
    securityContext: unlessEmpty(ui.frontend.securityContext),
    volumeMounts: [
      { name: NGINX_VOLUME, mountPath: '/etc/nginx/conf.d/default.conf', subPath: 'nginx.conf' },
      { name: 'tmp-dir', mountPath: '/tmp' },
    ],
  };
}

function backend(scope: Release, { upstream }: Settings, { tls }: RelayConfig, ui: UiConfig): Container {
  const probe = { httpGet: { path: '/healthz', port: BACKEND_PORT } };
  return {
    ...containerOf(scope, 'backend', upstream.images.uiBackend, ui.backend),
    env: env({
      EVENTS_SERVER_PORT: BACKEND_PORT,
      FLOWS_API_ADDR: `${RELAY}:${servicePort(tls)}`,
      ...(tls && {
        TLS_TO_RELAY_ENABLED: true,
        TLS_RELAY_SERVER_NAME: 'ui.hubble-relay.cilium.io',
        TLS_RELAY_CA_CERT_FILES: `${TLS_FOLDER}/${AUTHORITY}`,
        TLS_RELAY_CLIENT_CERT_FILE: `${TLS_FOLDER}/client.crt`,
        TLS_RELAY_CLIENT_KEY_FILE: `${TLS_FOLDER}/client.key`,
      }),
    }),
    ports: [{ name: 'grpc', containerPort: BACKEND_PORT }],
    livenessProbe: ui.backend.livenessProbe ? probe : undefined,
    readinessProbe: ui.backend.readinessProbe ? probe : undefined,
    securityContext: unlessEmpty(ui.backend.securityContext),
    volumeMounts: tls && [{ name: SECRETS.uiClient, mountPath: TLS_FOLDER, readOnly: true }],
  };
}

function ingress(scope: Release, settings: Settings, { ingress, annotations, baseUrl }: UiConfig): void {
  if (!ingress) return;
  const paths = [{ path: baseUrl, pathType: 'Prefix', backend: { service: { name: UI, port: { name: 'http' } } } }];
  const metadata = metadataOf(settings, UI, labels, { ...annotations, ...ingress.annotations }, ingress.labels);
  custom(scope, { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress' }, metadata, {
    ingressClassName: ingress.className,
    tls: unlessEmpty(ingress.tls),
    rules: ingress.hosts.map((host) => ({ host, http: { paths } })),
  });
}
