/** Where each chart goes in the folder. */
import type { LoadedChart } from '../chart';
import { claimPath } from '../code/names';
import { exportedType } from '../code/references';
import { ValueNode } from '../values/node';

export interface ChartModule {
  readonly chart: LoadedChart;
  /** Empty, or ending in a slash: `charts/db/`. */
  readonly folder: string;
  /** Its `.Values`, which is a key of its parent's. */
  readonly values: ValueNode;
  /** The reference to the type of its templates' dot. */
  readonly contextType: string;
  readonly parent: ChartModule | undefined;
}

/** A chart and all below it, parents first. */
export function modulesOf(chart: LoadedChart, folder = '', parent?: ChartModule): ChartModule[] {
  const values = parent?.values.key(chart.name) ?? new ValueNode('');
  const module = { chart, folder, values, parent, contextType: exportedType(`${folder}values`, 'Chart') };
  values.folder = folder;
  // All charts see the same `global`.
  values.keys.set('global', (parent?.values ?? values).key('global'));
  const taken = new Set<string>();
  const below = chart.subcharts.flatMap((one) =>
    modulesOf(one, `${folder}charts/${claimPath(taken, one.name)}/`, module),
  );
  return [module, ...below];
}

/** The chart whose dot a template of this one most likely gets: a library has none of its own. */
export function userOf(module: ChartModule): ChartModule {
  return module.chart.isLibrary && module.parent ? userOf(module.parent) : module;
}
