import { listAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { typeOf, type KubeObject } from '../../../kube/object';
import { APPLICATION } from '../../../kube/well-known';
import { cascades } from '../deliveries';
import type { Finding, Risk } from './risk';

/** A `HelmChart`'s Application has no finalizer, which would also delete the chart's CRDs and Namespaces. */
export const orphanedCharts: Risk = {
  id: 'orphaned-chart',
  needsPruning: true,
  title: 'Charts whose objects keep running',
  advice: ['List them with argocd app resources NAME before you deliver this, and delete those that should go.'],
  find: ({ removed }) =>
    removed
      .filter((object) => typeOf(object) === APPLICATION && installsChart(object) && !cascades(object))
      .map((object): Finding => [object, "Argo CD leaves the chart's objects running, and nothing manages them"]),
};

function installsChart({ spec }: KubeObject): boolean {
  const sources = [valueAt(spec, ['source']), ...listAt(spec, 'sources')];
  return sources.some((source) => (valueAt(source, ['chart']) ?? valueAt(source, ['helm'])) !== undefined);
}
