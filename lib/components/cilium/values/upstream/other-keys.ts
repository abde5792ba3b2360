/**
 * The keys that the chart has and we do not read. Knowing them tells such a key from a misspelt one, and knowing their
 * defaults lets a file restate those. `null` stands for a key without a default.
 */
import type { JsonMap } from '../../../../kit';
import { ANNOTATION_PREFIXES } from '../../features/ingress';
import { NOT_READY_TAINT } from '../../shared';
import type { Feature } from '../../versions';

function below(block: string, defaults: JsonMap): JsonMap {
  return Object.fromEntries(Object.entries(defaults).map(([key, value]) => [`${block}.${key}`, value]));
}

/** Keys with one default. They are separated by blanks. */
function all(standard: unknown, keys: string): JsonMap {
  return Object.fromEntries(
    keys
      .trim()
      .split(/\s+/)
      .map((key) => [key, standard]),
  );
}

const MOUNTS = all([], 'extraVolumeMounts extraVolumes');
const NO_KEY_PAIR = all('', 'cert key');
const UNCONFINED = { type: 'Unconfined' };
const SE_LINUX = { level: 's0', type: 'spc_t' };

const probe = (failureThreshold: number, periodSeconds: number): JsonMap => ({ failureThreshold, periodSeconds });
const pprof = (port: number): JsonMap => ({ enabled: false, address: 'localhost', port });
const account = (name: string, standard: JsonMap = {}): JsonMap =>
  below(`serviceAccounts.${name}`, { annotations: {}, automount: true, create: true, ...standard });

const AGENT: JsonMap = {
  ...all(true, 'agent enableCriticalPriorityClass rbac.create'),
  ...all(
    false,
    `disableEndpointCRD keepDeprecatedLabels keepDeprecatedProbes sleepAfterInit
    waitForKubeProxy livenessProbe.requireK8sConnectivity securityContext.allowPrivilegeEscalation`,
  ),
  ...all('', 'k8sServiceLookupConfigMapName k8sServiceLookupNamespace kubeConfigPath'),
  ...all([], 'extraContainers extraInitContainers'),
  ...all(
    null,
    `global hostServices k8sServiceHostRef.key k8sServiceHostRef.name daemon.allowedConfigOverrides
    daemon.blockedConfigOverrides daemon.configSources`,
  ),
  name: 'cilium',
  agentNotReadyTaintKey: NOT_READY_TAINT,
  healthPort: 9879,
  'daemon.runPath': '/var/run/cilium',
  'scheduling.mode': 'anti-affinity',
  podSecurityContext: { appArmorProfile: UNCONFINED, seccompProfile: UNCONFINED },
  'securityContext.seLinuxOptions': SE_LINUX,
  ...below('k8sClientExponentialBackoff', { enabled: true, backoffBaseSeconds: 1, backoffMaxDurationSeconds: 120 }),
  ...below('livenessProbe', probe(10, 30)),
  ...below('readinessProbe', probe(3, 30)),
  ...below('startupProbe', probe(300, 2)),
  ...below('pprof', pprof(6060)),
  ...account('cilium'),
};

const NETWORK: JsonMap = {
  ...all(
    false,
    `aksbyocni.enabled clustermesh.enableEndpointSliceSynchronization ipam.installUplinkRoutesForDelegatedIPAM`,
  ),
  ...all('', 'tls.ca.cert tls.ca.key'),
  identityAllocationMode: 'crd',
  identityManagementMode: 'agent',
  'ciliumEndpointSlice.rateLimits': [
    { nodes: 0, limit: 10, burst: 20 },
    { nodes: 100, limit: 50, burst: 100 },
  ],
  'clustermesh.annotations': {},
  'clustermesh.maxConnectedClusters': 255,
  'ingressController.ingressLBAnnotationPrefixes': ANNOTATION_PREFIXES,
  'tls.ca.certValidityDuration': 1095,
  'tls.secretsBackend': null,
  ...below('cni', {
    ...all(true, 'install iptablesRemoveAWSRules'),
    confFileMountPath: '/tmp/cni-configuration',
    configMapKey: 'cni-config',
    hostConfDirMountPath: '/host/etc/cni/net.d',
    logFile: '/var/run/cilium/cilium-cni.log',
    readCniConf: null,
  }),
};

