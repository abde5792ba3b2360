/** A chart that is run from its syntax, without being compiled. */
import { chartsIn, type LoadedChart } from '../chart';
import type { ChartDefinition } from '../runtime/helm/definition';
import { compareRunOrder } from '../runtime/helm/run';
import type { Interpreter } from '../runtime/interpreter';
import type { TemplateFunction } from '../runtime/rendering';
import { isBlank, type Node } from '../template';

export interface Routine {
  readonly file: string;
  readonly body: readonly Node[];
}

/** The definition that counts for each name. */
export function helpersOf(chart: LoadedChart): Map<string, Routine> {
  const helpers = new Map<string, Routine>();
  const templates = chartsIn(chart).flatMap((one) => one.templates);
  for (const { name: file, definitions } of templates.sort((a, b) => compareRunOrder(a.name, b.name))) {
    for (const { name, body } of definitions)
      if (!isBlank(body) || !helpers.has(name)) helpers.set(name, { file, body });
  }
  return helpers;
}

export function interpretedChart(chart: LoadedChart, interpreter: Interpreter): ChartDefinition {
  const functionOf = ({ file, body }: Routine): TemplateFunction => {
    return (dot) => interpreter.run(body, dot, file);
  };
  const define = ({
    name,
    metadata,
    defaults,
    schema,
    files,
    crds,
    templates,
    subcharts,
  }: LoadedChart): ChartDefinition => ({
    metadata: { ...metadata, name },
    defaults,
    schema,
    files: Object.fromEntries(files),
    crds: Object.fromEntries(crds),
    templates: Object.fromEntries(templates.map(({ path, name: file, body }) => [path, functionOf({ file, body })])),
    subcharts: subcharts.map(define),
  });
  const helpers = [...helpersOf(chart)].map(([name, routine]) => [name, functionOf(routine)] as const);
  return { ...define(chart), helpers: Object.fromEntries(helpers) };
}
