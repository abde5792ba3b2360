/** The agent, the operator and Envoy. */
import { hostAndPort, isAddress, isMap, parseEndpoint, show } from '../../../../kit';
import {
  onlyIn,
  orDefault,
  same,
  secretNames,
  traitsOf,
  under,
  type Draft,
  type Row,
  type Rows,
} from '../../../../kit/values';
import { installerResources } from '../../settings';
import { versions, type CiliumVersion } from '../../versions';
import { fills, readImage, setOption, statedHost, switchFeature, unset, words } from '../common';
import * as r from './rows';
import { DEPLOYMENT_ROWS, follow, followBudget, followMetrics } from './switches';

const capabilities = (to: string): Row => r.ifNull(to, 'list', []);

/** A block with only a null in it still counts as given, so `initResources` does not take its place. */
function ownResources(value: unknown): unknown {
  r.ofType(value, 'map');
  return isMap(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, item ?? {}])) : value;
}

export function workloadKeys(upstream: CiliumVersion): Rows {
  const agent: Rows = {
    ...r.imageRows('digest'),
    ...r.POD_ROWS,
    ...same('extraArgs', 'extraEnv', 'extraVolumes', 'extraVolumeMounts', 'initResources'),
    ...same('dnsPolicy', 'terminationGracePeriodSeconds'),
    rollOutCiliumPods: 'restartOnConfigChange',
    extraHostPathMounts: 'hostPathMounts',
    'serviceAccounts.cilium.name': 'serviceAccount',
    'sysctlfix.enabled': 'applySysctls',
    'securityContext.privileged': 'privileged',
    'securityContext.capabilities.ciliumAgent': capabilities('capabilities.agent'),
    'securityContext.capabilities.mountCgroup': capabilities('capabilities.mountCgroup'),
    'securityContext.capabilities.applySysctlOverwrites': capabilities('capabilities.applySysctls'),
    'securityContext.capabilities.cleanCiliumState': capabilities('capabilities.cleanState'),
    ...under('k8sClientRateLimit', 'clientRateLimit', RATE_LIMIT),
    'prometheus.enabled': fills('metrics'),
    ...under('prometheus', 'metrics', {
      ...METRICS,
      metrics: 'changes',
      ...r.monitorRows(true, 'namespace', 'jobLabel'),
    }),
  };
  return {
    extraConfig: 'extraConfig',
    namespaceOverride: fills('namespace'),
    commonLabels: 'labels',
    imagePullSecrets: { to: 'pullSecrets', read: (value) => secretNames(r.ofType(value, 'list')) },
    k8sServiceHost: { to: 'apiServer.host', read: (value) => statedHost(r.ofType(value, 'string')) },
    k8sServicePort: { to: 'apiServer.port', read: orDefault },
    'k8s.apiServerURLs': { to: 'apiServerUrls', read: (value) => words(r.ofType(value, 'string')) ?? undefined },
    'cluster.name': 'clusterName',
    'cluster.id': 'clusterId',
    'debug.enabled': 'debug',
    'debug.verbose': { to: 'debugVerbose', read: (value) => words(r.ofType(value, 'string')) ?? undefined },
    annotateK8sNode: 'annotateNodes',
    'ciliumEndpointSlice.enabled': 'endpointSlices',
    'cgroup.autoMount.enabled': r.ifNull('cgroup.autoMount', 'boolean', false),
    'cgroup.autoMount.resources': { to: 'cgroup.resources', read: ownResources },
    'cgroup.hostRoot': 'cgroup.hostRoot',
    ...under('cni', 'cni', {
      ...same('chainingMode', 'chainingTarget', 'customConf', 'configMap', 'binPath', 'confPath'),
      ...same('exclusive', 'uninstall'),
      resources: r.over('resources', installerResources(upstream)),
    }),
    // The agent's keys are at the top level.
    ...Object.fromEntries(Object.entries(under('', 'agent', agent)).map(([key, row]) => [key.slice(1), row])),
    'prometheus.serviceMonitor.scrapeTimeout': { unused: 'the chart does not read it' },
    'prometheus.serviceMonitor.trustCRDsExist': { ignored: 'the order of the releases sees to the CRDs' },
    ...r.dashboardRows('dashboards'),
    ...OPERATOR_KEYS,
    ...ENVOY_KEYS,
  };
}

const XDS_MODE = 'envoy.xdsMode';
const RATE_LIMIT: Rows = { qps: r.orUnset('qps', 'number'), burst: r.orUnset('burst', 'number') };
const METRICS: Rows = { port: 'port', metricsService: 'service' };

const OPERATOR_KEYS: Rows = {
  ...under('operator', 'operator', {
    ...r.imageRows('suffix', 'genericDigest', 'awsDigest'),
    ...r.POD_ROWS,
    ...DEPLOYMENT_ROWS,
    tolerations: r.ifNull('tolerations', 'list', []),
    ...same('extraArgs', 'extraEnv', 'hostNetwork', 'podSecurityContext', 'securityContext'),
    ...same(
      'dnsPolicy',
      'extraVolumes',
      'extraVolumeMounts',
      'removeNodeTaints',
      'setNodeTaints',
      'setNodeNetworkStatus',
    ),
    'unmanagedPodWatcher.restart': 'restartUnmanagedPods',
    'unmanagedPodWatcher.intervalSeconds': 'unmanagedPodsIntervalSeconds',
    ...under('prometheus', 'metrics', {
      ...METRICS,
      ...r.monitorRows(false, 'namespace', 'jobLabel', 'scrapeTimeout'),
    }),
    'prometheus.enabled': fills('metrics'),
  }),
  'serviceAccounts.operator.name': 'operator.serviceAccount',
  ...under('k8sClientRateLimit.operator', 'operator.clientRateLimit', RATE_LIMIT),
  ...r.dashboardRows('operator.dashboards'),
};

