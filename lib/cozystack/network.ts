/** The address plan that both of Cozystack's platforms give Kube-OVN. */
import { IPv4 } from 'ipaddr.js';
import { familyOf, isAddress, isCidr, props as p } from '../kit';

export const cozystackNetwork = p.group({
  /** The pods' gateway. By default the first address of the cluster's pod range. */
  gateway: p.text('an IPv4 address', (value) => isAddress(value) && familyOf(value) === 'ipv4').optional(),
  /** The range that joins nodes to pods. */
  join: p
    .text('an IPv4 range such as "100.64.0.0/16"', (value) => isCidr(value) && familyOf(value) === 'ipv4')
    .default('100.64.0.0/16'),
});

export function firstHost(range: string): string {
  const { octets } = IPv4.networkAddressFromCIDR(range);
  return octets.map((octet, index) => (index === 3 ? octet | 1 : octet)).join('.');
}

export type Addresses = Record<'pods' | 'gateway' | 'services' | 'join', string | undefined>;

/** The value `kube-ovn.ipv4` of Kube-OVN's chart. */
export function kubeOvnRanges({ pods, gateway, services, join }: Addresses): Record<string, string | undefined> {
  return { POD_CIDR: pods, POD_GATEWAY: gateway, SVC_CIDR: services, JOIN_CIDR: join };
}
