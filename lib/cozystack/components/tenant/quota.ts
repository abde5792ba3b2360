import type { Construct } from 'constructs';
import type * as z from 'zod';
import { labelKey, Manifest, quantities, Quantity, show, suggest } from '../../../kit';
import type { LimitRange, ResourceQuota } from '../../../kube/k8s';
import { isOvercommitted, OVERCOMMITTED, requestOf, type Overcommitted } from '../../cluster-values';

const COUNTED = [
  'pods',
  'services',
  'services.loadbalancers',
  'services.nodeports',
  'configmaps',
  'secrets',
  'persistentvolumeclaims',
  'replicationcontrollers',
  'resourcequotas',
] as const;
const NAMED = [...OVERCOMMITTED, 'storage', ...COUNTED] as const;

type QuotaKey = (typeof NAMED)[number] | `hugepages-${string}` | `${string}/${string}`;

/** How a key turns into entries of the ResourceQuota. */
type Form = 'requested' | 'counted' | 'extended';

function formOf(key: string): Form | undefined {
  if (key === 'storage' || Quantity.parse(/^hugepages-(\d.*)$/.exec(key)?.[1])) return 'requested';
  if (COUNTED.some((name) => name === key)) return 'counted';
  if (!key.includes('/') || !labelKey.safeParse(key).success) return undefined;
  return /^(count|.+\.storageclass\.storage\.k8s\.io)\//.test(key) ? 'counted' : 'extended';
}

function faultOf(key: string, value: string): string | undefined {
  const form = formOf(key);
  if (!form && !isOvercommitted(key)) {
    return `is not a resource that a quota can limit. ${suggest(key.replace(/^(requests|limits)\./, ''), NAMED)}`;
  }
  const amount = Quantity.parse(value)?.toDecimal();
  if (amount === undefined) return `must be a quantity such as "500m" or "64Gi", not ${show(value)}.`;
  const whole = form === 'counted' || form === 'extended';
  return whole && amount.includes('.') ? `must be a whole number, not ${show(value)}.` : undefined;
}

export const quota: z.ZodType<Record<string, string>, { [Key in QuotaKey]?: string | number }> = quantities.superRefine(
  (amounts, context) => {
    for (const [key, value] of Object.entries(amounts)) {
      const message = faultOf(key, value);
      if (message) context.addIssue({ code: 'custom', path: [key], message });
    }
  },
);

export function resourceQuota(
  scope: Construct,
  namespace: string,
  amounts: Record<string, string>,
  ratioOf: (key: Overcommitted) => Quantity,
): Manifest<ResourceQuota> {
  const hard: Record<string, string> = {};
  for (const [key, amount] of Object.entries(amounts)) {
    const form = formOf(key);
    if (form === 'counted') {
      hard[key] = amount;
      continue;
    }
    if (form !== 'requested') hard[`limits.${key}`] = amount;
    hard[`requests.${key}`] = isOvercommitted(key) ? requestOf(key, amount, ratioOf(key)) : amount;
  }
  const metadata = { name: 'tenant-quota', namespace };
  return new Manifest<ResourceQuota>(scope, { apiVersion: 'v1', kind: 'ResourceQuota', metadata, spec: { hard } });
}

const DEFAULT_LIMITS = { cpu: '250m', memory: '128Mi', 'ephemeral-storage': '2Gi' };
const DEFAULT_REQUESTS = { cpu: '25m', memory: '128Mi', 'ephemeral-storage': '50Mi' };

/** Defaults for containers: under a quota, a pod that states no resources would be rejected. Nothing if none is needed. */
export function limitRange(
  scope: Construct,
  namespace: string,
  resources: readonly string[] = OVERCOMMITTED,
): Manifest<LimitRange> | undefined {
  const pick = (amounts: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(amounts).filter(([name]) => resources.includes(name)));
  if (!resources.some(isOvercommitted)) return undefined;
  return new Manifest<LimitRange>(scope, {
    apiVersion: 'v1',
    kind: 'LimitRange',
    metadata: { name: 'tenant-range-limits', namespace },
    spec: { limits: [{ type: 'Container', default: pick(DEFAULT_LIMITS), defaultRequest: pick(DEFAULT_REQUESTS) }] },
  });
}
