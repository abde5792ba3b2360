import { deepCopy, isList, isMap, show, unlessEmpty, Version } from '../../../../kit';
import { orDefault, same, under, type Draft, type Rows } from '../../../../kit/values';
import { allFlows, securityContexts } from '../../features/hubble/settings';
import type { CiliumVersion } from '../../versions';
import { fills, readImage, unset } from '../common';
import * as r from './rows';
import { DEPLOYMENT_ROWS, follow, followBudget, followMetrics } from './switches';

const METHOD = 'hubble.tls.auto.method';
const STANDALONE = 'hubble.ui.standalone.enabled';
const CERTIFICATES = 'hubble.certificates';

/** The older keys of the flow logs' rotation, with the prop that each wins over. */
const ROTATION = { fileMaxSizeMb: 'maxSizeMb', fileMaxBackups: 'maxBackups', fileCompress: 'compress' };

const SERVER_TLS: Rows = { existingSecret: 'secret', extraDnsNames: 'dnsNames', extraIpAddresses: 'ipAddresses' };
const DYNAMIC: Rows = { 'config.configMapName': 'configMap', 'config.createConfigMap': 'createConfigMap' };
const DEPLOYED: Rows = {
  ...r.POD_ROWS,
  ...DEPLOYMENT_ROWS,
  'tls.client.existingSecret': 'clientSecret',
  'service.type': 'service.type',
  'service.nodePort': r.ifNull('service.nodePort', 'number', 0),
};

export function hubbleKeys(upstream: CiliumVersion): Rows {
  const contexts = securityContexts(upstream);
  const uiContainer = { ...r.imageRows('digest'), securityContext: r.over('securityContext', contexts.ui) };
  // From 1.19 the chart takes zero for no expiry.
  const expiry = (value: unknown): unknown => (upstream.has('expiringCertgen') ? value : orDefault(value)) ?? false;
  return {
    'hubble.enabled': fills('hubble'),
    'hubble.peerService.clusterDomain': r.orUnset('cluster.domain', 'string'),
    ...under('hubble', 'hubble', {
      ...same('annotations', 'preferIpv6'),
      eventBufferCapacity: r.loose('eventBufferCapacity'),
      eventQueueSize: r.loose('eventQueueSize'),
      listenAddress: r.ifNull('listenAddress', 'string', false),
      'peerService.targetPort': 'port',
      'redact.enabled': fills('redact'),
      ...under('redact.http', 'redact', { ...same('urlQuery', 'userInfo'), 'headers.deny': 'headers' }),
      'dropEventEmitter.enabled': fills('dropEvents'),
      ...under('dropEventEmitter', 'dropEvents', same('interval', 'reasons')),

      'tls.enabled': fills('tls'),
      ...under('tls.server', 'tls', SERVER_TLS),
      ...under('tls.auto', 'certificates', {
        method: fills('method'),
        enabled: fills('method'),
        certValidityDuration: 'validityDays',
        schedule: { to: 'schedule', read: (value) => r.ofType(value, 'string') || false },
        certManagerIssuerRef: { to: 'issuer', read: (value) => (isMap(r.ofType(value, 'map')) ? value : undefined) },
      }),

      ...under('metrics', 'metrics', {
        enabled: 'collect',
        enableOpenMetrics: 'openMetrics',
        ...same('port', 'serviceAnnotations'),
        'tls.enabled': fills('tls'),
        ...under('tls.server', 'tls', SERVER_TLS),
        ...r.monitorRows(true, 'jobLabel', 'scrapeTimeout'),
        'serviceMonitor.tlsConfig': 'serviceMonitorTls',
        'dynamic.enabled': fills('dynamic'),
        ...under('dynamic', 'dynamic', { ...DYNAMIC, 'config.content': 'content' }),
      }),

      'export.static.enabled': fills('flowLog'),
      ...under('export.static', 'flowLog', {
        ...ROTATION,
        filePath: 'path',
        fieldMask: 'fields',
        allowList: 'allow',
        denyList: 'deny',
      }),
      ...Object.fromEntries(
        Object.entries(ROTATION).map(([key, prop]) => [
          `export.${key}`,
          fills(`flowLog.${prop}`, 'dynamicFlowLogs.content'),
        ]),
      ),
      'export.dynamic.enabled': fills('dynamicFlowLogs'),
      ...under('export.dynamic', 'dynamicFlowLogs', { ...DYNAMIC, 'config.content': r.ifNull('content', 'list', []) }),

      'relay.enabled': fills('relay'),
      ...under('relay', 'relay', {
        ...r.imageRows('digest'),
        ...DEPLOYED,
        ...same('extraEnv', 'podSecurityContext'),
        securityContext: r.over('securityContext', contexts.relay),
        'tls.server.enabled': fills('tls'),
        ...under('tls.server', 'tls', { ...SERVER_TLS, mtls: 'mutual' }),
        'prometheus.enabled': fills('metrics'),
        ...under('prometheus', 'metrics', { port: 'port', ...r.monitorRows(false, 'namespace', 'scrapeTimeout') }),
      }),

      'ui.enabled': fills('ui'),
      'ui.standalone.enabled': fills('ui'),
      ...under('ui', 'ui', {
        ...DEPLOYED,
        ...same('labels', 'baseUrl', 'service.labels', 'service.annotations'),
        securityContext: r.over('podSecurityContext', contexts.uiPod),
        ...under('frontend', 'frontend', { ...uiContainer, 'server.ipv6.enabled': 'ipv6' }),
        ...under('backend', 'backend', {
          ...uiContainer,
          'livenessProbe.enabled': 'livenessProbe',
          'readinessProbe.enabled': 'readinessProbe',
        }),
        'ingress.enabled': fills('ingress'),
        ...under('ingress', 'ingress', {
          ...same('className', 'tls', 'labels', 'annotations'),
          hosts: r.ifNull('hosts', 'list', []),
        }),
      }),
    }),
    ...r.dashboardRows('hubble.metrics.dashboards'),
    ...under('certgen', CERTIFICATES, {
      ...r.imageRows('digest'),
      ...same('podLabels', 'nodeSelector', 'tolerations'),
      generateCA: 'generateCa',
      ttlSecondsAfterFinished: { to: 'ttlSecondsAfterFinished', read: (value) => expiry(r.ofType(value, 'number')) },
      'annotations.job': 'jobAnnotations',
      'annotations.cronJob': 'cronJobAnnotations',
    }),
  };
}

