/** Flux appends the digest of an OCIRepository's artifact to its chart's version. Only the cluster shows that. */
import { entriesAt, textAt } from '../../../kube/fields';
import { when } from '../../../kube/json';
import { describeObject, podTemplateOf } from '../../../kube/object';
import { rollsPods } from '../../../review/diff/restarts';
import { some } from '../../../sources/helm/unstable';
import type { Followed } from '../../../sources/repository';
import type { Application } from './applications';
import type { ChartFolders } from './chart-folders';

const GATE = 'DisableChartDigestTracking=true';

/** Whether helm-controller runs without the gate that turns this off, as far as the repository shows. */
export function tracksDigests({ objects }: Followed): boolean {
  const settings = objects.filter(({ json }) => ['Deployment', 'FluxInstance', 'HelmRelease'].includes(json.kind));
  return !settings.some(({ json }) => JSON.stringify(json.spec ?? {}).includes(GATE));
}

export function digestNotes({ owner, chartObjects }: Application, charts: ChartFolders): string[] {
  if (!owner?.release || textAt(owner.json, 'spec', 'chartRef', 'kind') !== 'OCIRepository') return [];
  const { name, metadata } = charts.of(owner.release.chart).chart;
  const chart = `${name}-${textAt(metadata, 'version')}`;
  const labelled = chartObjects
    .map(({ json }) => json)
    .filter(rollsPods)
    .filter((json) => entriesAt(podTemplateOf(json), 'metadata', 'labels').some(([, value]) => value === chart));
  return when(
    labelled.length > 0,
    `Flux appends the artifact's digest to the label ${chart}, so the switch restarts ${some(labelled.map(describeObject))} once. The handover's script asks first.`,
  );
}
