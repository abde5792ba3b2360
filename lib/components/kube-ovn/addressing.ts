import { fromByteArray, parseCIDR } from 'ipaddr.js';
import { familyOf, rangeContains, rangesOverlap, type IpFamily, type SettingProblem } from '../../kit';

export type Stack = IpFamily | 'dual';

/** The address plan. Each list has one item for each family, at most. */
export interface Addressing {
  readonly stack: Stack;
  readonly pods: readonly string[];
  readonly gateway: readonly string[];
  readonly services: readonly string[];
  readonly join: readonly string[];
}

/** The setting that each part of the plan came from. */
export type AddressingNames = Record<keyof Addressing, string>;

const RANGES = ['pods', 'services', 'join'] as const;

const CHART_DEFAULTS = {
  ipv4: { pods: '10.16.0.0/16', services: '10.96.0.0/12', join: '100.64.0.0/16' },
  ipv6: { pods: 'fd00:10:16::/112', services: 'fd00:10:96::/112', join: 'fd00:100:64::/112' },
};

/** What the controller refuses at start-up: broadcast, multicast, loopback, unspecified and link-local addresses. */
const RESERVED = [
  ...['255.255.255.255/32', '224.0.0.0/4', '127.0.0.0/8', '0.0.0.0/32', '169.254.0.0/16'],
  ...['ff00::/8', '::1/128', '::/128', 'fe80::/10'],
];

export function familiesOf(stack: Stack): IpFamily[] {
  return stack === 'dual' ? ['ipv4', 'ipv6'] : [stack];
}

function stackOf([first = '', second]: readonly string[]): Stack {
  return second === undefined ? familyOf(first) : 'dual';
}

/** The address after the network's own. */
function firstAddress(range: string): string {
  const [address, prefix] = parseCIDR(range);
  const bytes = address.toByteArray().map((byte, index, { length }) => {
    const kept = Math.min(Math.max(prefix - index * 8, 0), 8);
    const network = byte & (0xff00 >> kept);
    // A range of one or two addresses sets none aside for the network.
    return index === length - 1 && kept < 7 ? network + 1 : network;
  });
  return fromByteArray(bytes).toString();
}

/** Fills in what follows from the parts that are stated. */
export function planAddresses(stated: Partial<Addressing>): Addressing {
  const stack = stated.stack ?? stackOf(stated.pods ?? stated.services ?? []);
  const ranges = (part: (typeof RANGES)[number]): readonly string[] =>
    stated[part] ?? familiesOf(stack).map((family) => CHART_DEFAULTS[family][part]);
  const pods = ranges('pods');
  const gateway = stated.gateway ?? pods.map(firstAddress);
  return { stack, pods, gateway, services: ranges('services'), join: ranges('join') };
}

/** What would stop the controller or leave pods without a route. Each message names both settings. */
export function addressingProblems(plan: Addressing, names: AddressingNames): SettingProblem[] {
  const problems: SettingProblem[] = [];
  const report = (part: keyof Addressing, message: string): number => problems.push({ setting: names[part], message });

  const families = familiesOf(plan.stack);
  for (const [index, part] of RANGES.entries()) {
    // Services may have fewer families than pods, or more; the two subnets need exactly the stack's.
    const fits =
      part === 'services'
        ? plan.services.some((range) => families.includes(familyOf(range)))
        : stackOf(plan[part]) === plan.stack;
    if (!fits) {
      const wanted = { ipv4: 'an IPv4 range', ipv6: 'an IPv6 range', dual: 'an IPv4 and an IPv6 range' }[plan.stack];
      report(part, `${plan[part].join()} does not fit the ${plan.stack} stack (${names.stack}). Give ${wanted}.`);
    }
    for (const range of plan[part]) {
      const reserved = RESERVED.find((other) => rangesOverlap(range, other));
      if (reserved) report(part, `${range} overlaps the reserved range ${reserved}. Choose another.`);
      for (const earlier of RANGES.slice(0, index)) {
        const clash = plan[earlier].find((other) => rangesOverlap(range, other));
        if (clash) report(part, `${range} overlaps ${clash} (${names[earlier]}). Move one of them.`);
      }
    }
  }

  for (const gateway of plan.gateway) {
    if (plan.pods.some((range) => rangeContains(range, gateway))) continue;
    const range = plan.pods.find((other) => familyOf(other) === familyOf(gateway));
    const mend = range ? `Use an address inside it, such as ${firstAddress(range)}.` : 'Remove it.';
    report('gateway', `${gateway} is outside the pod range ${range ?? plan.pods.join()} (${names.pods}). ${mend}`);
  }
  return problems;
}
