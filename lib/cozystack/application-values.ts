/** How an application's reader turns `_namespace`, `_cluster` and `--namespace` into its `tenant` and `namespace`. */
import { GroundworkError, isMap, setKey, show } from '../kit';
import { BadValue, readNamespace, type Draft, type Rows } from '../kit/values';
import { parseDocuments } from '../yaml/documents';
import { RATIOS } from './cluster-values';
import type { Module } from './tenancy';
import { PLATFORM_KEYS } from './values';

/** Rows for the keys of `_namespace` that a chart reads. The other keys, and those of `_cluster`, are let through. */
export function tenantKeys(...services: (Module | 'host')[]): Rows {
  const settingOf = (service: string): string => (service === 'host' ? 'tenant.host' : `tenant.modules.${service}`);
  return {
    ...PLATFORM_KEYS,
    _namespace: { ignored: 'the tenant passes it to every release' },
    ...Object.fromEntries(services.map((service) => [`_namespace.${service}`, settingOf(service)])),
  };
}

/** Rows for keys of `_cluster` that have no prop of their own. */
export function clusterKeys(...keys: string[]): Rows {
  const read = (value: unknown): unknown => (value === '' || value === null ? undefined : value);
  return Object.fromEntries(keys.map((key) => [`_cluster.${key}`, { to: `tenant.clusterValues.${key}`, read }]));
}

export const RATIO_KEYS: Rows = Object.fromEntries(
  Object.values(RATIOS).map(({ key, prop }) => [`_cluster.${key}`, `tenant.allocationRatios.${prop}`]),
);

/** The `finish` step of an application's reader. */
export function readApplication(draft: Draft): void {
  // Even a missing namespace is the flag's fault.
  draft.origins.set('namespace', '--namespace');
  readNamespace(draft);
}

/** Fills a setting with a map as it was given. `draft.set` would drop its nulls, which here mean something. */
export function setVerbatim(draft: Draft, setting: string, value: unknown, key: string): void {
  draft.set(setting, isMap(value) ? {} : value, key);
  const target = draft.get(setting);
  if (!isMap(value) || !isMap(target)) return;
  for (const [name, item] of Object.entries(value)) setKey(target, name, item);
}

/** Reads YAML that a chart takes inside a string. Nothing for an empty one. */
export function embeddedYaml(value: unknown): unknown {
  if (value === null) return undefined;
  if (typeof value !== 'string')
    throw new BadValue(`must be YAML inside a string, not ${show(value)}. Write "|" after the key.`);
  if (value.includes('{{')) throw new BadValue('holds a template, which is not run here. Write out what it gives.');
  try {
    return parseDocuments(value, 'its text')[0]?.value;
  } catch (error) {
    throw GroundworkError.is(error) ? new BadValue(error.message) : error;
  }
}
