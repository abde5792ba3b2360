import { allow, configMap, service, toYaml, when, type Release } from '../../../../kit';
import { laterRelease } from '../../later';
import { metadataOf, scrapeAnnotations } from '../../metadata';
import { metricsService, type Monitor } from '../../monitors';
import type { Settings } from '../../settings';
import { AGENT_PODS, named } from '../../shared';
import { rolloutErrors } from '../../workloads/pods';
import type { Contribution } from '../feature';
import { certgenObjects } from './certgen';
import {
  certificateErrors,
  certificatesOf,
  metricsServerName,
  requestCertificate,
  type HubbleCertificate,
} from './certificates';
import { FLOW_LOGS_FILE, hubbleConfig, METRICS_FILE } from './config';
import { relayMonitors, relayObjects, servicePort } from './relay';
import { servesMetrics, type Hubble } from './settings';
import { uiObjects } from './ui';

const METRICS = 'hubble-metrics';
const METRICS_APP = { 'k8s-app': 'hubble' };

export function hubble(settings: Settings): Contribution {
  const { hubble } = settings;
  if (!hubble) return { config: { 'enable-hubble': false }, build: (scope) => dynamicConfigs(scope, settings) };
  const { relay, ui } = hubble;
  const certificates = certificatesOf(settings, hubble);
  return {
    config: hubbleConfig(settings, hubble),
    agentRules: when(hubble.dropEvents, allow(['create', 'patch'], '', 'events')),
    monitors: [...metricsMonitors(settings, hubble), ...relayMonitors(hubble)],
    errors: [
      ...when(ui && !relay, { setting: 'hubble.relay', message: 'is off, and the UI reads from it. Turn it on.' }),
      ...certificateErrors(hubble, certificates),
      ...(relay ? rolloutErrors('hubble.relay', relay) : []),
      ...(ui ? rolloutErrors('hubble.ui', ui) : []),
    ],
    build(scope) {
      dynamicConfigs(scope, settings);
      services(scope, settings, hubble);
      podNetworkObjects(scope, settings, hubble, certificates);
    },
  };
}

/** The certificates, and the pods that wait for them. Where those come only after Cilium, so does their release. */
function podNetworkObjects(cilium: Release, settings: Settings, hubble: Hubble, all: HubbleCertificate[]): void {
  const { certificates: issuing, relay, ui, tls } = hubble;
  const issues = tls !== undefined && issuing.method !== 'own';
  if (!issues && !relay) return;
  const needs = [
    ...when(issues && issuing.method === 'cert-manager', 'cert-manager'),
    ...when(cilium.cluster.facts.network.chained, 'kube-ovn'),
  ];
  const scope = needs.length > 0 ? laterRelease(cilium, 'hubble', ...needs) : cilium;

  const mounted = all.filter(({ isMounted }) => isMounted);
  if (issues && issuing.method === 'certgen') certgenObjects(scope, settings, issuing, mounted);
  if (issues && issuing.method === 'cert-manager') {
    for (const certificate of all) requestCertificate(scope, settings, issuing, certificate);
  }
  if (relay) relayObjects(scope, settings, hubble, relay);
  if (relay && ui) uiObjects(scope, settings, relay, ui);
}

function services(scope: Release, settings: Settings, { annotations, tls, port, metrics }: Hubble): void {
  service(scope, metadataOf(settings, 'hubble-peer', { ...AGENT_PODS, ...named('hubble-peer') }, annotations), {
    selector: AGENT_PODS,
    ports: [{ name: 'peer-service', port: servicePort(tls), protocol: 'TCP', targetPort: port }],
    internalTrafficPolicy: 'Local',
  });
  if (!servesMetrics(metrics)) return;
  const all = { ...annotations, ...metrics.serviceAnnotations, ...scrapeAnnotations(metrics) };
  const metadata = metadataOf(settings, METRICS, { ...METRICS_APP, ...named('hubble') }, all);
  metricsService(scope, metadata, AGENT_PODS, [{ name: METRICS, port: metrics.port, targetPort: METRICS }]);
}

function metricsMonitors(settings: Settings, { metrics, annotations }: Hubble): Monitor[] {
  if (!servesMetrics(metrics) || !metrics.serviceMonitor) return [];
  const endpoint = {
    port: METRICS,
    config: metrics.serviceMonitor,
    honorLabels: true,
    onEveryNode: true,
    scheme: metrics.tls ? 'https' : 'http',
    tlsConfig: metrics.tls && { serverName: metricsServerName(settings), ...metrics.serviceMonitorTls },
  };
  return [{ name: 'hubble', annotations, selector: METRICS_APP, endpoints: [endpoint] }];
}

function dynamicConfigs(scope: Release, settings: Settings): void {
  const { metrics, dynamicFlowLogs: logs } = settings.hubbleInPod ?? {};
  if (metrics?.dynamic?.createConfigMap) {
    const { content } = metrics.dynamic;
    const data = { [METRICS_FILE]: content.length > 0 ? toYaml({ metrics: content }) : '' };
    configMap(scope, metadataOf(settings, metrics.dynamic.configMap), data);
  }
  if (logs?.createConfigMap) {
    configMap(scope, metadataOf(settings, logs.configMap), { [FLOW_LOGS_FILE]: toYaml({ flowLogs: logs.content }) });
  }
}
