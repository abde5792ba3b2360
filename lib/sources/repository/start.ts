/** The file or folder at which the reading starts. */
import { posix } from 'node:path';
import { GroundworkError } from '../../kube/errors';
import { SourceDocument } from '../../yaml/documents';
import { objectsIn } from '../../yaml/manifests';
import { renderRelease } from './charts/render';
import type { Context, Expansion } from './expansion';
import { listing } from './flux/kustomization';
import { withoutIgnored } from './flux/sources';
import { KUSTOMIZATION_FILES, kustomizationOf } from './kustomize/gather';
import { buildWithCharts } from './kustomize/helm-charts';
import { withNamespace } from './namespaces';
import { fileAt, isFolder } from './tree';

export async function expandStart(context: Context, where: string): Promise<Expansion> {
  const { repository: tree, start } = context;
  const entry = tree.at(start);
  if (!entry)
    throw new GroundworkError({ where, message: 'is not there. Name the folder at which Flux or Argo CD starts.' });
  if (!isFolder(entry) && !KUSTOMIZATION_FILES.includes(posix.basename(start)))
    return { objects: objectsIn(entry.documents) };

  const folder = isFolder(entry) ? start : posix.dirname(start);
  // Findings about the values of a chart need an object, and there is none.
  const owner = { json: { apiVersion: 'v1', kind: 'List', metadata: { name: folder } }, locate: (): string => where };
  if (fileAt(tree, posix.join(folder, 'Chart.yaml'))) {
    const chart = await context.charts.in(tree, folder, where);
    const releaseName = posix.basename(folder).replace(/^\.$/, 'root');
    const values = fileAt(tree, posix.join(folder, 'values.yaml'))?.values[0] ?? new SourceDocument({}, () => where);
    const { objects } = await renderRelease(context, {
      chart,
      owner,
      where: () => values.locate([]),
      releaseName,
      namespace: 'argocd',
      layers: [],
    });
    return { objects: withNamespace(objects, 'argocd') };
  }
  const kustomization = kustomizationOf(tree, folder) ?? listing(withoutIgnored(tree), folder, where);
  const { objects, omitted } = await buildWithCharts(context, owner, { tree, folder, kustomization }, true);
  return { objects, omitted };
}
