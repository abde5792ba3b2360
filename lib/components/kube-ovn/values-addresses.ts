import { isDeepStrictEqual } from 'node:util';
import { show, suggest } from '../../kit';
import { BadValue, commaList, under, type Draft, type Rows } from '../../kit/values';
import { addressingProblems, planAddresses, type AddressingNames, type Stack } from './addressing';
import { gateways, ranges } from './network-props';

const STACK = 'networking.NET_STACK';

/** The chart has a block of addresses for each stack. */
const BLOCKS: Record<Stack, string> = { ipv4: 'ipv4', ipv6: 'ipv6', dual: 'dual_stack' };
const STACKS = ['ipv4', 'ipv6', 'dual'] as const;

const block: Rows = {
  POD_CIDR: { finishes: ['cluster.network.pods', 'defaultSubnet.ranges'] },
  POD_GATEWAY: { finishes: ['defaultSubnet.gateway'] },
  SVC_CIDR: { finishes: ['cluster.network.services', 'serviceRanges'] },
  JOIN_CIDR: { finishes: ['joinSubnet.ranges'] },
  PINGER_EXTERNAL_ADDRESS: { finishes: ['pinger.externalAddresses'] },
  PINGER_EXTERNAL_DOMAIN: { finishes: ['pinger.externalDomain'] },
};

export const addressRows: Rows = {
  MASTER_NODES: { finishes: ['cluster.controlPlane', 'central.addresses'] },
  [STACK]: { finishes: ['stack'] },
  ...under(BLOCKS.ipv4, '', block),
  ...under(BLOCKS.ipv6, '', block),
  ...under(BLOCKS.dual, '', block),
};

function stackNamed(value: unknown): Stack {
  const stack = STACKS.find((one) => BLOCKS[one] === value);
  if (stack) return stack;
  throw new BadValue(`${show(value)} is not known. ${suggest(String(value), Object.values(BLOCKS))}`);
}

/** States a fact of the cluster. Where the cluster is known to differ, the value overrides it for Kube-OVN alone. */
function state(draft: Draft, fact: string, prop: string, items: unknown[] | undefined, key: string): void {
  const known = [draft.get(fact) ?? []].flat();
  if (known.length === 0) draft.set(fact, items, key);
  else if (!isDeepStrictEqual(known, items)) draft.set(prop, items, key);
}

export function readAddresses(draft: Draft): void {
  const masters = draft.read('MASTER_NODES', commaList);
  if (masters?.length) state(draft, 'cluster.controlPlane', 'central.addresses', masters, 'MASTER_NODES');

  const stack = draft.read(STACK, stackNamed);
  // With an unknown stack there is no telling which block was meant.
  if (stack === undefined && draft.value(STACK) !== undefined) return;
  draft.set('stack', stack, STACK);

  const key = (name: string): string => `${BLOCKS[stack ?? 'ipv4']}.${name}`;
  const [address, domain] = [key('PINGER_EXTERNAL_ADDRESS'), key('PINGER_EXTERNAL_DOMAIN')];
  draft.set('pinger.externalAddresses', draft.read(address, commaList), address);
  draft.set(
    'pinger.externalDomain',
    draft.read(domain, (name) => name ?? ''),
    domain,
  );
  readRanges(draft, stack ?? 'ipv4', {
    stack: STACK,
    pods: key('POD_CIDR'),
    gateway: key('POD_GATEWAY'),
    services: key('SVC_CIDR'),
    join: key('JOIN_CIDR'),
  });
}

function readRanges(draft: Draft, stack: Stack, keys: AddressingNames): void {
  const pods = draft.read(keys.pods, commaList);
  const services = draft.read(keys.services, commaList);
  const join = draft.read(keys.join, commaList);
  // The chart's default gateway does not move with the pod range, as the prop's does.
  const gateway = draft.read(keys.gateway, commaList) ?? (pods && [...planAddresses({ stack }).gateway]);
  if (![pods, services, join, gateway].some(Boolean)) return;

  const parsed = {
    pods: ranges.optional().safeParse(pods ?? draft.get('cluster.network.pods')),
    services: ranges.optional().safeParse(services ?? draft.get('cluster.network.services')),
    join: ranges.optional().safeParse(join),
    gateway: gateways.optional().safeParse(gateway),
  };
  const stated = { stack, pods: parsed.pods.data, services: parsed.services.data, join: parsed.join.data };
  // The construct would find these too, but could not name both of the chart's keys. Malformed items are left to it.
  if (Object.values(parsed).every(({ success }) => success)) {
    const problems = addressingProblems(planAddresses({ ...stated, gateway: parsed.gateway.data }), keys);
    for (const { setting, message } of problems) draft.refuse(setting, message);
    if (problems.length > 0) return;
  }

  // Beside another CNI, the default subnet is not the cluster's pod range.
  if (draft.get('cni.primary') === false) draft.set('defaultSubnet.ranges', pods, keys.pods);
  else state(draft, 'cluster.network.pods', 'defaultSubnet.ranges', pods, keys.pods);
  state(draft, 'cluster.network.services', 'serviceRanges', services, keys.services);
  draft.set('joinSubnet.ranges', join, keys.join);
  if (!isDeepStrictEqual(gateway, planAddresses(stated).gateway))
    draft.set('defaultSubnet.gateway', gateway, keys.gateway);
}
