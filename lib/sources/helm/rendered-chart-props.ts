import * as z from 'zod';
import { dnsLabel, dnsName, group, mapOf, text } from '../../core/props';
import { loadedProps } from '../files/props';
import { isList, isMap } from '../../kube/json';

function isJson(value: unknown): boolean {
  if (isList(value) || isMap(value)) return Object.values(value).every((item) => item === undefined || isJson(item));
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

const json = z.custom<unknown>(isJson, {
  params: { expected: 'text, a number, true, false, null, or a list or a map of those' },
});

export const renderedChartProps = group({
  /** The chart's folder or `.tgz`, from where the program runs. `groundwork vendor` fetches one. */
  path: text('the path of a folder or a .tgz in the project (groundwork vendor fetches a chart)', /^(?![a-z]+:\/\/)./i),
  /** The namespace to install into. */
  namespace: dnsLabel,
  /** What the chart sees as `.Release.Name`, which starts most objects' names. By default the name of the release's folder. */
  releaseName: dnsLabel.optional(),
  /** The chart's values. `null` removes a default, as in Helm. */
  values: mapOf(json).default({}),
  /** More APIs that the chart is to find served, such as `route.openshift.io/v1` or `route.openshift.io/v1/Route`. */
  apiVersions: z
    .array(text('an API such as "example.org/v1" or "example.org/v1/Widget"', /^[\w.-]+(?:\/\w+){1,2}$/))
    .default([]),
  /** Secrets in `namespace` that the chart's own Jobs or operator make, so that the checks do not miss them. */
  createsSecrets: z.array(dnsName).default([]),
  /** Warnings that you have looked into: of `lookup`, of values that are not read, and of hooks meant for upgrades. */
  silence: z.array(z.enum(['lookup', 'values', 'hooks'])).default([]),
  ...loadedProps,
});

export interface RenderedChartProps extends z.input<typeof renderedChartProps> {}
export type RenderedChartConfig = z.output<typeof renderedChartProps>;