export function finishHubble(draft: Draft, upstream: CiliumVersion): void {
  const isOn = r.flag(draft, 'hubble.enabled') ?? true;
  finishMetrics(draft);
  finishFlowLogs(draft, upstream);
  follow(draft, 'hubble.redact', 'hubble.redact.enabled');
  follow(draft, 'hubble.dropEvents', 'hubble.dropEventEmitter.enabled');
  if (follow(draft, 'hubble.tls', 'hubble.tls.enabled', true) && isOn) finishCertificates(draft, upstream);
  else unset(draft, CERTIFICATES);
  // The prop's address follows the port, and the chart's does not.
  if (draft.get('hubble.port') !== undefined && draft.get('hubble.listenAddress') === undefined) {
    draft.set('hubble.listenAddress', ':4244', 'hubble.listenAddress');
  }
  const relay = finishRelay(draft, upstream);
  const ui = finishUi(draft, upstream);
  // Beside a relay without TLS, the chart's standalone UI is the usual one.
  if (r.flag(draft, STANDALONE) && ui && (!relay || draft.get('hubble.relay.tls'))) {
    draft.refuse(
      STANDALONE,
      'is known to the chart, not supported without a relay, or with its TLS. Use RenderedChart.',
    );
  } else if (ui && !relay)
    draft.refuse('hubble.relay.enabled', 'is not true, and the UI reads from the relay. Turn it on.');
  if (relay && !isOn) draft.refuse('hubble.enabled', 'is false, and the relay reads from Hubble. Turn it on.');
  if (!isOn) keepPodSettings(draft);
}

/** Without Hubble, the chart still gives the agent these ports and mounts. */
function keepPodSettings(draft: Draft): void {
  const { collect, dynamic, port } = r.mapAt(draft, 'hubble.metrics');
  const served = dynamic !== undefined || (isList(collect) && collect.length > 0);
  const kept = unlessEmpty({
    metrics: served ? { collect, dynamic, port } : undefined,
    dynamicFlowLogs: draft.get('hubble.dynamicFlowLogs'),
    port: draft.get('hubble.port'),
  });
  draft.props.hubble = kept ? deepCopy({ enabled: false, ...kept }) : false;
}

