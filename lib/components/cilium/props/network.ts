/** How pods get addresses, and how their packets travel. */
import * as z from 'zod';
import { familyOf, isCidr, props as p, type JsonMap } from '../../../kit';
import { versions } from '../versions';
import * as c from './common';

const ipv4Range = p.text('an IPv4 range such as "10.244.0.0/16"', (v) => isCidr(v) && familyOf(v) === 'ipv4');
const ipv6Range = p.text('an IPv6 range such as "fd00:10::/56"', (v) => isCidr(v) && familyOf(v) === 'ipv6');

export const cgroup = p.group({
  /** Mounts cgroup v2 on the host. By default, unless the distribution does. */
  autoMount: c.unset,
  /** Where cgroup v2 is on the host: `/sys/fs/cgroup` if the distribution mounts it, else `/run/cilium/cgroupv2`. */
  hostRoot: p.absolutePath.optional(),
  /** Requests and limits of the init container that mounts it. */
  resources: c.resources,
});

export const cni = p.group({
  /** How Cilium chains with another plugin. By default `generic-veth` if there is a target, else `none`. */
  chainingMode: z.enum(['none', 'aws-cni', 'flannel', 'generic-veth', 'portmap']).optional(),
  /** The name of the CNI network to chain behind. For Kube-OVN, set the cluster's `network.chained` instead. */
  chainingTarget: c.word.optional(),
  /** The CNI configuration is yours, not the one that the agent generates. By default only behind Kube-OVN. */
  customConf: c.unset,
  /** A ConfigMap whose key `cni-config` holds that configuration. */
  configMap: p.dnsName.optional(),
  /** The host's folder of CNI plugins. */
  binPath: p.absolutePath.default('/opt/cni/bin'),
  /** The host's folder of CNI configurations. */
  confPath: p.absolutePath.default('/etc/cni/net.d'),
  /** Moves other CNI configurations out of the way. It has no effect with `customConf`. */
  exclusive: c.on,
  /** Removes the plugin and its configuration from a node when the agent stops. */
  uninstall: c.off,
  /** Requests and limits of the init container that installs the plugin, in place of the version's. */
  resources: p.resources.optional(),
});

export const routing = p.group({
  /** How packets cross nodes. By default `tunnel`, and `native` behind Kube-OVN or with `eni`. */
  mode: z.enum(['tunnel', 'native']).optional(),
  /** The encapsulation of the tunnel. */
  tunnelProtocol: z.enum(['vxlan', 'geneve']).default('vxlan'),
  /** The tunnel's UDP port. By default the protocol's. */
  tunnelPort: p.port.optional(),
  /** Installs routes to the other nodes' pods. It needs native routing and a shared layer 2. */
  autoDirectNodeRoutes: c.off,
  /** Leaves out those routes for nodes of another layer 2. */
  skipUnreachableNodes: c.off,
  /** Gives each pod a route of its own, and not one for all through `cilium_host`. `eni` turns it on. */
  endpointRoutes: c.off,
  /** Keeps pods' traffic out of netfilter's connection tracking. It needs native routing, without a chain or `eni`. */
  skipConntrack: c.off,
  /** IPv4 destinations that need no masquerading. Where native routing needs it, by default the pod range. */
  ipv4Range: ipv4Range.optional(),
  /** IPv6 destinations that need no masquerading. Where native routing needs it, by default the pod range. */
  ipv6Range: ipv6Range.optional(),
});

export const masquerade = p.group({
  /** Hides pods' IPv4 addresses behind the node's. By default on, and off behind Kube-OVN or with `eni`. */
  ipv4: c.unset,
  /** The same for IPv6. By default on, and off behind Kube-OVN. */
  ipv6: c.unset,
  /** Masquerades in eBPF rather than iptables. By default off. */
  bpf: c.unset,
  /** The devices on which iptables masquerades, such as `eth+`. */
  interfaces: z.array(c.word).optional(),
  /** Takes the ranges that need no masquerading from the ConfigMap `ip-masq-agent`. It needs `bpf`. */
  agent: c
    .feature(
      p.group({
        /** Makes that ConfigMap, with keys such as `nonMasqueradeCIDRs`. */
        config: p.fragment<JsonMap>('ip-masq-agent configuration').optional(),
      }),
    )
    .optional(),
});

const maskSize = z.int().min(1).max(128);

export const poolMaskSizes = p.group({
  /** For IPv4. By default 24, as far as the pool allows. */
  ipv4: maskSize.optional(),
  /** For IPv6. By default 120, as far as the pool allows. */
  ipv6: maskSize.optional(),
});

const familyPool = p.group({
  /** The ranges. */
  cidrs: z.array(p.cidr).min(1),
  /** The prefix length of a node's share. */
  maskSize,
});

