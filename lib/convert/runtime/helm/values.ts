/** Which subcharts are on, and the values that each sees. Helm's quirks are kept, since charts are written to them. */
import { listAt, textAt } from '../../../kube/fields';
import { isMap, valueAt, type JsonMap } from '../../../kube/json';
import { deepCopy } from '../functions/maps';
import { asMap, entryOf, refuse, setEntry } from '../go/values';
import type { ChartDefinition } from './definition';

/** A chart with only the subcharts that are on, and with what it imports from them among its defaults. */
export interface ActiveChart {
  readonly definition: ChartDefinition;
  readonly name: string;
  readonly defaults: JsonMap;
  /** The entries of Chart.yaml. Without the key, Helm skips a step that changes how nulls work. */
  readonly dependencies: readonly unknown[] | undefined;
  readonly subcharts: readonly ActiveChart[];
}

export function resolveValues(definition: ChartDefinition, given: JsonMap): { chart: ActiveChart; values: JsonMap } {
  const chart = withImports(withoutDisabled(whole(definition), given, []));
  return { chart, values: coalesce(chart, deepCopy(given), false) };
}

function whole(definition: ChartDefinition): ActiveChart {
  const { metadata, defaults, subcharts = [] } = definition;
  const dependencies = metadata.dependencies ? listAt(metadata, 'dependencies') : undefined;
  return { definition, name: metadata.name, defaults: asMap(defaults), dependencies, subcharts: subcharts.map(whole) };
}

function nameOf(dependency: unknown): string {
  return textAt(dependency, 'alias') || (textAt(dependency, 'name') ?? '');
}

function withoutDisabled(chart: ActiveChart, given: JsonMap, path: readonly string[]): ActiveChart {
  if (!chart.dependencies) return chart;
  const values = coalesce(chart, deepCopy(given), false);
  const isOn = (dependency: unknown): boolean => {
    const conditions = textAt(dependency, 'condition')?.trim().split(',') ?? [];
    const decided = conditions
      .map((one) => valueAt(values, [...path, ...one.split('.')]))
      .find((one) => typeof one === 'boolean');
    const tags = listAt(dependency, 'tags').map((tag) => valueAt(values, ['tags', String(tag)]));
    return decided ?? (tags.includes(true) || !tags.includes(false));
  };
  const off = chart.dependencies.filter((dependency) => !isOn(dependency)).map(nameOf);
  const dependencies = chart.dependencies.filter((dependency) => !off.includes(nameOf(dependency)));
  return {
    ...chart,
    dependencies: dependencies.length > 0 ? dependencies : undefined,
    subcharts: chart.subcharts
      .filter(({ name }) => !off.includes(name))
      .map((subchart) => withoutDisabled(subchart, values, [...path, subchart.name])),
  };
}

function withImports(outer: ActiveChart): ActiveChart {
  const chart = { ...outer, subcharts: outer.subcharts.map(withImports) };
  if (!chart.dependencies) return chart;
  const values = coalesce(chart, {}, true);
  const imported: JsonMap = {};
  for (const dependency of chart.dependencies) {
    for (const entry of listAt(dependency, 'import-values')) {
      const [child, parent] =
        typeof entry === 'string' ? [`exports.${entry}`, '.'] : [textAt(entry, 'child'), textAt(entry, 'parent')];
      const table = valueAt(values, `${nameOf(dependency)}.${child}`.split('.'));
      const path = parent?.split('.').filter(Boolean) ?? [];
      if (isMap(table))
        fill(
          imported,
          path.reduceRight((inner, key) => ({ [key]: inner }), deepCopy(table)),
          true,
        );
    }
  }
  return { ...chart, defaults: fill(values, imported, true) };
}

/** Puts a chart's defaults under the values. Unless `keepsNulls`, a null removes the default and itself. */
function coalesce(chart: ActiveChart, values: JsonMap, keepsNulls: boolean): JsonMap {
  const isSubchart = (key: string): boolean => chart.subcharts.some(({ name }) => name === key);
  fill(values, deepCopy(chart.defaults), keepsNulls, isSubchart);
  for (const subchart of chart.subcharts) {
    const given = entryOf(values, subchart.name);
    const own = given === undefined ? {} : given;
    if (!isMap(own)) refuse(`the values of the subchart ${subchart.name} must be a map`);
    passGlobals(values, own);
    setEntry(values, subchart.name, coalesce(subchart, own, keepsNulls));
  }
  return values;
}

function fill(values: JsonMap, defaults: JsonMap, keepsNulls: boolean, isSubchart?: (key: string) => boolean): JsonMap {
  for (const [key, fallback] of Object.entries(defaults)) {
    const own = entryOf(values, key);
    if (own === undefined) setEntry(values, key, fallback);
    else if (own === null && !keepsNulls) Reflect.deleteProperty(values, key);
    else if (isMap(own) && isMap(fallback)) fill(own, fallback, keepsNulls || (isSubchart?.(key) ?? false));
  }
  return values;
}

function passGlobals({ global: outer = {} }: JsonMap, subchart: JsonMap): void {
  const { global: inner = {} } = subchart;
  if (!isMap(outer) || !isMap(inner)) return;
  for (const [key, value] of Object.entries(outer)) {
    const own = entryOf(inner, key);
    if (own !== undefined && isMap(own) !== isMap(value)) continue;
    setEntry(inner, key, isMap(value) ? fill({ ...value }, asMap(own), true) : value);
  }
  subchart.global = inner;
}