const ENVOY_KEYS: Rows = {
  l7Proxy: 'l7Proxy',
  'envoy.enabled': fills('envoy'),
  ...under('envoy', 'envoy', {
    ...r.imageRows('digest'),
    ...r.POD_ROWS,
    ...same('extraArgs', 'extraEnv', 'dnsPolicy'),
    rollOutPods: 'restartOnConfigChange',
    'securityContext.privileged': 'privileged',
    'securityContext.capabilities.envoy': 'capabilities',
  }),
  ...under('envoy', 'proxy', {
    'log.defaultLevel': 'logLevel',
    connectTimeoutSeconds: 'connectTimeoutSeconds',
    idleTimeoutDurationSeconds: 'idleTimeoutSeconds',
    streamIdleTimeoutDurationSeconds: 'streamIdleTimeoutSeconds',
    xffNumTrustedHopsL7PolicyIngress: 'ingressTrustedHops',
    xffNumTrustedHopsL7PolicyEgress: 'egressTrustedHops',
    'securityContext.capabilities.keepCapNetBindService': 'keepNetBindService',
    'prometheus.enabled': fills('metrics'),
    'prometheus.port': { to: 'metrics.port', read: (value) => r.ofType(value, 'string') },
    ...under('prometheus', 'metrics', r.monitorRows(true, 'namespace', 'scrapeTimeout')),
  }),
  ...onlyIn(versions.having('aggregatedXds'), { [XDS_MODE]: fills('proxy.aggregatedXds', 'extraConfig') }),
  'envoyConfig.enabled': fills('proxy.envoyConfigs'),
  ...under('envoyConfig', 'proxy.envoyConfigs', r.SECRETS_ROWS),
};

/** `since` tells whether the cluster was first installed with a minor version or a later one. */
export function finishWorkloads(draft: Draft, upstream: CiliumVersion, since: (minor: number) => boolean): void {
  const { images } = upstream;
  draft.set('namespace', r.text(draft, 'namespaceOverride'), 'namespaceOverride');
  const aws = draft.get('eni') !== undefined;
  readImage(draft, 'agent.image', 'image', images.agent);
  readImage(
    draft,
    'operator.image',
    'operator.image',
    aws ? images.awsOperator : images.operator,
    aws ? 'aws' : 'generic',
  );
  followMetrics(draft, 'agent.metrics', 'prometheus');
  followMetrics(draft, 'operator.metrics', 'operator.prometheus', true);
  followBudget(draft, 'operator');
  finishEnvoy(draft, upstream, since);
  readApiServer(draft);
}

function finishEnvoy(draft: Draft, upstream: CiliumVersion, since: (minor: number) => boolean): void {
  followMetrics(draft, 'proxy.metrics', 'envoy.prometheus', true);
  follow(draft, 'proxy.envoyConfigs', 'envoyConfig.enabled');
  if (upstream.has('aggregatedXds')) readXdsMode(draft, since);

  const wanted = draft.value('envoy.enabled') === null ? undefined : r.flag(draft, 'envoy.enabled');
  const proxies = draft.get('l7Proxy') !== false;
  const isOwn = proxies && (wanted ?? since(16));
  switchFeature(draft, 'envoy', isOwn, 'envoy.enabled', proxies);
  if (isOwn) readImage(draft, 'envoy.image', 'envoy.image', upstream.images.envoy);
  else if (!wanted && draft.get('proxy.metrics.serviceMonitor')) {
    draft.warn('envoy.prometheus.serviceMonitor.enabled', 'has no effect: Envoy runs inside the agent.');
    unset(draft, 'proxy.metrics.serviceMonitor');
  }
}

function readXdsMode(draft: Draft, since: (minor: number) => boolean): void {
  const mode = r.text(draft, XDS_MODE);
  if (mode === undefined) {
    if (!since(20)) draft.set('proxy.aggregatedXds', false, 'upgradeCompatibility');
  } else if (mode === 'split' || mode === 'strict-ads') {
    if (mode === 'split') draft.set('proxy.aggregatedXds', false, XDS_MODE);
    setOption(draft, 'envoy-xds-mode', mode);
  } else if (mode !== 'ads') draft.refuse(XDS_MODE, `must be "split", "ads" or "strict-ads", not ${show(mode)}.`);
}

/** An address that is not the node's own is a fact of the cluster, unless that has been stated or is not read. */
function readApiServer(draft: Draft): void {
  const { host, port } = r.mapAt(draft, 'apiServer');
  if (typeof host !== 'string' || typeof port !== 'number') return;
  const isLocal = host === 'localhost' || (isAddress(host) && /^(127\.|::1$)/.test(host));
  if (isLocal || draft.get('cluster.apiServer') !== undefined || traitsOf(draft)?.localApiServer) return;
  const url = `https://${hostAndPort({ host, port })}`;
  if (parseEndpoint(url)?.host !== host) return;
  draft.set('cluster.apiServer', url, 'k8sServiceHost');
  unset(draft, 'apiServer');
}
