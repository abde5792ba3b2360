/** The keys that the chart has and we do not read. Knowing them tells such a key from a misspelt one. */
import { versions } from '../../versions';

/** Keys separated by blanks, by the block that holds them. */
type KeyList = Readonly<Record<string, string>>;

const IN_ALL: KeyList = {
  '': `
    agent agentNotReadyTaintKey apiRateLimit cleanBpfState cleanState clusterHealthPort
    connectivityProbeFrequencyRatio conntrackGCInterval conntrackGCMaxInterval crdWaitTimeout disableEndpointCRD
    disableEnvoyVersionCheck disableIptablesFeederRules dnsPolicyUnloadOnShutdown enableCriticalPriorityClass
    enableInternalTrafficPolicy enableMasqueradeRouteSource enableNonDefaultDenyPolicies enableXTSocketFallback
    endpointLockdownOnMapOverflow extraContainers extraInitContainers fragmentTracking global
    healthCheckICMPFailureThreshold healthChecking healthPort hostServices identityAllocationMode
    identityChangeGracePeriod identityManagementMode iptablesLockTimeout iptablesRandomFully
    k8sServiceLookupConfigMapName k8sServiceLookupNamespace keepDeprecatedLabels keepDeprecatedProbes
    kubeConfigPath labels logOptions logSystemLoad name namespaceOverride nodeLabels nodeSelectorLabels
    podSecurityContext serviceNoBackendResponse sleepAfterInit synchronizeK8sNodes tunnelSourcePortRange
    underlayProtocol waitForKubeProxy`,
  aksbyocni: 'enabled',
  alibabacloud: 'enabled',
  authentication: 'gcInterval mutual.connectTimeout mutual.port queueSize rotatedIdentitiesQueueSize',
  azure: 'clientID clientSecret enabled resourceGroup subscriptionID tenantID usePrimaryAddress userAssignedIdentityID',
  bgpControlPlane: 'legacyOriginAttribute.enabled routerIDAllocation.ipPool routerIDAllocation.mode',
  bpf: `
    authMapMax disableExternalIPMitigation events.default.burstLimit events.default.rateLimit policyStatsMapMax
    root`,
  certgen: 'affinity extraVolumeMounts extraVolumes priorityClassName',
  ciliumEndpointSlice: 'rateLimits',
  clustermesh: 'annotations enableEndpointSliceSynchronization maxConnectedClusters policyDefaultLocalCluster',
  'clustermesh.config': 'clusters domain enabled',
  cni: `
    confFileMountPath configMapKey enableRouteMTUForCNIChaining externalRouting hostConfDirMountPath install
    iptablesRemoveAWSRules logFile readCniConf`,
  daemon: 'allowedConfigOverrides blockedConfigOverrides configSources runPath',
  debug: 'metricsSamplingInterval',
  dnsProxy: 'maxDeferredConnectionDeletes preAllocateIdentities preCache proxyPort socketLingerTimeout',
  egressGateway: 'maxPolicyEntries',
  'encryption.ipsec': 'interface keyFile keyRotationDuration keyWatcher mountPath secretName',
  endpointHealthChecking: 'enabled',
  eni: 'ec2APIEndpoint gcInterval gcTags instanceTagsFilter',
  envoy: `
    baseID bootstrapConfigMap debug.admin.enabled debug.admin.port dnsPolicy extraContainers extraHostPathMounts
    extraVolumeMounts extraVolumes healthPort httpRetryCount httpUpstreamLingerTimeout
    initialFetchTimeoutSeconds livenessProbe.enabled livenessProbe.failureThreshold livenessProbe.periodSeconds
    log.accessLogBufferSize log.format log.format_json log.path maxConcurrentRetries
    maxConnectionDurationSeconds maxRequestsPerConnection podSecurityContext policyRestoreTimeoutDuration
    readinessProbe.failureThreshold readinessProbe.periodSeconds securityContext.seLinuxOptions
    startupProbe.enabled startupProbe.failureThreshold startupProbe.periodSeconds terminationGracePeriodSeconds`,
  envoyConfig: 'retryInterval',
  etcd: 'endpoints ssl',
  gke: 'disableDefaultSnat enabled',
  hubble: 'skipUnknownCGroupIDs socketPath',
  'hubble.metrics': `
    tls.server.cert tls.server.key tls.server.mtls.enabled tls.server.mtls.key tls.server.mtls.name
    tls.server.mtls.useSecret`,
  'hubble.networkPolicyCorrelation': 'enabled',
  'hubble.peerService': 'servicePort',
  'hubble.redact': 'http.headers.allow',
  'hubble.relay': `
    extraVolumeMounts extraVolumes gops.enabled gops.port listenHost listenPort
    podDisruptionBudget.unhealthyPodEvictionPolicy pprof.address pprof.enabled pprof.port retryTimeout
    servicePort sortBufferDrainTimeout sortBufferLenMax terminationGracePeriodSeconds tls.client.cert
    tls.client.key tls.server.cert tls.server.key tls.server.relayName`,
  'hubble.tls': 'server.cert server.key',
  'hubble.ui': `
    backend.extraEnv backend.extraVolumeMounts backend.extraVolumes frontend.extraEnv frontend.extraVolumeMounts
    frontend.extraVolumes podDisruptionBudget.unhealthyPodEvictionPolicy standalone.enabled
    standalone.tls.certsVolume tls.client.cert tls.client.key`,
  ingressController: 'ingressLBAnnotationPrefixes',
  ipam: `
    ciliumNodeUpdateRate installUplinkRoutesForDelegatedIPAM operator.externalAPILimitBurstSize
    operator.externalAPILimitQPS`,
  k8s: 'apiServerURLs serviceProxyName',
  k8sClientExponentialBackoff: 'backoffBaseSeconds backoffMaxDurationSeconds enabled',
  k8sNetworkPolicy: 'enabled',
  k8sServiceHostRef: 'key name',
  livenessProbe: 'failureThreshold periodSeconds requireK8sConnectivity',
  localRedirectPolicies: 'addressMatcherCIDRs',
  monitor: 'enabled eventTypes resources',
  nat: 'mapStatsEntries mapStatsInterval',
  nat46x64Gateway: 'enabled',
  nodePort: 'autoProtectPortRange bindProtection enableHealthCheckLoadBalancerIP',
  operator: `
    dnsPolicy enabled endpointGCInterval extraHostPathMounts extraVolumeMounts extraVolumes identityGCInterval
    identityHeartbeatTimeout image.alibabacloudDigest image.azureDigest nodeGCInterval
    podDisruptionBudget.unhealthyPodEvictionPolicy pprof.address pprof.enabled pprof.port removeNodeTaints
    setNodeNetworkStatus setNodeTaints skipCRDCreation`,
  pprof: 'address enabled port',
  prometheus: 'controllerGroupMetrics',
  rbac: 'create',
  readinessProbe: 'failureThreshold periodSeconds',
  resourceQuotas: 'cilium.hard enabled operator.hard',
  scheduling: 'mode',
  securityContext: 'allowPrivilegeEscalation seLinuxOptions',
  'serviceAccounts.cilium': 'annotations automount create',
  'serviceAccounts.clustermeshApiserver': 'annotations automount create name',
  'serviceAccounts.clustermeshcertgen': 'annotations automount create name',
  'serviceAccounts.envoy': 'annotations automount create name',
  'serviceAccounts.hubblecertgen': 'annotations automount create name',
  'serviceAccounts.operator': 'annotations automount create',
  'serviceAccounts.preflight': 'annotations automount create name',
  'serviceAccounts.relay': 'annotations automount create name',
  'serviceAccounts.ui': 'annotations automount create name',
  socketLB: 'tracing',
  startupProbe: 'failureThreshold periodSeconds',
  tls: `
    ca.cert ca.certValidityDuration ca.key caBundle.content caBundle.enabled caBundle.key caBundle.name
    caBundle.useSecret secretsBackend`,
  vtep: 'cidr enabled endpoint mac mask',
  wellKnownIdentities: 'enabled',
};

