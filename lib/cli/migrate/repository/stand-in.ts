/** A built-in component in place of a chart, where that gives the same pods and loses nothing. */
import type { ClusterProps } from '../../../core/cluster-props';
import { GroundworkError } from '../../../kube/errors';
import { textAt } from '../../../kube/fields';
import { renderAlone } from '../../../sources/values/alone';
import { versionsOf } from '../../../sources/values/version';
import { COMPONENT_NAMES, readerOf } from '../../readers';
import { statedProps } from '../program';
import type { ChartFolders } from './chart-folders';
import { compareObjects } from './comparison';
import type { Move } from './move';

/** Sets the move's stand-in, or notes why a component of the chart's name is none. */
export function tryStandIn(move: Move, charts: ChartFolders, cluster: ClusterProps): void {
  const { owner, chartObjects } = move.application;
  if (!owner?.release) return;
  const { values, releaseName: release, namespace } = owner.release;
  const { chart } = charts.of(owner.release.chart);
  if (!COMPONENT_NAMES.includes(chart.name)) return;
  const read = readerOf(chart.name);
  const { mapping } = read;
  const className = mapping.construct.name;
  try {
    const chartVersion = versionsOf(mapping.props) && textAt(chart.metadata, 'version');
    const given = read(values, { release, namespace, chartVersion, cluster });
    const { objects, hooks, facts } = renderAlone(mapping, given);
    const followed = chartObjects.map(({ json }) => json);
    const own = objects.filter(
      (object) => object.kind !== 'Namespace' || followed.some(({ kind }) => kind === object.kind),
    );
    const losses = compareObjects(followed, { objects: own, steps: hooks }).filter(
      (one) => one.restarts || !one.isOfMarks,
    );
    const cause = move.settings.substitute ? 'it has variables that only the cluster knows' : losses[0]?.text;
    if (cause) return rejectStandIn(move, className, cause);
    move.standIn = { className, id: given.id, props: statedProps(mapping, given.props, facts), facts };
  } catch (error) {
    if (!GroundworkError.is(error)) throw error;
    const { setting, message = '' } = error.problems[0] ?? {};
    rejectStandIn(
      move,
      className,
      [setting?.replace('--chart-', ''), message.split(/\.\s/)[0]].filter(Boolean).join(': '),
    );
  }
}

export function rejectStandIn(move: Move, className: string, cause: string): void {
  move.standIn = undefined;
  move.notes.push(`It is a RenderedChart, since with the component ${className}: ${cause.replace(/\.?$/, '.')}`);
}
