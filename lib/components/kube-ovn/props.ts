import * as z from 'zod';
import { image, props as p, release } from '../../kit';
import { centralService, leaderElection } from './availability-props';
import { defaultSubnet, externalGateway, features, joinSubnet, ranges, tunnel, vlan } from './network-props';
import { ownSecret, tlsOptions } from './tls-props';
import { DEFAULT_VERSION, versions } from './versions';

type Amounts = readonly [cpu: string, memory: string];

function resources(requests: Amounts, limits: Amounts): z.ZodDefault<typeof p.resources> {
  const amounts = ([cpu, memory]: Amounts): Record<string, string> => ({ cpu, memory });
  return p.resources.default({
    requests: amounts(requests),
    limits: { ...amounts(limits), 'ephemeral-storage': '1Gi' },
  });
}

const central = p.group({
  /** The addresses of the nodes that hold the databases. By default the cluster's `controlPlane`. */
  addresses: z
    .array(p.ipAddress)
    .min(1)
    .refine((list) => new Set(list).size === list.length, { params: { expected: 'a list of distinct addresses' } })
    .optional(),
  /** The labels of those nodes. By default the distribution's control-plane label, or else `kube-ovn/role: master`. */
  nodeSelector: p.labels.optional(),
  /** Milliseconds before the databases probe a silent client. */
  probeIntervalMs: p.count.default(180_000),
  /** Milliseconds before northd probes a silent database. */
  northdProbeIntervalMs: p.count.default(5000),
  /** Seconds between checks of which pod leads. */
  leaderProbeIntervalSeconds: p.count.default(5),
  /** The threads with which northd builds flows. */
  northdThreads: p.count.default(1),
  /** Compacts the databases at intervals. */
  compact: z.boolean().default(false),
  /** Requests and limits. */
  resources: resources(['300m', '200Mi'], ['3', '4Gi']),
  /** Taints that the pods tolerate, in place of the default ones. */
  tolerations: p.tolerations.optional(),
  /** Labels that a node must have beside `nodeSelector`, in place of `kubernetes.io/os: linux`. */
  podNodeSelector: versions.needs('centralScheduling', p.labels.default({ 'kubernetes.io/os': 'linux' })),
  /** The Services `ovn-nb`, `ovn-sb` and `ovn-northd`. */
  service: versions.needs('centralService', centralService.prefault({})),
});

const ovs = p.group({
  /** Loads the Open vSwitch kernel modules. On by default, unless the distribution's pods cannot. */
  loadModules: z.boolean().optional(),
  /** Offloads flows to the network card. */
  hardwareOffload: z.boolean().default(false),
  /** Milliseconds before a node probes a silent southbound database. */
  remoteProbeIntervalMs: p.count.default(10_000),
  /** Seconds before a node probes a silent OpenFlow connection. */
  openflowProbeIntervalSeconds: p.count.default(180),
  /** With `OnDelete`, a pod is replaced only once it is deleted. By default it follows from `upgradeFrom`. */
  updateStrategy: versions.needs('ovsStrategy', z.enum(['RollingUpdate', 'OnDelete']).optional()),
  /** Requests and limits. The DPDK pods take their CPU and memory from here too. */
  resources: resources(['200m', '200Mi'], ['2', '1000Mi']),
  ...p.scheduling,
});

const controller = p.group({
  /** The number of pods, of which one leads. By default one for each database node. */
  replicas: versions.needs('controllerReplicas', z.int().min(1).optional()),
  /** How the pods agree on the one that leads. */
  leaderElection: versions.needs('leaderTimings', leaderElection.prefault({})),
  /** Seconds between garbage collections; 0 for none. */
  gcIntervalSeconds: p.count.default(360),
  /** Seconds between inspections of the pods' ports. */
  inspectIntervalSeconds: p.count.default(20),
  /** Seconds to wait for a connection to a database. */
  connectTimeoutSeconds: p.count.default(3),
  /** Seconds of silence after which a database connection is probed. */
  inactivityTimeoutSeconds: p.count.default(10),
  /** Requests and limits. */
  resources: resources(['200m', '200Mi'], ['1000m', '1Gi']),
  ...p.scheduling,
});

