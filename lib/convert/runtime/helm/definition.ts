import { isMap, type JsonMap } from '../../../kube/json';
import type { TemplateFunction } from '../rendering';

/** A chart as code. `groundwork convert` writes one for each chart and subchart. */
export interface ChartDefinition {
  /** What Chart.yaml held. A subchart's `name` is its alias, if it has one. */
  readonly metadata: { readonly name: string } & Readonly<JsonMap>;
  /** What values.yaml held. */
  readonly defaults: object;
  /** What values.schema.json held. */
  readonly schema?: object;
  /** The dotted paths of values that the chart reads or declares, and has no default for. */
  readonly otherKeys?: readonly string[];
  /** The dotted paths of maps that take any key. The empty path is the root. */
  readonly openMaps?: readonly string[];
  /** What `.Files` holds, by path. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** The objects of each file of `crds/`, by path. */
  readonly crds?: Readonly<Record<string, readonly unknown[]>>;
  /** By path. Each takes the chart's `Context`, and returns an object, YAML text, nothing, or a list of those. */
  readonly templates: Readonly<Record<string, TemplateFunction>>;
  /** What `tpl` and `include` can call by name. */
  readonly helpers?: Readonly<Record<string, TemplateFunction>>;
  readonly subcharts?: readonly ChartDefinition[];
  /** Whether some template of the chart or its subcharts can be a `pre-install` or `pre-upgrade` hook. */
  readonly hasPreHooks?: boolean;
  /** A digest of the Secrets that the chart gave without values. While the code gives the same, they may be in clear. */
  readonly defaultSecrets?: string;
}

export function isDefinition(value: unknown): value is ChartDefinition {
  return isMap(value) && isMap(value.metadata) && isMap(value.templates);
}

/** A chart and all below it. */
export function definitionsIn(chart: ChartDefinition): ChartDefinition[] {
  return [chart, ...(chart.subcharts ?? []).flatMap(definitionsIn)];
}
