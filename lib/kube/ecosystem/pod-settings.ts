const LINSTOR_PARTS = ['controller', 'csiController', 'csiNode', 'highAvailabilityController'];
const MONITORING_KINDS = [
  ...['Alertmanager', 'Prometheus', 'PrometheusAgent', 'ThanosRuler'].map((kind) => `monitoring.coreos.com/${kind}`),
  ...['VMAgent', 'VMAlert', 'VMAlertmanager', 'VMAuth', 'VMCluster', 'VMSingle'].map(
    (kind) => `operator.victoriametrics.com/${kind}`,
  ),
];

/** Where the custom kinds whose operators make pods take `imagePullSecrets`. */
export const POD_SETTINGS = new Map<string, readonly (readonly string[])[]>([
  ['piraeus.io/LinstorCluster', LINSTOR_PARTS.map((part) => ['spec', part, 'podTemplate', 'spec'])],
  ['piraeus.io/LinstorSatelliteConfiguration', [['spec', 'podTemplate', 'spec']]],
  ['etcd.aenix.io/EtcdCluster', [['spec', 'podTemplate', 'spec']]],
  ['apps.kruise.io/SidecarSet', [['spec']]],
  ...MONITORING_KINDS.map((kind) => [kind, [['spec']]] as const),
]);