const IN_1_18: KeyList = {
  '': 'enableK8sEndpointSlice svcSourceRangeCheck',
  customCalls: 'enabled',
  ipam: 'operator.clusterPoolIPv4PodCIDR operator.clusterPoolIPv6PodCIDR',
  loadBalancer: 'protocolDifferentiation.enabled standalone',
};

const UNTIL_1_19: KeyList = {
  clustermesh: 'enableMCSAPISupport',
  'encryption.ipsec': 'encryptedOverlay',
  'hubble.redact': 'kafka.apiKey',
};

const SINCE_1_19: KeyList = {
  '': `
    enableNoServiceEndpointsRoutable endpointPolicyUpdateTimeoutDuration nonIdempotentAnnotations
    policyDenyResponse tmpVolume`,
  alibabacloud: 'nodeSpec.securityGroupTags nodeSpec.securityGroups nodeSpec.vSwitchTags nodeSpec.vSwitches',
  azure: 'nodeSpec.azureInterfaceName',
  bpf: 'monitorTraceIPOption policyMapPressureMetricsThreshold',
  certgen: 'cronJob.failedJobsHistoryLimit cronJob.successfulJobsHistoryLimit',
  clustermesh: 'cacheTTL',
  'clustermesh.mcsapi': `
    corednsAutoConfigure.affinity corednsAutoConfigure.annotations corednsAutoConfigure.coredns.clusterDomain
    corednsAutoConfigure.coredns.clustersetDomain corednsAutoConfigure.coredns.configMapName
    corednsAutoConfigure.coredns.deploymentName corednsAutoConfigure.coredns.namespace
    corednsAutoConfigure.coredns.serviceAccountName corednsAutoConfigure.enabled corednsAutoConfigure.extraArgs
    corednsAutoConfigure.extraVolumeMounts corednsAutoConfigure.extraVolumes corednsAutoConfigure.nodeSelector
    corednsAutoConfigure.podLabels corednsAutoConfigure.priorityClassName corednsAutoConfigure.resources
    corednsAutoConfigure.tolerations corednsAutoConfigure.ttlSecondsAfterFinished enabled installCRDs`,
  configDriftDetection: 'driftChecker enabled ignoredKeys',
  'encryption.ztunnel': `
    affinity annotations caAddress extraEnv extraVolumeMounts extraVolumes healthPort image.digest
    image.override image.pullPolicy image.repository image.tag image.useDigest nodeSelector podAnnotations
    podLabels priorityClassName readinessProbe.failureThreshold readinessProbe.initialDelaySeconds
    readinessProbe.periodSeconds resources secrets.bootstrapRootCert terminationGracePeriodSeconds tolerations
    updateStrategy`,
  eni: `
    nodeSpec.deleteOnTermination nodeSpec.disablePrefixDelegation nodeSpec.excludeInterfaceTags
    nodeSpec.firstInterfaceIndex nodeSpec.securityGroupTags nodeSpec.securityGroups nodeSpec.subnetIDs
    nodeSpec.subnetTags nodeSpec.usePrimaryAddress`,
  envoy: `
    clusterMaxConnections clusterMaxRequests initContainers maxGlobalDownstreamConnections
    useOriginalSourceAddress`,
  hubble: 'lostEventSendInterval',
  'hubble.export': 'aggregationInterval static.aggregationInterval static.fieldAggregate',
  'hubble.relay': 'logOptions.format logOptions.level pprof.blockProfileRate pprof.mutexProfileFraction',
  'hubble.ui': 'tmpVolume',
  ipam: 'nodeSpec.ipamMaxAllocate nodeSpec.ipamMinAllocate nodeSpec.ipamPreAllocate nodeSpec.ipamStaticIPTags',
  operator: `
    pprof.blockProfileRate pprof.mutexProfileFraction prometheus.tls.enabled
    prometheus.tls.server.existingSecret prometheus.tls.server.mtls.enabled unmanagedPodWatcher.selector`,
  pmtuDiscovery: 'packetizationLayerPMTUDMode',
  pprof: 'blockProfileRate mutexProfileFraction',
  'serviceAccounts.corednsMCSAPI': 'annotations automount create name',
  'serviceAccounts.ztunnel': 'annotations automount create name',
  standaloneDnsProxy: `
    annotations automountServiceAccountToken debug enabled image.digest image.override image.pullPolicy
    image.repository image.tag image.useDigest nodeSelector rollOutPods serverPort tolerations updateStrategy`,
};

