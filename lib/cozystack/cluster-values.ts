/** Cozystack's cluster-wide settings, which every chart in a tenant reads. Four of them shape the tenant itself. */
import * as z from 'zod';
import { group, Quantity, show, type JsonMap } from '../kit';
import { fragment } from '../core/props';

export const OVERCOMMITTED = ['cpu', 'memory', 'ephemeral-storage'] as const;

/** A resource whose requests are a fraction of its limit. */
export type Overcommitted = (typeof OVERCOMMITTED)[number];

export function isOvercommitted(key: string): key is Overcommitted {
  return OVERCOMMITTED.some((name) => name === key);
}

export const OIDC_KEY = 'oidc-enabled';

export const RATIOS = {
  cpu: { key: 'cpu-allocation-ratio', prop: 'cpu', standard: 10 },
  memory: { key: 'memory-allocation-ratio', prop: 'memory', standard: 1 },
  'ephemeral-storage': { key: 'ephemeral-storage-allocation-ratio', prop: 'ephemeralStorage', standard: 40 },
} as const satisfies Record<Overcommitted, object>;

const ratio = z.number().positive().optional();
export const allocationRatios = group({
  /** For `cpu`. By default that of the tenant around it, or 10. */
  cpu: ratio,
  /** For `memory`. By default that of the tenant around it, or 1. */
  memory: ratio,
  /** For `ephemeral-storage`. By default that of the tenant around it, or 40. */
  ephemeralStorage: ratio,
});

function isUnset(value: unknown): boolean {
  return value === undefined || value === null || value === '';
}

/** A ratio as a plain number, or as the text of one. */
function parseRatio(value: unknown): Quantity | undefined {
  return Number(value) > 0 ? Quantity.parse(value) : undefined;
}

export const clusterValues = fragment<JsonMap>('settings of Cozystack').superRefine((values, context) => {
  const refuse = (key: string, expected: string): void =>
    context.addIssue({ code: 'custom', path: [key], message: `must be ${expected}, not ${show(values[key])}.` });
  for (const { key } of Object.values(RATIOS)) {
    if (!isUnset(values[key]) && !parseRatio(values[key])) refuse(key, 'a number above 0');
  }
  if (!isUnset(values[OIDC_KEY]) && typeof values[OIDC_KEY] !== 'string')
    refuse(OIDC_KEY, '"true" or "false" in quotes');
});

/** The settings that a tenant's props state. A typed prop wins over its key. */
export function statedValues(config: {
  clusterValues: JsonMap;
  oidc?: boolean;
  allocationRatios: z.output<typeof allocationRatios>;
}): JsonMap {
  const values = { ...config.clusterValues };
  if (config.oidc !== undefined) values[OIDC_KEY] = String(config.oidc);
  for (const { key, prop } of Object.values(RATIOS)) {
    if (config.allocationRatios[prop] !== undefined) values[key] = String(config.allocationRatios[prop]);
  }
  return values;
}

export function ratioIn(values: JsonMap, resource: Overcommitted): Quantity {
  const { key, standard } = RATIOS[resource];
  return parseRatio(values[key]) ?? Quantity.of(standard);
}

export function requestOf(key: Overcommitted, limit: string, ratio: Quantity): string {
  const share = Quantity.of(limit).dividedBy(ratio);
  // Helm prints its decimal quotient through a float, and the same text keeps a switched object unchanged.
  return key === 'cpu' ? String(Number(share.toDecimal(16, 'nearest'))) : share.toDecimal(0, 'down');
}

export function oidcIn(values: JsonMap): boolean {
  return values[OIDC_KEY] === 'true';
}
