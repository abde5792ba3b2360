import * as z from 'zod';
import { isAddress, props as p, release } from '../../../kit';
import { versions } from '../versions';
import * as c from './common';
import { hubble } from './hubble';
import * as network from './network';
import { dnsProxy, envoy, policy, proxy } from './policy';
import * as services from './services';
import { agent, operator } from './workloads';

const host = p.text(
  'a host name or an IP address, without a port',
  (value) => isAddress(value) || p.dnsName.safeParse(value.toLowerCase()).success,
);

export const statedProps = p.group({
  /** The version of Cilium: its images, flags and rights. */
  version: versions.prop.default('1.18.6'),
  /** Whose defaults hold: Cozystack's, or those of Cilium's own chart. The manual lists where they differ. */
  defaults: z.enum(['cozystack', 'upstream']).default('cozystack'),
  /** The namespace that Cilium runs in. */
  namespace: p.dnsLabel.default('kube-system'),
  /** Where Cilium reaches the API server. By default the distribution's local proxy, or the cluster's `apiServer`. */
  apiServer: p
    .group({
      /** Host name or address. */
      host,
      /** TCP port. */
      port: p.port,
    })
    .optional(),
  /** The URLs of several API servers, among which the agent fails over without a load balancer. */
  apiServerUrls: z.array(p.text('a URL such as "https://192.0.2.10:6443"', /^https?:\/\/\S+$/)).optional(),
  /** Cilium does the work of kube-proxy. By default as `defaults` says. */
  kubeProxyReplacement: c.unset,
  /** Cilium serves NodePorts even beside kube-proxy. By default as `defaults` says. */
  nodePort: versions.needs('serviceSwitches', c.unset),
  /** The balancing of Services. */
  loadBalancer: services.loadBalancer.prefault({}),
  /** Who hands out pod addresses. By default `eni` with that prop, and else as `defaults` says. */
  ipam: z.enum(['kubernetes', 'cluster-pool', 'multi-pool', 'eni']).optional(),
  /** The ranges of `cluster-pool`. By default the cluster's pod ranges, or else `10.0.0.0/8` and `fd00::/104`. */
  poolRanges: z.array(p.cidr).optional(),
  /** The prefix length of a node's share of those. */
  poolMaskSizes: network.poolMaskSizes.prefault({}),
  /** The pools of `multi-pool`. */
  multiPool: network.multiPool.prefault({}),
  /** Gives pods addresses of an AWS VPC, on its network interfaces. */
  eni: c.feature(network.eni).optional(),
  /** The families for which an agent waits until Kubernetes has given its node a pod range. */
  requirePodRanges: p
    .group({
      /** IPv4. */
      ipv4: c.off,
      /** IPv6. */
      ipv6: c.off,
    })
    .prefault({}),
  /** Gives pods IPv4. By default on; with the `upstream` defaults, unless the cluster's only pod range is IPv6. */
  ipv4: c.unset,
  /** Gives pods IPv6. By default, if the cluster has an IPv6 pod range. */
  ipv6: c.unset,
  /** Routing between nodes. */
  routing: network.routing.prefault({}),
  /** Masquerading of traffic that leaves the cluster. */
  masquerade: network.masquerade.prefault({}),
  /** The MTU of the underlying network. Unset, the agent detects it. */
  mtu: z.int().min(68).max(65535).optional(),
  /** Tells clients when their packets are too large. */
  pathMtuDiscovery: c.off,
  /** The families for which the kernel handles packets over 64 KiB. */
  bigTcp: p
    .group({
      /** IPv4. */
      ipv4: c.off,
      /** IPv6. */
      ipv6: c.off,
    })
    .prefault({}),
  /** The devices that the datapath attaches to; `eth+` matches a prefix. Behind Kube-OVN, by default its two. */
  devices: z.array(c.word).optional(),
  /** Detects devices in addition to `devices`. By default only behind Kube-OVN. */
  forceDeviceDetection: c.unset,
  /** Keeps the other nodes' link-layer addresses fresh. */
  neighborDiscovery: c.off,
  /** Carries SCTP. By default only behind Kube-OVN. */
  sctp: c.unset,
  /** Marks local packets with their identity. It counts only in a chain, and is off behind Kube-OVN. */
  identityMark: c.unset,
  /** Drops packets whose source is not the pod's address. By default on, and off behind Kube-OVN. */
  verifySourceIp: c.unset,
  /** The eBPF datapath. */
  bpf: network.bpf.prefault({}),
  /** Enforces the bandwidth annotations of pods. */
  bandwidthManager: c.feature(network.bandwidthManager).optional(),
  /** Encrypts traffic between nodes with WireGuard. */
  wireguard: c.feature(network.wireguard).optional(),
  /** Drops what WireGuard did not encrypt. */
  strictEncryption: network.strictEncryption.prefault({}),
  /** Sends chosen pods' traffic out through chosen nodes. It needs `masquerade.bpf`. */
  egressGateway: c.feature(network.egressGateway).optional(),
  /** Answers ARP for Service addresses. */
  l2Announcements: c.feature(services.l2Announcements).optional(),
  /** Announces pods' addresses by ARP. */
  l2PodAnnouncements: c.feature(services.l2PodAnnouncements).optional(),
  /** Announces routes by BGP. */
  bgp: c.feature(services.bgp).optional(),
  /** Serves Gateways. The cluster must have the Gateway API's CRDs. */
  gatewayApi: c.feature(services.gatewayApi).optional(),
  /** Serves Ingresses of the class `cilium`. */
  ingress: c.feature(services.ingress).optional(),
  /** Observes the flows. By default as `defaults` says. */
  hubble: c.toggle(hubble).optional(),
  /** Network policies. */
  policy: policy.prefault({}),
  /** Cluster-wide policies can select nodes. By default as `defaults` says. */
  hostFirewall: c.unset,
  /** The proxy behind policies that name hosts. */
  dnsProxy: dnsProxy.prefault({}),
  /** Runs the proxies for HTTP and DNS at all. */
  l7Proxy: c.on,
  /** The settings of the Envoy proxy, wherever it runs. */
  proxy: proxy.prefault({}),
  /** Runs Envoy as a DaemonSet of its own, and not inside the agent. By default as `defaults` says. */
  envoy: c.toggle(envoy).optional(),
  /** The agent, which runs on every node. */
  agent: agent.prefault({}),
  /** The operator, which also creates Cilium's CRDs. */
  operator: operator.prefault({}),
  /** Names of the Secrets that the pods pull images with. */
  pullSecrets: z.array(p.dnsName).default([]),
  /** The cgroup v2 file system. */
  cgroup: network.cgroup.prefault({}),
  /** The CNI plugin and its chain. */
  cni: network.cni.prefault({}),
  /** The cluster's name among Cilium clusters. */
  clusterName: p
    .text(
      'a name of at most 32 lower-case letters, digits and inner dashes',
      (name) => name.length <= 32 && p.dnsLabel.safeParse(name).success,
    )
    .default('default'),
  /** The cluster's number among Cilium clusters. Any but 0 needs a `clusterName`. */
  clusterId: z.int().min(0).max(255).default(0),
  /** Batches CiliumEndpoints into slices, which spares the API server of a large cluster. */
  endpointSlices: c.off,
  /** Writes Cilium's addresses into each Node's annotations. */
  annotateNodes: c.off,
  /** More labels of the objects and pods. */
  labels: c.labels,
  /** The namespaces that Cilium makes for Secrets. */
  secretsNamespaces: p
    .group({
      /** More labels. */
      labels: versions.needs('namespaceLabels', p.labels.optional()),
      /** Their annotations. */
      annotations: c.annotations,
    })
    .prefault({}),
  /** Logs at debug level. */
  debug: c.off,
  /** Subsystems that log even more, such as `datapath`. */
  debugVerbose: c.words,
  /** Keys of `cilium-config`, which win over the generated ones; `null` removes one. For any setting without a prop. */
  extraConfig: p
    .mapOf(
      z.union([z.string(), z.number(), z.boolean(), z.null()]),
      p.text('a key of letters, digits, dashes, dots and underscores', /^[-.\w]+$/),
    )
    .default({}),
  /** The release's own settings. */
  release,
});
