import { isMap, unlessEmpty, valuesReader } from '../../../kit';
import { same, under, type Draft } from '../../../kit/values';
import { OIDC_KEY, RATIOS } from '../../cluster-values';
import { MODULES } from '../../tenancy';
import { PREFIX, ROOT } from '../../tenant-names';
import { COZYSTACK_PACKAGING } from '../../installation';
import { tenantProps, type TenantProps } from './props';
import { Tenant } from './tenant';

function readRelease(draft: Draft): void {
  const { release = '', namespace = ROOT } = draft.options;
  if (release.startsWith(PREFIX) && release !== PREFIX) draft.id = release.slice(PREFIX.length);
  else draft.refuse('--release', `must be "${PREFIX}" and the tenant's name, such as "tenant-acme", not "${release}".`);
  if (namespace !== ROOT) draft.set('parent.namespace', namespace, '--namespace');
}

/** Moves keys of `_cluster` to their typed props, where these write back the very same text. */
function liftClusterValues(draft: Draft): void {
  const values = draft.get('clusterValues');
  if (!isMap(values)) return;
  const lifted = new Set<string>();
  const lift = (key: string, setting: string, value: boolean | number): void => {
    if (String(value) !== values[key]) return;
    draft.set(setting, value, `_cluster.${key}`);
    lifted.add(key);
  };
  lift(OIDC_KEY, 'oidc', values[OIDC_KEY] === 'true');
  for (const { key, prop } of Object.values(RATIOS)) {
    const ratio = Number(values[key]);
    if (ratio > 0 && ratio < Infinity) lift(key, `allocationRatios.${prop}`, ratio);
  }
  const rest = unlessEmpty(Object.fromEntries(Object.entries(values).filter(([key]) => !lifted.has(key))));
  if (rest) draft.props.clusterValues = rest;
  else delete draft.props.clusterValues;
}

/** Reads the values of Cozystack's tenant chart. The release is `tenant-<name>`, and its namespace is the parent's. */
export const readTenantValues = valuesReader<TenantProps>({
  name: 'tenant',
  construct: Tenant,
  packaging: COZYSTACK_PACKAGING,
  props: tenantProps,
  keys: {
    ...same('host', 'isolated'),
    ...Object.fromEntries(MODULES.map((name) => [name, `modules.${name}`])),
    resourceQuotas: 'quota',
    _cluster: 'clusterValues',
    '_namespace.host': 'parent.host',
    ...under('_namespace', 'parent.modules', same(...MODULES)),
  },
  finish: (draft) => {
    readRelease(draft);
    liftClusterValues(draft);
    // The chart takes both for granted.
    draft.facts.provides = [...new Set([...(draft.options.cluster?.provides ?? []), 'cozystack', 'cilium'])];
  },
});
