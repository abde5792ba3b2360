/** The schemas that props are built from. Each states a setting's type, constraint and default in one place. */
import * as z from 'zod';
import type { Affinity, Toleration } from '../kube/k8s';
import { isAddress, isCidr } from '../kube/address';
import { isMap } from '../kube/json';
import { DNS_LABEL, LABEL_NAME, SUBDOMAIN } from '../kube/name-patterns';
import { QUANTITY_PATTERN } from '../kube/schema';
import { Version } from '../kube/version';
import { containers } from './shape';

/**
 * Named settings; any other key is refused. Nest one with `.prefault({})`. The explicit return type is what keeps the
 * fields' comments in the emitted declarations.
 */
export function group<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape);
}

/** Text that passes a test. `expected` completes the sentence "must be ...". */
export function text(expected: string, test: RegExp | ((value: string) => boolean)): z.ZodString {
  const passes = typeof test === 'function' ? test : (value: string): boolean => test.test(value);
  return z.string().refine(passes, { params: { expected }, abort: true });
}

/** A piece of a Kubernetes object, passed through. The schema check reads its fields in the final object. */
export function fragment<T extends object>(typeName: string): z.ZodType<T, T> {
  const schema = z.custom<T>(isMap, { params: { expected: `a map (${typeName})` } });
  containers.set(schema, { fragment: typeName });
  return schema;
}

/** A map with keys of the user's choice. Unlike `z.record` it keeps a key named `__proto__`. */
export function mapOf<Value extends z.ZodType>(
  values: Value,
  keys: z.ZodType<string, string> = z.string(),
): z.ZodType<Record<string, z.output<Value>>, Record<string, z.input<Value>>> {
  const map = z.custom<Record<string, z.input<Value>>>(isMap, { params: { expected: 'a map' } });
  containers.set(map, { values });
  return map
    .transform((record) => new Map(Object.entries(record).filter(([, value]) => value !== undefined)))
    .pipe(z.map(keys, values))
    .transform((entries) => Object.fromEntries(entries));
}

export const dnsLabel = text(
  'a name of at most 63 lower-case letters, digits and inner dashes',
  new RegExp(`^(?=.{1,63}$)${DNS_LABEL}$`),
);
export const dnsName = text(
  'a name of at most 253 lower-case letters, digits, inner dashes and dots',
  new RegExp(`^(?=.{1,253}$)${SUBDOMAIN}$`),
);
export const labelKey = text(
  'a key such as "example.org/team", with at most 63 characters after the slash',
  new RegExp(`^(?:${SUBDOMAIN}/)?${LABEL_NAME}$`),
);
export const labelValue = text(
  'a label value of at most 63 letters, digits and inner dashes, dots or underscores',
  new RegExp(`^(?:${LABEL_NAME})?$`),
);
export const labels = mapOf(labelValue, labelKey);
export const annotations = mapOf(z.string(), labelKey);

export const port = z.int().min(1).max(65535);
export const count = z.int().min(0);
export const ipAddress = text('an IP address', isAddress);
export const cidr = text('an address range such as "10.244.0.0/16"', isCidr);
export const absolutePath = text('an absolute path', /^\//);
/** A duration as Go programs read it. */
export const duration = text(
  'a duration such as "15s" or "1h30m"',
  /^(?:0|(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[nuµm]?s|m|h))+)$/,
);
export const version = text('a version such as "v1.33.4"', (value) => Version.parse(value) !== undefined);

/** An amount such as `2`, `'500m'` or `'64Gi'`. It becomes text. */
export const quantity = z
  .union([text('a quantity such as "500m" or "64Gi"', new RegExp(`(?!-)${QUANTITY_PATTERN}`)), z.number().min(0)])
  .transform(String);

/** Amounts by the name of a resource. */
export const quantities = mapOf(quantity);

export const resources = group({
  /** What the scheduler reserves. */
  requests: quantities.optional(),
  /** What the container may use at most. */
  limits: quantities.optional(),
});

export const pullPolicy = z.enum(['Always', 'IfNotPresent', 'Never']);
export const serviceType = z.enum(['ClusterIP', 'NodePort', 'LoadBalancer']);
export const affinity = fragment<Affinity>('Affinity');
export const tolerations = z.array(fragment<Toleration>('Toleration'));

/** Where a workload's pods may run. Spread it into the workload's group, and pass that group as its `overrides`. */
export const scheduling = {
  /** Taints that the pods tolerate, in place of the default ones. */
  tolerations: tolerations.optional(),
  /** Labels that a node must have, in place of the default ones. */
  nodeSelector: labels.optional(),
};

/** What every workload takes. */
export const workload = {
  /** Requests and limits of the main container, in place of the default ones. */
  resources: resources.optional(),
  ...scheduling,
};