const cni = p.group({
  /** `false` leaves the pod network to another CNI, and serves only NetworkAttachmentDefinitions. */
  primary: z.boolean().default(true),
  /** What the configuration file's name starts with. By default `01`, or `10`, after Cilium's, when `chained`. */
  priority: p.text('the start of a file name, such as "01"', /^[-.\w]+$/).optional(),
  /** The file in the image that is installed as the configuration. */
  configFile: p.absolutePath.default('/kube-ovn/01-kube-ovn.conflist'),
  /** Where the installing container mounts `hostPaths.cniConfig`. */
  configMountPath: p.absolutePath.default('/etc/cni/net.d'),
  /** Copies the `kubectl ko` plugin to `hostPaths.localBin` on every node. */
  installKubectlPlugin: z.boolean().default(false),
  /** The kind of a pod's network device. */
  podNicType: z.enum(['veth-pair', 'internal-port']).default('veth-pair'),
  /** Mirrors all pod traffic to `mirrorInterface`. */
  mirror: z.boolean().default(false),
  /** The device that mirrored traffic goes to. */
  mirrorInterface: z.string().default('mirror0'),
  /** How many `ovs-vsctl` commands may run at once. */
  vsctlConcurrency: p.count.default(100),
  /** Requests and limits. */
  resources: resources(['100m', '100Mi'], ['1000m', '1Gi']),
  ...p.scheduling,
});

const pinger = p.group({
  /** Addresses outside the cluster to ping; `[]` for none. By default Cloudflare's resolver, for each family. */
  externalAddresses: z.array(p.ipAddress).optional(),
  /** A name outside the cluster to resolve; `''` for none. By default `kube-ovn.io.`, or `google.com.` with IPv6. */
  externalDomain: z.string().optional(),
  /** Requests and limits. */
  resources: resources(['100m', '100Mi'], ['200m', '400Mi']),
  ...p.scheduling,
});

const monitor = p.group({
  /** Requests and limits. */
  resources: resources(['200m', '200Mi'], ['200m', '200Mi']),
  ...p.scheduling,
});

const natGateway = p.group({
  /** The controller runs a pod for each VpcNatGateway. */
  enabled: z.boolean().default(true),
  /** A whole image reference, or the parts of those pods' pinned image to replace. */
  image,
});

const dpdk = p.group({
  /** Runs Open vSwitch with DPDK on nodes labelled `ovn.kubernetes.io/ovs_dp_type: userspace`. */
  enabled: z.boolean().default(false),
  /** A whole image reference, or the parts of the pinned image to replace. Its repository follows that of the main image. */
  image,
  /** The bridge that carries tunnels on those nodes. */
  tunnelInterface: z.string().default('br-phy'),
  /** The size of one huge page. */
  hugePageSize: p.text('a page size such as "2Mi" or "1Gi"', /^[1-9]\d*[KMG]i$/).default('2Mi'),
  /** The memory in huge pages that each pod gets. */
  hugePages: p.quantity.default('1Gi'),
  ...p.scheduling,
});

const hostPaths = p.group({
  /** OVN's databases. By default `/etc/origin/ovn`, or `/var/lib/ovn` on a read-only root. */
  ovn: p.absolutePath.optional(),
  /** Open vSwitch's database. By default `/etc/origin/openvswitch`, or `/var/lib/openvswitch` on a read-only root. */
  openvswitch: p.absolutePath.optional(),
  /** IPsec keys. By default `/etc/origin/ovs_ipsec_keys`, or `/var/lib/ovs_ipsec_keys` on a read-only root. */
  ipsecKeys: p.absolutePath.optional(),
  /** Where `kubectl ko` goes. By default `/usr/local/bin`, or `/var/lib/kube-ovn/bin` on a read-only root. */
  localBin: p.absolutePath.optional(),
  /** The folder above the log folders. */
  logs: p.absolutePath.default('/var/log'),
  /** The kubelet's root folder. */
  kubelet: p.absolutePath.default('/var/lib/kubelet'),
  /** Where the container runtime reads CNI configurations. */
  cniConfig: p.absolutePath.default('/etc/cni/net.d'),
  /** Where the container runtime finds CNI plugins. */
  cniBin: p.absolutePath.default('/opt/cni/bin'),
});