const SINCE_1_20: KeyList = {
  '': 'minReadySeconds nativeRoutingCIDRFromClusterPool preferIpv6',
  certgen: 'enforceCAValidityThroughoutLeavesDuration',
  clustermesh: 'defaultGlobalNamespace disableKubernetesHostAliases',
  datapathPlugins: 'enabled stateDir',
  'encryption.ztunnel': 'ca.type minReadySeconds',
  envoy: `
    clusterMaxPendingRequests livenessProbe.initialDelaySeconds livenessProbe.timeoutSeconds
    log.accessLogEnabled minReadySeconds nodeLocality.enabled readinessProbe.initialDelaySeconds
    readinessProbe.timeoutSeconds startupProbe.initialDelaySeconds startupProbe.timeoutSeconds xdsMode`,
  gatewayAPI: 'useRemoteAddress',
  hubble: 'hostUsers',
  'hubble.tls': 'auto.privateKey auto.subject',
  ingressController:
    'hostNetwork.httpPort hostNetwork.httpsPort hostNetwork.tlsPassthroughPort useRemoteAddress xffNumTrustedHops',
  k8sClusterNetworkPolicy: 'enabled',
  loadBalancer: 'reflectorWaitTime',
  nodePort: 'enableDynamicSourceLookup',
  operator: 'hostUsers',
  standaloneDnsProxy: 'minReadySeconds',
};

const BY_VERSIONS: readonly (readonly [versions: readonly string[] | undefined, keys: KeyList])[] = [
  [undefined, IN_ALL],
  [versions.having('serviceSwitches'), IN_1_18],
  [versions.having('kafka'), UNTIL_1_19],
  [versions.having('meshDefaults'), SINCE_1_19],
  [versions.having('datapathPlugins'), SINCE_1_20],
];

/** Each key, with the versions that have it if not all do. */
export function otherKeys(): [key: string, versions: readonly string[] | undefined][] {
  return BY_VERSIONS.flatMap(([versions, blocks]) =>
    Object.entries(blocks).flatMap(([block, keys]) =>
      keys
        .trim()
        .split(/\s+/)
        .map((key): [string, typeof versions] => [block ? `${block}.${key}` : key, versions]),
    ),
  );
}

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
