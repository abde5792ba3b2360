/** How Cozystack's applications size a container: limits from a preset, and requests that are a share of them. */
import * as z from 'zod';
import { isMap, props as p, type JsonMap } from '../kit';
import { BadValue, type Rows } from '../kit/values';
import type { ResourceRequirements } from '../kube/k8s';
import { isOvercommitted, ratioIn, requestOf } from './cluster-values';

const NAMES = ['nano', 'micro', 'small', 'medium', 'large', 'xlarge', '2xlarge'] as const;
type Preset = (typeof NAMES)[number];

const PRESETS: Record<Preset, { cpu: string; memory: string }> = {
  nano: { cpu: '250m', memory: '128Mi' },
  micro: { cpu: '500m', memory: '256Mi' },
  small: { cpu: '1', memory: '512Mi' },
  medium: { cpu: '1', memory: '1Gi' },
  large: { cpu: '2', memory: '2Gi' },
  xlarge: { cpu: '4', memory: '4Gi' },
  '2xlarge': { cpu: '8', memory: '8Gi' },
};

const preset = z.enum(NAMES);

/** Spread `sizing` into a workload's group, beside `preset: presetOr(...)`. */
export const sizing = {
  /** `limits` are laid over the preset. A request that is not given is its limit, divided by the allocation ratio. */
  resources: p.resources.optional(),
};

export function presetOr(standard: Preset): z.ZodDefault<typeof preset> {
  return preset.default(standard);
}

export interface Sized {
  readonly preset: Preset;
  readonly resources?: z.output<typeof p.resources>;
}

export function resourcesOf({ preset, resources }: Sized, clusterValues: JsonMap): ResourceRequirements {
  const limits = { ...PRESETS[preset], 'ephemeral-storage': '2Gi', ...resources?.limits };
  const shares = Object.entries(limits).map(
    ([key, limit]) => [key, isOvercommitted(key) ? requestOf(key, limit, ratioIn(clusterValues, key)) : limit] as const,
  );
  return { limits, requests: { ...Object.fromEntries(shares), ...resources?.requests } };
}

function flatLimits(value: unknown): unknown {
  const nested = isMap(value) && ['limits', 'requests'].find((key) => key in value);
  if (!nested) return value;
  throw new BadValue(
    `is a flat map of limits, such as "cpu: 2", and cannot hold "${nested}". Requests follow from it.`,
  );
}

/** The rows of a workload's size, for `under`. */
export const SIZING_KEYS: Rows = { resourcesPreset: 'preset', resources: { to: 'resources.limits', read: flatLimits } };
