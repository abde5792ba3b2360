import { parseCIDR } from 'ipaddr.js';
import { show } from '../../../kube/errors';
import { familyOf, isAddress, isCidr, rangeContains, rangesOverlap } from '../../../kube/address';
import { textAt } from '../../../kube/fields';
import { compareText } from '../../../kube/json';
import { append } from '../../../kube/multimap';
import type { KubeObject } from '../../../kube/object';
import type { BuiltInRule, Inventory } from '../../../review/checks/inventory';
import { workloadsOf } from '../../../review/checks/pods';
import type { Violation } from '../../../review/checks/rule';

const path = ['spec', 'cidrBlock'];

/** A range that is in use: a Subnet's, or one that Kube-OVN's controller takes from its flags. */
interface Claim {
  readonly range: string;
  readonly owner: string;
  readonly object?: KubeObject;
}

export const invalidSubnet: BuiltInRule = {
  id: 'invalid-subnet',
  severity: 'error',
  reason:
    "The API server accepts any text as a range. Kube-OVN's controller then refuses the Subnet, and its pods get no address.",
  mend: 'Give it a range of its own, or another VPC: Kube-OVN refuses it otherwise.',
  *check(inventory) {
    const subnets = inventory.ofKind('Subnet.kubeovn.io');
    if (subnets.length === 0) return;
    const flag = controllerFlags(inventory);
    const defaultVpc = flag('cluster-router') ?? 'ovn-cluster';
    const networks = new Map<string, Claim[]>();
    const claim = (vpc: string, vlan: string, ranges: string | undefined, owner: Omit<Claim, 'range'>): void => {
      for (const range of listed(ranges).filter(isCidr))
        append(networks, `${vpc}/${vlan}/${familyOf(range)}`, { range, ...owner });
    };

    const underlay = flag('network-type') === 'vlan' ? (flag('default-vlan-name') ?? 'ovn-vlan') : '';
    for (const [name, ranges, vlan] of [
      [flag('default-ls') ?? 'ovn-default', flag('default-cidr'), underlay],
      [flag('node-switch') ?? 'join', flag('node-switch-cidr'), ''],
    ] as const) {
      if (!inventory.find('Subnet.kubeovn.io', name))
        claim(defaultVpc, vlan, ranges, { owner: `Kube-OVN's own Subnet ${name}` });
    }
    for (const object of subnets) {
      yield* malformed(object);
      const [vpc, vlan = '', provider] = ['vpc', 'vlan', 'provider'].map((field) => textAt(object, 'spec', field));
      // A Subnet that only gives out addresses for another CNI is in no VPC.
      const home = vpc || (!provider || /(^|\.)ovn$/.test(provider) ? defaultVpc : '');
      claim(home, vlan, textAt(object, ...path), { owner: inventory.describe(object), object });
    }
    for (const claims of networks.values()) yield* overlapping(claims);
  },
};

function controllerFlags(inventory: Inventory): (name: string) => string | undefined {
  const controller = workloadsOf(inventory).find(({ object }) => object.metadata.name === 'kube-ovn-controller');
  const args = controller?.spec.containers[0]?.args ?? [];
  return (name) => args.findLast((arg) => arg?.startsWith(`--${name}=`))?.replace(/^[^=]*=/, '');
}

/** A dual-stack value has two parts. */
function listed(text: string | undefined): string[] {
  return text ? text.split(',') : [];
}

function* malformed(object: KubeObject): Iterable<Violation> {
  const ranges = listed(textAt(object, ...path));
  if (!ranges.every(isCidr) || new Set(ranges.map(familyOf)).size < ranges.length) {
    const message = `${show(ranges.join())} is no address range, so Kube-OVN refuses it.`;
    yield {
      object,
      path,
      message,
      mend: 'Write one such as "10.16.0.0/16", or an IPv4 and an IPv6 range with a comma between.',
    };
    return;
  }
  for (const gateway of listed(textAt(object, 'spec', 'gateway')).filter(isAddress)) {
    const range = ranges.find((one) => familyOf(one) === familyOf(gateway));
    if (!range || rangeContains(range, gateway)) continue;
    const message = `${gateway} is outside ${range}, so Kube-OVN refuses it.`;
    yield { object, path: ['spec', 'gateway'], message, mend: 'Use an address in the range, or leave it out.' };
  }
}

/** Ranges nest or lie apart, so in the order of their bits each overlap is with the last one that stood free. */
function* overlapping(claims: readonly Claim[]): Iterable<Violation> {
  const sorted = claims
    .map((claim) => ({ ...claim, bits: bitsOf(claim.range) }))
    .sort((a, b) => compareText(a.bits, b.bits));
  let outer: Claim | undefined;
  for (const claim of sorted) {
    if (!outer || !rangesOverlap(outer.range, claim.range)) {
      outer = claim;
      continue;
    }
    const [{ object, range }, other] = claim.object ? [claim, outer] : [outer, claim];
    if (object && object.metadata.name !== other.object?.metadata.name) {
      yield { object, path, message: `${range} overlaps ${other.range} of ${other.owner}.` };
    }
  }
}

/** The bits that all addresses of a range share. */
function bitsOf(range: string): string {
  const [address, length] = parseCIDR(range);
  return address
    .toByteArray()
    .map((byte) => byte.toString(2).padStart(8, '0'))
    .join('')
    .slice(0, length);
}
