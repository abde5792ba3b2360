/** The keys of the chart that change nothing here, or that we refuse. */
import { isDeepStrictEqual } from 'node:util';
import { deepCopy, isList, isMap, valueAt, type JsonMap } from '../../../../kit';
import { mergeValues, type Draft, type Row, type Rows } from '../../../../kit/values';
import { versions } from '../../versions';
import { leaves } from '../common';
import { OTHER_KEYS, REMOVED_KEYS } from './other-keys';

const keysOf = (block: string, names: string): string[] => names.split(' ').map((name) => `${block}.${name}`);

/** The switches of features that we lack, with the keys that count only while one is on. */
const OFF: Readonly<Record<string, readonly string[]>> = {
  'alibabacloud.enabled': ['operator.image.alibabacloudDigest'],
  'authentication.mutual.spire.enabled': keysOf('authentication.mutual', 'spire connectTimeout port'),
  'azure.enabled': [
    ...keysOf(
      'azure',
      'clientID clientSecret resourceGroup subscriptionID tenantID usePrimaryAddress userAssignedIdentityID',
    ),
    'operator.image.azureDigest',
  ],
  'clustermesh.config.enabled': keysOf('clustermesh.config', 'clusters domain'),
  'clustermesh.mcsapi.corednsAutoConfigure.enabled': [
    'clustermesh.mcsapi.corednsAutoConfigure',
    'serviceAccounts.corednsMCSAPI',
  ],
  'clustermesh.useAPIServer': [
    'clustermesh.apiserver',
    ...keysOf('serviceAccounts', 'clustermeshApiserver clustermeshcertgen'),
  ],
  'etcd.enabled': keysOf('etcd', 'endpoints ssl'),
  'gke.enabled': ['gke.disableDefaultSnat'],
  'monitor.enabled': keysOf('monitor', 'eventTypes resources'),
  'nodeinit.enabled': ['nodeinit', 'serviceAccounts.nodeinit'],
  'preflight.enabled': ['preflight', 'serviceAccounts.preflight'],
  'resourceQuotas.enabled': keysOf('resourceQuotas', 'cilium operator'),
  'standaloneDnsProxy.enabled': ['standaloneDnsProxy'],
  'tls.caBundle.enabled': keysOf('tls.caBundle', 'content key name useSecret'),
};

const OTHER_ENCRYPTION = ['encryption.ipsec', 'encryption.ztunnel', 'serviceAccounts.ztunnel'];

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

export const INERT_KEYS: Rows = Object.fromEntries<Row>([
  ...Object.entries(OFF).flatMap(([key, blocks]) => [
    [key, { ignored: 'it may only be false' }] as const,
    ...blocks.map((block) => [block, { ignored: `it counts only with ${key}` }] as const),
  ]),
  ...OTHER_ENCRYPTION.map((block) => [block, { ignored: 'it counts only with its encryption.type' }] as const),
]);

export function unsupportedKeys(): Rows {
  return Object.fromEntries<Row>([
    ...OTHER_KEYS.flatMap(([feature, defaults]) => {
      const row = { finishes: [], versions: feature && versions.having(feature) };
      return Object.keys(defaults).map((key) => [key, row] as const);
    }),
    ...REMOVED_KEYS.map((key) => [key, { finishes: [] }] as const),
  ]);
}

function isBlank(value: unknown): boolean {
  return isList(value) || isMap(value) ? Object.keys(value).length === 0 : value === null || value === '';
}

/** Whether a value leaves the chart as it is. A null that removes a default does not. */
function restates(value: unknown, standard: unknown): boolean {
  if (isBlank(standard)) return isBlank(value);
  const merged = isMap(value) && isMap(standard) ? mergeValues(standard, value) : value;
  return isDeepStrictEqual(deepCopy(merged), deepCopy(standard));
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
    ...OTHER_KEYS.flatMap(([, defaults]) => Object.entries(defaults))
      .filter(([key, standard]) => given(key) && !restates(draft.value(key), standard))
      .map(([key]) => key),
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
