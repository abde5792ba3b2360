/** The props of a chart, be it rendered by Helm or converted to code. */
import * as z from 'zod';
import { dnsLabel, dnsName, group, mapOf, text } from '../../core/props';
import { isList, isMap } from '../../kube/json';
import { isKubeObject, type KubeObject } from '../../kube/object';
import { loadedProps } from '../files/props';

function isJson(value: unknown): boolean {
  if (isList(value) || isMap(value)) return Object.values(value).every((item) => item === undefined || isJson(item));
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

const json = z.custom<unknown>(isJson, {
  params: { expected: 'text, a number, true, false, null, or a list or a map of those' },
});

const liveObject = z.custom<KubeObject>((value) => isKubeObject(value) && isJson(value), {
  params: { expected: 'an object with an apiVersion, a kind and a metadata.name' },
});

export const chartFields = {
  /** The namespace to install into. */
  namespace: dnsLabel,
  /** What the chart sees as `.Release.Name`, which starts most objects' names. By default the name of the release's folder. */
  releaseName: dnsLabel.optional(),
  /** The chart's values. `null` removes a default, as in Helm. */
  values: mapOf(json).default({}),
  /**
   * Whether the release is in the cluster already: `false` gives the objects and hooks of `helm install`, and `true`
   * those of `helm upgrade`. Synthesis asks for it if the chart depends on it.
   */
  installed: z.boolean().optional(),
  /** The objects that the chart's `lookup` is to find, or `[]` for none. Synthesis asks for it if the chart calls that. */
  lookups: z.array(liveObject).readonly().optional(),
  /** More APIs that the chart is to find served, such as `route.openshift.io/v1` or `route.openshift.io/v1/Route`. */
  apiVersions: z
    .array(text('an API such as "example.org/v1" or "example.org/v1/Widget"', /^[\w.-]+(?:\/\w+){1,2}$/))
    .default([]),
  /** Secrets in `namespace` that the chart's own Jobs or operator make, so that the checks do not miss them. */
  createsSecrets: z.array(dnsName).default([]),
  /**
   * Secrets that the chart would generate anew, and that are in the cluster already. They are left out with their
   * checksums, and with `installed: true` their CA bundles too. The chart's `lookup` finds a stand-in for each.
   */
  existingSecrets: z.array(dnsName).default([]),
  /** Warnings that you have looked into: `values`, for those that the chart does not read. */
  silence: z
    .array(
      z.custom<'values'>((entry) => entry === 'values', {
        params: { expected: `'values' (for 'lookup' state lookups: [], and for 'hooks' state installed)` },
      }),
    )
    .default([]),
  ...loadedProps,
};

export const chartProps = group(chartFields);

export interface ChartProps extends z.input<typeof chartProps> {}
export type ChartConfig = z.output<typeof chartProps>;
