import { deepCopy, unlessEmpty } from '../../kit';
import type { Draft, Rows } from '../../kit/values';

/** The group of props for each of the chart's blocks. */
const BLOCKS = Object.entries({
  'ovn-central': 'central',
  'ovs-ovn': 'ovs',
  'kube-ovn-controller': 'controller',
  'kube-ovn-cni': 'cni',
  'kube-ovn-pinger': 'pinger',
  'kube-ovn-monitor': 'monitor',
});

const REQUESTS = ['cpu', 'memory'];
const LIMITS = [...REQUESTS, 'ephemeral-storage'];

/** The templates read these amounts and no others. */
export const resourceRows: Rows = Object.fromEntries(
  BLOCKS.flatMap(([block, group]) =>
    [...REQUESTS.map((name) => `requests.${name}`), ...LIMITS.map((name) => `limits.${name}`)].map((amount) => [
      `${block}.${amount}`,
      { finishes: [`${group}.resources.${amount}`] },
    ]),
  ),
);

/** Sets each block whole, so that the amounts which it leaves out keep their defaults. */
export function readResources(draft: Draft): void {
  for (const [block, group] of BLOCKS) {
    const amounts = (side: string, names: string[]): object | undefined => {
      const given = names.map((name) => [name, draft.value(`${block}.${side}.${name}`)] as const);
      return unlessEmpty(Object.fromEntries(given));
    };
    const given = { requests: amounts('requests', REQUESTS), limits: amounts('limits', LIMITS) };
    draft.set(`${group}.resources`, unlessEmpty(deepCopy(given)), block);
  }
}