export const kubeOvnProps = p.group({
  /** The release of Kube-OVN. It picks the images, the CRDs and the roles. To change it, set `upgradeFrom` too. */
  version: versions.prop.default(DEFAULT_VERSION),
  /** The namespace that everything runs in. */
  namespace: p.dnsLabel.default('kube-system'),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** When images are pulled. */
  pullPolicy: p.pullPolicy.default('IfNotPresent'),
  /** Names of the Secrets that the service accounts pull images with. */
  pullSecrets: z.array(p.dnsName).default([]),
  /** The Kube-OVN version that runs now. It keeps OVN compatible with it until a Job has seen every node upgraded. */
  upgradeFrom: p.version.optional(),
  /** The address families. By default those of the pod ranges, or else IPv4. */
  stack: z.enum(['ipv4', 'ipv6', 'dual']).optional(),
  /** The MTU of pods. By default the node's, less the tunnel's overhead. */
  mtu: z.int().min(68).max(65535).optional(),
  /** `vlan` puts the default subnet on the physical network. Any other makes it an overlay, as `tunnel` describes. */
  networkType: z.enum(['geneve', 'vxlan', 'stt', 'vlan']).default('geneve'),
  /** The overlay's tunnels. */
  tunnel: tunnel.prefault({}),
  /** The physical network, for `networkType: 'vlan'`. */
  vlan: vlan.prefault({}),
  /** The name of the VPC that holds the default and join subnets. */
  defaultVpc: p.dnsName.default('ovn-cluster'),
  /** The subnet of pods that ask for no other. */
  defaultSubnet: defaultSubnet.prefault({}),
  /** The subnet through which nodes reach pods. */
  joinSubnet: joinSubnet.prefault({}),
  /** The gateway through which OVN's routers reach an external network. */
  externalGateway: externalGateway.prefault({}),
  /** The ranges of Services. By default the cluster's `network.services`, or else the chart's ranges for the stack. */
  serviceRanges: ranges.optional(),
  /** Encrypts connections to OVN's databases. With `true`, a Job creates the Secret `kube-ovn-tls` if it is absent. */
  tls: z.union([z.boolean(), ownSecret]).default(false),
  /** Limits and renewal for `tls` and `secureServing`. */
  tlsOptions: tlsOptions.prefault({}),
  /** Encrypts tunnels with IPsec. The containers then run as root. */
  ipsec: z.boolean().default(false),
  /** Serves metrics and health over HTTPS, and metrics only to authorized clients. */
  secureServing: z.boolean().default(false),
  /** Serves Prometheus metrics. */
  metrics: z.boolean().default(true),
  /** Servers listen on the pod's own address only. */
  bindLocalIp: z.boolean().default(true),
  /** The log level of the controller and the CNI daemon. */
  logVerbosity: p.count.default(0),
  /** Runs the controller that connects this cluster to others through OVN-IC. */
  interconnection: z.boolean().default(false),
  /** `ovn-ic-controller`, which runs with `interconnection`. */
  interconnectionController: p.group(p.workload).prefault({}),
  /** What the network does. */
  features: features.prefault({}),
  /** `ovn-central`: OVN's databases and northd. */
  central: central.prefault({}),
  /** `ovs-ovn`: Open vSwitch and ovn-controller on every node. */
  ovs: ovs.prefault({}),
  /** `kube-ovn-controller`, which turns Kubernetes objects into OVN's. */
  controller: controller.prefault({}),
  /** `kube-ovn-cni`: the CNI plugin and its daemon. */
  cni: cni.prefault({}),
  /** `kube-ovn-pinger`, which measures the network from every node. */
  pinger: pinger.prefault({}),
  /** `kube-ovn-monitor`, which exports the databases' metrics. */
  monitor: monitor.prefault({}),
  /** NAT gateways of custom VPCs. */
  natGateway: natGateway.prefault({}),
  /** The userspace datapath, beside the kernel's. */
  dpdk: dpdk.prefault({}),
  /** Folders on the nodes. */
  hostPaths: hostPaths.prefault({}),
  /** The release's own settings. */
  release,
});

export interface KubeOvnProps extends z.input<typeof kubeOvnProps> {}
export type KubeOvnConfig = z.output<typeof kubeOvnProps>;
