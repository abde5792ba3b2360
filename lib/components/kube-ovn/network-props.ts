import * as z from 'zod';
import { familyOf, isAddress, props as p } from '../../kit';
import { versions } from './versions';

/** One item, or one for each family. */
function perFamily(item: z.ZodString, atLeast: number): z.ZodType<string[], string | string[]> {
  return z
    .union([item, z.array(item).min(atLeast)])
    .transform((given) => [given].flat())
    .refine((list) => new Set(list.map(familyOf)).size === list.length, {
      params: { expected: 'at most one for IPv4 and one for IPv6' },
    });
}

export const ranges = perFamily(p.cidr, 1);
export const gateways = perFamily(p.ipAddress, 0);

const addressOrSpan = p.text('an address, or a span such as "10.16.0.1..10.16.0.20"', (value) => {
  const ends = value.split('..');
  return ends.length <= 2 && ends.every(isAddress);
});

export const defaultSubnet = p.group({
  /** The name of the Subnet. */
  name: p.dnsName.default('ovn-default'),
  /** Its address ranges. By default the cluster's `network.pods`, or else the chart's ranges for the stack. */
  ranges: ranges.optional(),
  /** The gateway of each range. By default its first address; `[]` leaves that choice to the controller. */
  gateway: gateways.optional(),
  /** Addresses, and spans such as `10.16.0.1..10.16.0.20`, that no pod gets. By default the gateway alone. */
  excludeIps: z.array(addressOrSpan).default([]),
  /** A new pod's network counts as ready only once the gateway answers. */
  checkGateway: z.boolean().default(true),
  /** On a VLAN, routes through an OVN router instead of the physical gateway. */
  logicalGateway: z.boolean().default(false),
  /** On a VLAN, lets pods reach overlay subnets through OVN. */
  underlayToOverlay: z.boolean().default(false),
});

export const joinSubnet = p.group({
  /** The name of the Subnet. */
  name: p.dnsName.default('join'),
  /** Its address ranges. By default `100.64.0.0/16` and `fd00:100:64::/112`, as the stack needs them. */
  ranges: ranges.optional(),
});

export const externalGateway = p.group({
  /** The namespace of the ConfigMap `ovn-external-gw-config`. By default `kube-system`, whatever `namespace` is. */
  configNamespace: versions.needs('gatewayNamespace', p.dnsLabel.optional()),
  /** The logical switch that the controller uses for it. By default `external`. */
  switch: versions.needs('gatewaySwitch', p.dnsName.optional()),
});

export const tunnel = p.group({
  /** The encapsulation between nodes. */
  type: z.enum(['geneve', 'vxlan', 'stt']).default('geneve'),
  /** Names or regular expressions of the interface that carries tunnels. By default the one with the node's address. */
  interfaces: z.array(z.string().min(1)).default([]),
  /** Turns transmit checksum offload off on the VXLAN device, for kernels that get it wrong. */
  vxlanTxOff: z.boolean().default(false),
});

export const vlan = p.group({
  /** The nodes' interface to the physical network. `networkType: 'vlan'` needs it. */
  interface: z.string().min(1).optional(),
  /** The VLAN tag; 0 for untagged traffic. */
  id: z.int().min(0).max(4095).default(100),
  /** The name of the Vlan object. */
  name: z.string().default('ovn-vlan'),
  /** The name of the ProviderNetwork object. */
  provider: z.string().default('provider'),
  /** Swaps the names of the interface and its OVS bridge, so that the host's routes keep their device name. */
  exchangeLinkName: z.boolean().default(false),
});

export const features = p.group({
  /** OVN balances Services. On by default, unless the cluster's network is `chained`. */
  loadBalancer: z.boolean().optional(),
  /** OVN's load balancers prefer endpoints on the client's node. */
  preferLocalEndpoints: z.boolean().default(false),
  /** Serves Services of type LoadBalancer. */
  loadBalancerServices: z.boolean().default(false),
  /** OVN enforces NetworkPolicies. On by default, unless the cluster's network is `chained`. */
  networkPolicy: z.boolean().optional(),
  /** `lax` applies policies to TCP, UDP and SCTP only. */
  policyEnforcement: z.enum(['standard', 'lax']).default('standard'),
  /** Enforces AdminNetworkPolicies, whose CRDs must come from elsewhere. */
  adminNetworkPolicy: z.boolean().default(false),
  /** Resolves the domain names in AdminNetworkPolicies. */
  dnsNameResolver: z.boolean().default(false),
  /** Lets pods have external addresses and SNAT. */
  eipSnat: z.boolean().default(true),
  /** Shows OVN routers that Kube-OVN did not create as Vpc objects. */
  externalVpc: z.boolean().default(false),
  /** Spreads a centralized subnet's traffic over its gateway nodes. */
  ecmp: z.boolean().default(false),
  /** A KubeVirt machine keeps its address when its pod is replaced. */
  keepVmIp: z.boolean().default(true),
  /** Shortens the network's pause while a KubeVirt machine migrates. */
  optimizeLiveMigration: z.boolean().default(true),
  /** Lets the kubelet's probes reach pods in custom VPCs. */
  tproxy: z.boolean().default(false),
  /** DNAT on a logical switch rewrites the destination MAC address too. */
  dnatRewritesMac: z.boolean().default(true),
  /** Traffic between the ports of one logical switch skips connection tracking. */
  skipConntrackBetweenPorts: z.boolean().default(true),
  /** Destination ranges whose traffic skips connection tracking. */
  skipConntrackTo: z.array(p.cidr).default([]),
  /** The addresses of a node-local DNS cache. */
  nodeLocalDns: z.array(p.ipAddress).default([]),
});