function finishMetrics(draft: Draft): void {
  const block = 'hubble.metrics';
  const namespace = 'prometheus.serviceMonitor.namespace';
  draft.set(`${block}.serviceMonitor.namespace`, draft.value(namespace), namespace);
  follow(draft, `${block}.serviceMonitor`, `${block}.serviceMonitor.enabled`);
  const parts = ['dynamic', 'tls'].filter((part) => follow(draft, `${block}.${part}`, `${block}.${part}.enabled`));
  const collect = draft.get(`${block}.collect`);
  if (parts.length === 0 && !(isList(collect) && collect.length > 0)) unset(draft, block);
}

function finishFlowLogs(draft: Draft, upstream: CiliumVersion): void {
  const content = 'hubble.dynamicFlowLogs.content';
  for (const [name, prop] of Object.entries(ROTATION)) {
    const key = `hubble.export.${name}`;
    const value = draft.value(key);
    if (value === undefined) continue;
    if (value) draft.set(`hubble.flowLog.${prop}`, value, key);
    const logs = draft.get(content) ?? allFlows(upstream);
    if (isList(logs))
      draft.set(
        content,
        logs.map((log) => (isMap(log) ? { ...log, [name]: value } : log)),
        key,
      );
  }
  follow(draft, 'hubble.flowLog', 'hubble.export.static.enabled');
  follow(draft, 'hubble.dynamicFlowLogs', 'hubble.export.dynamic.enabled');
}

function finishCertificates(draft: Draft, { images }: CiliumVersion): void {
  const { issuer, validityDays, ...certgen } = r.mapAt(draft, CERTIFICATES);
  const method = r.flag(draft, 'hubble.tls.auto.enabled') === false ? undefined : (draft.value(METHOD) ?? 'helm');
  const choose = (settings: object): void => draft.set(CERTIFICATES, deepCopy(settings), 'hubble.tls.auto');
  unset(draft, CERTIFICATES);
  if (method === undefined) choose({ method: 'own' });
  else if (method === 'certmanager') {
    choose({ method: 'cert-manager', validityDays, issuer: isMap(issuer) ? unlessEmpty(issuer) : undefined });
  } else if (method === 'helm' || method === 'cronJob') {
    choose({ method: 'certgen', validityDays, ...certgen });
    readImage(draft, `${CERTIFICATES}.image`, 'certgen.image', images.certgen);
  } else draft.refuse(METHOD, `${show(method)} would issue no certificates. Use "helm", "cronJob" or "certmanager".`);
  if (method !== 'helm') return;
  draft.warn(
    METHOD,
    '"helm" would put private keys into the output, so a certgen Job issues the certificates, as under "cronJob". It keeps an existing Secret cilium-ca, so keep that when you leave Helm. Set "cronJob" to silence this.',
  );
}

function finishRelay(draft: Draft, { images }: CiliumVersion): boolean {
  const block = 'hubble.relay';
  followBudget(draft, block);
  followMetrics(draft, `${block}.metrics`, `${block}.prometheus`);
  follow(draft, `${block}.tls`, `${block}.tls.server.enabled`);
  if (!follow(draft, block, `${block}.enabled`)) return false;
  readImage(draft, `${block}.image`, `${block}.image`, images.relay);
  return true;
}

function finishUi(draft: Draft, { images }: CiliumVersion): boolean {
  const block = 'hubble.ui';
  const hosts = `${block}.ingress.hosts`;
  followBudget(draft, block);
  unset(draft, `${block}.podSecurityContext.enabled`);
  draft.set(hosts, draft.get(hosts) ?? ['chart-example.local'], hosts);
  follow(draft, `${block}.ingress`, `${block}.ingress.enabled`);
  if (!follow(draft, block, `${block}.enabled`)) return false;
  for (const [part, pin] of Object.entries({ frontend: images.uiFrontend, backend: images.uiBackend })) {
    const image = `${block}.${part}.image`;
    readImage(draft, image, image, pin);
    const tag = draft.value(`${image}.tag`);
    if (typeof tag !== 'string' || tag === 'latest' || Version.parse(tag.replace(/@.*/, ''))?.atLeast(0, 9)) continue;
    draft.refuse(`${image}.tag`, `${show(tag)} is refused by the chart. Use "latest", or a version from v0.9.0.`);
  }
  return true;
}