const OPERATOR: JsonMap = {
  ...below('operator', {
    enabled: true,
    'podDisruptionBudget.unhealthyPodEvictionPolicy': null,
    ...all('5m0s', 'endpointGCInterval nodeGCInterval'),
    extraHostPathMounts: [],
    ...below('pprof', pprof(6061)),
  }),
  ...account('operator'),
};

const ENVOY: JsonMap = {
  ...below('envoy', {
    ...MOUNTS,
    ...all(0, 'baseID maxConnectionDurationSeconds maxRequestsPerConnection'),
    ...all(null, 'bootstrapConfigMap httpUpstreamLingerTimeout log.format_json'),
    ...all([], 'extraContainers extraHostPathMounts'),
    ...below('debug.admin', { enabled: false, port: 9901 }),
    healthPort: 9878,
    initialFetchTimeoutSeconds: 30,
    'log.format': '[%Y-%m-%d %T.%e][%t][%l][%n] [%g:%#] %v',
    'log.path': '',
    maxConcurrentRetries: 128,
    podSecurityContext: { appArmorProfile: UNCONFINED },
    'securityContext.seLinuxOptions': SE_LINUX,
    terminationGracePeriodSeconds: 1,
    ...below('livenessProbe', { enabled: true, ...probe(10, 30) }),
    ...below('readinessProbe', probe(3, 30)),
    ...below('startupProbe', { enabled: true, ...probe(105, 2) }),
  }),
  'envoyConfig.retryInterval': '15s',
  ...account('envoy', { name: 'cilium-envoy' }),
};

const HUBBLE: JsonMap = {
  ...below('hubble', {
    'peerService.servicePort': null,
    'redact.http.headers.allow': [],
    socketPath: '/var/run/cilium/hubble.sock',
    ...below('tls.server', NO_KEY_PAIR),
    ...below('metrics.tls.server', NO_KEY_PAIR),
    ...below('metrics.tls.server.mtls', { enabled: false, key: 'ca.crt', name: null, useSecret: false }),
  }),
  ...below('hubble.relay', {
    ...MOUNTS,
    ...all(
      null,
      `podDisruptionBudget.unhealthyPodEvictionPolicy retryTimeout servicePort sortBufferDrainTimeout
      sortBufferLenMax`,
    ),
    ...below('gops', { enabled: true, port: 9893 }),
    listenHost: '',
    listenPort: '4245',
    terminationGracePeriodSeconds: 1,
    ...below('pprof', pprof(6062)),
    ...below('tls.client', NO_KEY_PAIR),
    ...below('tls.server', { ...NO_KEY_PAIR, relayName: 'ui.hubble-relay.cilium.io' }),
  }),
  ...below('hubble.ui', {
    ...below('backend', { ...MOUNTS, extraEnv: [] }),
    ...below('frontend', { ...MOUNTS, extraEnv: [] }),
    'podDisruptionBudget.unhealthyPodEvictionPolicy': null,
    'standalone.tls.certsVolume': {},
    ...below('tls.client', NO_KEY_PAIR),
  }),
  ...below('certgen', { ...MOUNTS, affinity: {}, priorityClassName: '' }),
  ...account('hubblecertgen', { name: 'hubble-generate-certs' }),
  ...account('relay', { name: 'hubble-relay', automount: false }),
  ...account('ui', { name: 'hubble-ui' }),
};

const IN_1_18: JsonMap = {
  ...all(
    null,
    `ipam.operator.clusterPoolIPv4PodCIDR ipam.operator.clusterPoolIPv6PodCIDR
    loadBalancer.protocolDifferentiation.enabled`,
  ),
  'customCalls.enabled': false,
};

const PROFILE_RATES = all(0, 'pprof.blockProfileRate pprof.mutexProfileFraction');

