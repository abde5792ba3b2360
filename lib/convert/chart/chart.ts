import type { JsonMap } from '../../kube/json';
import type { Template } from '../template';

/** A chart as Helm loads it, with its templates parsed. */
export interface LoadedChart {
  /** Its name, or its alias. Each alias of a subchart is a chart of its own. */
  readonly name: string;
  /** What Helm's names of its files start with: `shop`, or `shop/charts/db`. */
  readonly folder: string;
  /** Chart.yaml, with the alias as its `name`, and the dependencies of a requirements.yaml. */
  readonly metadata: JsonMap;
  /** values.yaml as text, for its comments, and parsed. */
  readonly valuesText: string;
  readonly defaults: JsonMap;
  readonly schema: JsonMap | undefined;
  /** Sorted by path. Of a library chart there are only those that start with `_`, as Helm skips the others. */
  readonly templates: readonly ChartTemplate[];
  /** What `.Files` holds, by path. That includes `crds/`, `ci/` and the licence. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** The objects of each file in `crds/`. */
  readonly crds: ReadonlyMap<string, readonly unknown[]>;
  readonly subcharts: readonly LoadedChart[];
  readonly isLibrary: boolean;
}

/** Its `name` is Helm's: `shop/charts/db/templates/service.yaml`. */
export interface ChartTemplate extends Template {
  /** Within its chart: `templates/service.yaml`. */
  readonly path: string;
}

/** A chart and all below it. */
export function chartsIn(chart: LoadedChart): LoadedChart[] {
  return [chart, ...chart.subcharts.flatMap(chartsIn)];
}
