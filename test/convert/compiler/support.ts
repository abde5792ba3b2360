import { chartOf, type LoadedChart } from '../../../lib/convert/chart';
import { definitionOf } from '../../../lib/convert/command/evaluate';
import { interpretedChart } from '../../../lib/convert/compare/interpreted';
import { compileChart, type CompileOptions } from '../../../lib/convert/compile';
import { formatFiles } from '../../../lib/convert/format';
import type { ChartDefinition } from '../../../lib/convert/runtime';
import { ChartRun } from '../../../lib/convert/runtime/helm/run';
import { Interpreter } from '../../../lib/convert/runtime/interpreter';
import { contextOf } from '../../../lib/convert/runtime/options';

export type Files = Record<string, string>;

export const HEAD = 'apiVersion: example.com/v1\nkind: Thing\nmetadata:\n  name: thing\n';

export function chartWith(files: Files): LoadedChart {
  const all = { 'Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.2.3\n', ...files };
  return chartOf(new Map(Object.entries(all).map(([path, text]) => [path, Buffer.from(text)])), 'shop');
}

/** The objects, or the reason for which they were refused. */
export function outcome(definition: ChartDefinition, values: object): unknown[] | string {
  try {
    return new ChartRun(definition, contextOf({ values })).objects().map(({ json }) => json);
  } catch (error) {
    return (error as Error).message;
  }
}

/** A chart both as code and as templates that the interpreter runs, which other tests hold against Helm. */
export async function converted(files: Files, options?: CompileOptions) {
  const chart = chartWith(files);
  const compiled = compileChart(chart, options);
  const [definition, templates] = [await definitionOf(compiled.files), interpretedChart(chart, new Interpreter())];
  return {
    ...compiled,
    definition,
    ours: (values: object = {}) => outcome(definition, values),
    theirs: (values: object = {}) => outcome(templates, values),
    text: async (path: string) => (await formatFiles(new Map([[path, compiled.files.get(path)!]]))).get(path)!,
  };
}
