import { GroundworkError, isList, isMap, show, valuesReader } from '../../kit';
import {
  BadValue,
  commaList,
  isOff,
  isOn,
  orDefault,
  SourceDocument,
  under,
  type Row,
  type Rows,
} from '../../kit/values';
import { KubeOvn } from './kube-ovn';
import { kubeOvnProps, type KubeOvnProps } from './props';
import { addressRows, readAddresses } from './values-addresses';
import { imageRows, readImages } from './values-images';
import { readResources, resourceRows } from './values-resources';
import { readTested, testedRows } from './values-switches';
import { versionRows } from './values-versions';

const SUBCHART = 'kube-ovn';

const list = (to: string): Row => ({ to, read: commaList });
const unread = (standard: string): Row => ({ unused: 'no template of the chart reads it', default: standard });
const zeroIsUnset = (to: string): Row => ({ to, read: (value) => (value === '0' ? undefined : orDefault(value)) });

/** `key=value`; `key` and `key=` select the empty value. */
function label(value: unknown): Record<string, string> {
  if (typeof value !== 'string' || value === '')
    throw new BadValue(`must be "key=value" or "key", not ${show(value)}.`);
  const [key = '', ...rest] = value.split('=');
  return { [key]: rest.join('=') };
}

function pageSize(value: unknown): string {
  if (typeof value === 'string' && value.startsWith('hugepages-')) return value.slice('hugepages-'.length);
  throw new BadValue(`must be a resource such as "hugepages-2Mi", not ${show(value)}.`);
}

const networking: Rows = {
  ENABLE_SSL: { to: 'tls', read: isOn },
  NETWORK_TYPE: 'networkType',
  TUNNEL_TYPE: 'tunnel.type',
  IFACE: list('tunnel.interfaces'),
  DPDK_TUNNEL_IFACE: 'dpdk.tunnelInterface',
  EXCLUDE_IPS: list('defaultSubnet.excludeIps'),
  POD_NIC_TYPE: 'cni.podNicType',
  'vlan.PROVIDER_NAME': 'vlan.provider',
  'vlan.VLAN_INTERFACE_NAME': 'vlan.interface',
  'vlan.VLAN_NAME': 'vlan.name',
  'vlan.VLAN_ID': 'vlan.id',
  EXCHANGE_LINK_NAME: 'vlan.exchangeLinkName',
  ENABLE_EIP_SNAT: 'features.eipSnat',
  DEFAULT_SUBNET: 'defaultSubnet.name',
  DEFAULT_VPC: 'defaultVpc',
  NODE_SUBNET: 'joinSubnet.name',
  ENABLE_ECMP: 'features.ecmp',
  ENABLE_METRICS: 'metrics',
  NODE_LOCAL_DNS_IP: list('features.nodeLocalDns'),
  SKIP_CONNTRACK_DST_CIDRS: list('features.skipConntrackTo'),
  PROBE_INTERVAL: 'central.probeIntervalMs',
  OVN_NORTHD_PROBE_INTERVAL: 'central.northdProbeIntervalMs',
  OVN_LEADER_PROBE_INTERVAL: 'central.leaderProbeIntervalSeconds',
  OVN_REMOTE_PROBE_INTERVAL: 'ovs.remoteProbeIntervalMs',
  OVN_REMOTE_OPENFLOW_INTERVAL: 'ovs.openflowProbeIntervalSeconds',
  OVN_NORTHD_N_THREADS: 'central.northdThreads',
  ENABLE_COMPACT: 'central.compact',
};

const func: Rows = {
  ENABLE_LB: 'features.loadBalancer',
  ENABLE_NP: 'features.networkPolicy',
  NP_ENFORCEMENT: 'features.policyEnforcement',
  ENABLE_EXTERNAL_VPC: 'features.externalVpc',
  HW_OFFLOAD: 'ovs.hardwareOffload',
  ENABLE_LB_SVC: 'features.loadBalancerServices',
  ENABLE_KEEP_VM_IP: 'features.keepVmIp',
  LS_DNAT_MOD_DL_DST: 'features.dnatRewritesMac',
  LS_CT_SKIP_DST_LPORT_IPS: 'features.skipConntrackBetweenPorts',
  CHECK_GATEWAY: 'defaultSubnet.checkGateway',
  LOGICAL_GATEWAY: 'defaultSubnet.logicalGateway',
  ENABLE_BIND_LOCAL_IP: 'bindLocalIp',
  SECURE_SERVING: 'secureServing',
  U2O_INTERCONNECTION: 'defaultSubnet.underlayToOverlay',
  ENABLE_TPROXY: 'features.tproxy',
  ENABLE_NAT_GW: 'natGateway.enabled',
  ENABLE_OVN_IPSEC: 'ipsec',
  ENABLE_ANP: 'features.adminNetworkPolicy',
  ENABLE_DNS_NAME_RESOLVER: 'features.dnsNameResolver',
  SET_VXLAN_TX_OFF: 'tunnel.vxlanTxOff',
  OVSDB_CON_TIMEOUT: 'controller.connectTimeoutSeconds',
  OVSDB_INACTIVITY_TIMEOUT: 'controller.inactivityTimeoutSeconds',
  ENABLE_LIVE_MIGRATION_OPTIMIZE: 'features.optimizeLiveMigration',
  ENABLE_OVN_LB_PREFER_LOCAL: 'features.preferLocalEndpoints',
};

