/** The keys of the chart that change nothing here, or that we refuse. */
import { isMap, valueAt, type JsonMap } from '../../../../kit';
import type { Draft, Rows } from '../../../../kit/values';
import { leaves } from '../common';
import { otherKeys, REMOVED_KEYS } from './other-keys';

/** The switches of features that we lack, with the blocks that count only while one is on. */
const OFF: Readonly<Record<string, readonly string[]>> = {
  'clustermesh.useAPIServer': ['clustermesh.apiserver'],
  'authentication.mutual.spire.enabled': ['authentication.mutual.spire'],
  'nodeinit.enabled': ['nodeinit', 'serviceAccounts.nodeinit'],
  'preflight.enabled': ['preflight'],
  'etcd.enabled': [],
};

/** Blocks that the templates can do without. Any other stops them when it is removed. */
const REMOVABLE = [
  'bandwidthManager',
  'endpointRoutes',
  'hostFirewall',
  'l2NeighDiscovery',
  'maglev',
  'sctp',
  'socketLB',
];

export const INERT_KEYS: Rows = Object.fromEntries(
  Object.entries(OFF).flatMap(([key, blocks]) => [
    [key, { ignored: 'it may only be false' }],
    ...blocks.map((block) => [block, { ignored: `it counts only with ${key}` }] as const),
  ]),
);

export function unsupportedKeys(): Rows {
  return Object.fromEntries([
    ...otherKeys().map(([key, versions]) => [key, { finishes: [], versions }] as const),
    ...REMOVED_KEYS.map((key) => [key, { finishes: [] }] as const),
  ]);
}

export function refuseUnsupported(draft: Draft): void {
  const given = (key: string): boolean => valueAt(draft.values, key.split('.')) !== undefined;
  for (const key of REMOVED_KEYS.filter(given)) {
    draft.refuse(
      key,
      "was removed from the chart, which stops at it. Remove it; Cilium's upgrade guide has its successor.",
    );
  }
  const paths = [
    ...Object.keys(OFF).filter((key) => given(key) && draft.value(key) !== false && draft.value(key) !== null),
    ...otherKeys()
      .map(([key]) => key)
      .filter(given),
  ].flatMap((key) => leaves(draft.value(key), key.split('.')).map(([path]) => path));
  const fix =
    'To keep such keys, render the chart itself with RenderedChart. One that only sets an option of cilium-config can move to extraConfig.';
  for (const path of paths) {
    draft.problems.push(
      draft.problemAt(path, `is known to the chart, not supported.${path === paths.at(-1) ? ` ${fix}` : ''}`),
    );
  }
}

/** Refuses each block that is null, as YAML reads a key with nothing under it, and takes it out of the values. */
export function refuseNullBlocks(draft: Draft, keys: readonly string[], map: JsonMap, parent: string[] = []): void {
  for (const [name, value] of Object.entries(map)) {
    const path = [...parent, name];
    const block = path.join('.');
    const below = keys.filter((key) => key.startsWith(`${block}.`));
    if (below.length === 0) continue;
    if (isMap(value)) refuseNullBlocks(draft, below, value, path);
    else if (value === null && !REMOVABLE.includes(block)) {
      draft.problems.push(
        draft.problemAt(path, 'is empty, which removes a block that the chart reads. Remove the key.'),
      );
      Reflect.deleteProperty(map, name);
    }
  }
}