export const multiPool = p.group({
  /** CiliumPodIPPools that the operator makes, by name. */
  pools: p
    .mapOf(
      p.group({
        /** Its IPv4 part. */
        ipv4: familyPool.optional(),
        /** Its IPv6 part. */
        ipv6: familyPool.optional(),
        /** Hands out the first address of a range too. */
        allowFirstIP: versions.needs('reservedPoolAddresses', c.unset),
        /** Hands out the last address of a range too. */
        allowLastIP: versions.needs('reservedPoolAddresses', c.unset),
      }),
      p.dnsName,
    )
    .default({}),
  /** How many addresses a node keeps ready, by pool. */
  preAllocation: p.mapOf(p.count, p.dnsName).default({}),
});

export const eni = p.group({
  /** The operator's IAM role. Without one it reads the Secret `cilium-aws`, if that exists. */
  iamRole: c.word.optional(),
  /** Gives unused addresses back. */
  releaseExcessIps: c.off,
  /** Assigns prefixes to interfaces, and not single addresses. */
  prefixDelegation: c.off,
  /** Tags of the interfaces that the operator makes. */
  tags: p.mapOf(z.string()).default({}),
  /** The only subnets to use. */
  subnetIds: c.words,
  /** The tags that a subnet must have, as `key=value`. */
  subnetTags: z.array(z.string()).default([]),
});

const entries = c.positive.optional();

export const bpf = p.group({
  /** Mounts the BPF file system on the host. */
  autoMount: c.on,
  /** The kind of device that connects a pod. */
  datapathMode: z.enum(['veth', 'netkit', 'netkit-l2', 'auto']).default('veth'),
  /** Attaches programs with tcx where the kernel has it. */
  tcx: c.on,
  /** Redirects to the proxy in eBPF rather than iptables. */
  tproxy: c.unset,
  /** Routes through the host's stack rather than in eBPF. By default only in a chain. */
  hostLegacyRouting: c.unset,
  /** Uses the cheaper jiffies clock where the kernel has it. */
  clockProbe: c.off,
  /** VLAN ids that pass the filter; 0 stands for all. */
  vlanBypass: z.array(z.int().min(0).max(4095)).default([]),
  /** Counts each connection's packets and bytes. */
  conntrackAccounting: c.off,
  /** The sizes of the maps, in entries. Those without a default follow `dynamicSizeRatio`. */
  maps: p
    .group({
      /** Allocates their memory at once. */
      preallocate: c.off,
      /** Gives each CPU its own part of the LRU maps. */
      distributedLru: c.off,
      /** The share of a node's memory that sizes the large maps. */
      dynamicSizeRatio: z.number().positive().max(1).default(0.0025),
      /** Services and their backends. */
      loadBalancer: c.positive.default(65536),
      /** The policy of one pod. */
      policy: c.positive.default(16384),
      /** TCP connections. */
      conntrackTcp: entries,
      /** Other connections. */
      conntrackAny: entries,
      /** Address translations. */
      nat: entries,
      /** Neighbours. */
      neighbors: entries,
      /** The addresses of nodes. */
      nodes: entries,
    })
    .prefault({}),
  /** The events that Hubble and `cilium monitor` see. */
  events: p
    .group({
      /** Dropped packets. */
      drop: c.on,
      /** The verdicts of policies. */
      policyVerdict: c.on,
      /** Forwarded packets. */
      trace: c.on,
      /** How far trace events are merged: `none`, `low`, `medium` or `maximum`. */
      aggregation: c.word.default('medium'),
      /** How often an active connection is reported. */
      aggregationInterval: p.duration.default('5s'),
      /** The TCP flags that are reported when first seen, separated by spaces. */
      aggregationFlags: z.string().default('all'),
    })
    .prefault({}),
});

export const bandwidthManager = p.group({
  /** Uses BBR congestion control for pods. */
  bbr: c.off,
  /** Uses it only for pods on the host's network. */
  bbrHostNamespaceOnly: c.off,
});

export const wireguard = p.group({
  /** Encrypts the traffic of nodes too, not only that of pods. */
  nodeEncryption: c.off,
  /** How often peers are pinged; `0s` is never. `false` leaves the setting out. */
  persistentKeepalive: z.union([z.literal(false), p.duration]).default('0s'),
});

export const strictEncryption = p.group({
  /** Drops pods' packets that would leave a node unencrypted. */
  egress: p
    .group({
      /** The pod range that this holds for. */
      range: ipv4Range.optional(),
      /** Lets packets to other nodes pass, which tunnelling needs. */
      allowRemoteNodes: c.off,
    })
    .optional(),
  /** Drops pods' packets that arrive unencrypted. */
  ingress: versions.needs('directedStrictMode', c.unset),
});

export const egressGateway = p.group({
  /** How often the gateways' state may be brought up to date. */
  reconcileInterval: p.duration.default('1s'),
});
