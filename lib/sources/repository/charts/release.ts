import type { JsonMap } from '../../../kube/json';
import type { KubeObject } from '../../../kube/object';
import type { ChartAtHand } from './store';

/** A chart as an owner installs it. */
export interface ChartRelease {
  readonly chart: ChartAtHand;
  readonly releaseName: string;
  readonly namespace: string;
  /** All layers, merged. */
  readonly values: JsonMap;
  /** The APIs of other projects that the chart asks for and finds served. */
  readonly apis: readonly string[];
  /** What Helm gives, before the owner changes any of it or leaves it out. */
  readonly rendered: readonly KubeObject[];
}
