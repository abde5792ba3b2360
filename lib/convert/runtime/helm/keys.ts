/** Which keys a chart's values can have. */
import type { SettingProblem } from '../../../core/component';
import { suggest } from '../../../kube/errors';
import { entriesAt, listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import type { ChartDefinition } from './definition';

/** The dotted paths of the values that a chart declares or reads, and of those above them. */
export function knownKeys(chart: ChartDefinition): string[] {
  const below = (map: unknown, prefix: string): string[] =>
    entriesAt(map).flatMap(([key, value]) => [prefix + key, ...below(value, `${prefix}${key}.`)]);
  const conditions = listAt(chart.metadata, 'dependencies').flatMap(
    (one) => textAt(one, 'condition')?.split(',') ?? [],
  );
  const inner = (chart.subcharts ?? []).flatMap((one) =>
    ['', ...knownKeys(one)].map((key) => pathOf(one.metadata.name, key)),
  );
  const others = [...(chart.otherKeys ?? []), ...conditions.map((condition) => condition.trim())].flatMap((path) =>
    path.split('.').map((_, at, parts) => parts.slice(0, at + 1).join('.')),
  );
  return [...new Set([...below(chart.defaults, ''), ...others, ...inner])];
}

function openMaps(chart: ChartDefinition): string[] {
  const inner = (chart.subcharts ?? []).flatMap((one) => openMaps(one).map((path) => pathOf(one.metadata.name, path)));
  return ['global', 'tags', ...(chart.openMaps ?? []), ...inner];
}

function pathOf(parent: string, key: string): string {
  return parent && key ? `${parent}.${key}` : parent || key;
}

/** The given values that the chart neither declares nor reads. */
export function unknownKeys(chart: ChartDefinition, values: unknown): SettingProblem[] {
  if (entriesAt(values).length === 0) return [];
  const open = new Set(openMaps(chart));
  const known = knownKeys(chart);
  function visit(map: unknown, path: readonly string[]): SettingProblem[] {
    const parent = path.join('.');
    const entries = entriesAt(map).filter(([, value]) => value !== undefined);
    if (entries.length === 0 || open.has(parent)) return [];
    const prefix = parent && `${parent}.`;
    const choices = known.filter((one) => one.startsWith(prefix)).map((one) => one.slice(prefix.length));
    if (choices.length === 0 && parent) return [];
    return entries.flatMap(([key, value]) => {
      const setting = `values.${prefix}${key}`;
      if (!hasDefault(chart, [...path, key]) && hasDefault(chart, [...path, ...key.split('.')])) {
        return { setting, message: `"${key}" is one key with a dot in it. Write a map for each of its parts.` };
      }
      if (choices.includes(key) || open.has(prefix + key)) return visit(value, [...path, key]);
      const siblings = choices.filter((choice) => !choice.includes('.'));
      return { setting, message: `the chart has no such value. ${suggest(key, siblings)}` };
    });
  }
  return visit(values, []);
}

function hasDefault(chart: ChartDefinition, path: readonly string[]): boolean {
  const subchart = chart.subcharts?.find(({ metadata }) => metadata.name === path[0]);
  return valueAt(chart.defaults, path) !== undefined || (subchart !== undefined && hasDefault(subchart, path.slice(1)));
}
