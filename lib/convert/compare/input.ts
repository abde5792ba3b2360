import { deepCopy, isList, isMap, setKey, valueAt, type JsonMap } from '../../kube/json';
import { ASSUMED_MINOR } from '../../kube/version';
import type { ChartContext } from '../../sources/helm/coded-chart';
import type { LoadedChart } from '../chart';
import { contextOf, type RenderOptions } from '../runtime/options';

/** All that one rendering is given. */
export interface Input extends Required<RenderOptions> {
  readonly values: JsonMap;
  /** What `lookup` finds, by its arguments joined with `|`. */
  readonly lookups: JsonMap;
}

/** An input, and where it is from: `the defaults`, a file, or `generated input 3`. */
export interface NamedInput {
  readonly name: string;
  readonly input: Input;
}

/** Whether a path leads into data of any shape, and not to a fact of the release or the cluster. */
export function isInData([root]: Path): boolean {
  return root === 'values' || root === 'lookups';
}

/** Within an input, such as `['values', 'ingress', 'hosts', 0]` or `['namespace']`. */
export type Path = readonly (string | number)[];

export interface Edit {
  readonly path: Path;
  readonly value: unknown;
}

export const DEFAULT_INPUT: Input = {
  releaseName: 'release-name',
  namespace: 'default',
  kubeVersion: `v1.${ASSUMED_MINOR}.0`,
  apiVersions: [],
  isUpgrade: false,
  values: {},
  lookups: {},
};

/** It notes the key of each `lookup` in `asked`. */
export function contextFor(input: Input, round: number = 0, asked?: Set<string>): ChartContext {
  const lookup = (...args: string[]): JsonMap => {
    asked?.add(args.join('|'));
    const found = valueAt(input.lookups, [args.join('|')]);
    return isMap(found) ? deepCopy(found) : {};
  };
  // `helm template` has no flag for the revision.
  return { ...contextOf(input), revision: 1, round, lookup };
}

/** A copy that shares what is unchanged. A list replaces its default whole, so an edit within one starts from that. */
export function edited(input: Input, edits: readonly Edit[], chart: LoadedChart): Input {
  function put(holder: unknown, { path, value }: Edit, depth: number): unknown {
    const key = path[depth];
    if (key === undefined) return value;
    if (typeof key === 'number') {
      const fallback = defaultAt(chart, path.slice(1, depth));
      const items = isList(holder) ? [...holder] : isList(fallback) ? [...fallback] : [];
      items[Math.min(key, items.length)] = put(items[key], { path, value }, depth + 1);
      return items;
    }
    const map = isMap(holder) ? { ...holder } : {};
    setKey(map, key, put(valueAt(map, [key]), { path, value }, depth + 1));
    return map;
  }
  return edits.reduce<Input>((result, edit) => {
    // A condition may test `.Values` as a whole, which no input can make anything but a map.
    if (edit.path.length === 1 && isInData(edit.path)) return result;
    if (edit.path[0] !== 'apiVersions') return put(result, edit, 0) as Input;
    const others = result.apiVersions.filter((api) => api !== edit.path[1]);
    return { ...result, apiVersions: edit.value ? [...others, String(edit.path[1])] : others };
  }, input);
}

export function defaultAt(chart: LoadedChart, path: Path): unknown {
  const subchart = chart.subcharts.find(({ name }) => name === path[0]);
  return valueAt(chart.defaults, path) ?? (subchart && defaultAt(subchart, path.slice(1)));
}