const cniConf: Rows = {
  CNI_CONFIG_PRIORITY: 'cni.priority',
  CNI_CONF_DIR: 'hostPaths.cniConfig',
  MOUNT_CNI_CONF_DIR: 'cni.configMountPath',
  CNI_BIN_DIR: 'hostPaths.cniBin',
  CNI_CONF_FILE: 'cni.configFile',
  LOCAL_BIN_DIR: 'hostPaths.localBin',
  NON_PRIMARY_CNI: { to: 'cni.primary', read: isOff },
};

/** Brings the form of Cozystack's wrapper chart, with the values under `kube-ovn:`, to the chart's own. */
function unwrap(document: SourceDocument): SourceDocument[] {
  if (!isMap(document.value) || !Object.hasOwn(document.value, SUBCHART)) return [document];
  const { [SUBCHART]: nested, ...beside } = document.value;
  const strays = Object.keys(beside).filter((key) => key !== 'global' && key !== 'cozystack');
  if (strays.length > 0) {
    const message = `stands beside "${SUBCHART}:", where the wrapper chart would ignore it. Move it under that key, or remove it.`;
    throw new GroundworkError(strays.map((key) => ({ where: document.locate([key]), setting: key, message })));
  }
  return [
    new SourceDocument(nested ?? {}, (path) => document.locate([SUBCHART, ...path])),
    new SourceDocument(beside, document.locate),
  ];
}

/** Reads the values of the Kube-OVN chart, at the top level or under `kube-ovn:` as Cozystack has them. */
export const readKubeOvnValues = valuesReader<KubeOvnProps>({
  name: 'kube-ovn',
  construct: KubeOvn,
  props: kubeOvnProps,
  prepare: (documents) => documents.flatMap(unwrap),
  keys: {
    namespace: 'namespace',
    upgradeFrom: 'upgradeFrom',
    mtu: zeroIsUnset('mtu'),
    'global.logVerbosity': zeroIsUnset('logVerbosity'),
    'global.registry.imagePullSecrets': {
      to: 'pullSecrets',
      read: (names) => (isList(names) ? names.filter((name) => name !== '' && name !== null) : names),
    },
    ...imageRows,
    'image.pullPolicy': 'pullPolicy',
    MASTER_NODES_LABEL: { to: 'central.nodeSelector', read: label },
    ...addressRows,
    ...under('networking', '', networking),
    ...under('func', '', func),
    ...under('cni_conf', '', cniConf),
    'performance.GC_INTERVAL': 'controller.gcIntervalSeconds',
    'performance.INSPECT_INTERVAL': 'controller.inspectIntervalSeconds',
    'performance.OVS_VSCTL_CONCURRENCY': 'cni.vsctlConcurrency',
    'debug.ENABLE_MIRROR': 'cni.mirror',
    'debug.MIRROR_IFACE': 'cni.mirrorInterface',
    'kubelet_conf.KUBELET_DIR': 'hostPaths.kubelet',
    'log_conf.LOG_DIR': 'hostPaths.logs',
    OPENVSWITCH_DIR: 'hostPaths.openvswitch',
    OVN_IPSEC_KEY_DIR: 'hostPaths.ipsecKeys',
    OVN_DIR: 'hostPaths.ovn',
    ...testedRows,
    HUGEPAGE_SIZE_TYPE: { to: 'dpdk.hugePageSize', read: pageSize },
    HUGEPAGES: 'dpdk.hugePages',
    ...resourceRows,
    ...versionRows,
    DPDK_CPU: unread('1000m'),
    DPDK_MEMORY: unread('2Gi'),
    nameOverride: unread(''),
    fullnameOverride: unread(''),
    cozystack: { ignored: "Cozystack's platform passes it only to make Flux upgrade the release" },
  },
  finish: (draft) => {
    readTested(draft);
    readImages(draft);
    readAddresses(draft);
    readResources(draft);
  },
});