const SINCE_1_19: JsonMap = {
  ...PROFILE_RATES,
  ...all(null, 'nonIdempotentAnnotations hubble.lostEventSendInterval hubble.export.aggregationInterval'),
  ...all({}, 'tmpVolume hubble.ui.tmpVolume'),
  ...below('alibabacloud.nodeSpec', all([], 'securityGroupTags securityGroups vSwitchTags vSwitches')),
  'azure.nodeSpec.azureInterfaceName': '',
  ...below('certgen.cronJob', { failedJobsHistoryLimit: 1, successfulJobsHistoryLimit: 3 }),
  ...below('clustermesh', { cacheTTL: '0s', 'mcsapi.enabled': false, 'mcsapi.installCRDs': true }),
  ...below('envoy', {
    ...all(1024, 'clusterMaxConnections clusterMaxRequests'),
    initContainers: [],
    maxGlobalDownstreamConnections: 50000,
  }),
  ...below('hubble.export.static', { aggregationInterval: '0s', fieldAggregate: [] }),
  ...below('hubble.relay', PROFILE_RATES),
  ...below('operator', PROFILE_RATES),
  ...below('operator.prometheus.tls', { enabled: false, 'server.existingSecret': '', 'server.mtls.enabled': false }),
};

const SINCE_1_20: JsonMap = {
  ...all(0, 'minReadySeconds envoy.minReadySeconds'),
  ...all(
    false,
    `nativeRoutingCIDRFromClusterPool preferIpv6 datapathPlugins.enabled envoy.nodeLocality.enabled
    k8sClusterNetworkPolicy.enabled`,
  ),
  ...all(
    true,
    'certgen.enforceCAValidityThroughoutLeavesDuration clustermesh.defaultGlobalNamespace operator.hostUsers',
  ),
  ...all(null, 'clustermesh.disableKubernetesHostAliases hubble.hostUsers'),
  ...all({}, 'hubble.tls.auto.privateKey hubble.tls.auto.subject'),
  'datapathPlugins.stateDir': '/var/run/cilium/plugins',
  ...below('envoy.livenessProbe', { initialDelaySeconds: 0, timeoutSeconds: 5 }),
  ...below('envoy.readinessProbe', { initialDelaySeconds: 0, timeoutSeconds: 5 }),
  ...below('envoy.startupProbe', { initialDelaySeconds: 5, timeoutSeconds: 5 }),
};

/** The keys with their defaults, by the feature of the versions that have them. */
export const OTHER_KEYS: readonly (readonly [feature: Feature | undefined, defaults: JsonMap])[] = [
  [undefined, { ...AGENT, ...NETWORK, ...OPERATOR, ...ENVOY, ...HUBBLE }],
  ['serviceSwitches', IN_1_18],
  ['standaloneBalancer', { 'loadBalancer.standalone': null }],
  ['driftDetection', { endpointPolicyUpdateTimeoutDuration: null }],
  ['relayLogOptions', all(null, 'hubble.relay.logOptions.format hubble.relay.logOptions.level')],
  ['kafka', { 'clustermesh.enableMCSAPISupport': false, 'hubble.redact.kafka.apiKey': true }],
  ['meshDefaults', SINCE_1_19],
  ['datapathPlugins', SINCE_1_20],
];

/** Keys of older charts, at which this one stops. */
export const REMOVED_KEYS: readonly string[] = [
  'ciliumEndpointSlice.sliceMode',
  'clustermesh.apiserver.tls.ca.cert',
  'clustermesh.apiserver.tls.ca.key',
  'containerRuntime.integration',
  'enableCiliumEndpointSlice',
  'enableCnpStatusUpdates',
  'enableK8sEventHandover',
  'encryption.interface',
  'encryption.keyFile',
  'encryption.mountPath',
  'encryption.secretName',
  'endpointStatus',
  'etcd.managed',
  'proxy.prometheus.enabled',
  'proxy.prometheus.port',
  'remoteNodeIdentity',
  'tunnel',
];
