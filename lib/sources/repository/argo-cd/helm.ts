/** A source of an Application that is a chart. */
import { listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import type { SourceDocument } from '../../../yaml/documents';
import { assignment } from '../../values/installations/argo-cd';
import { items, part, valuesIn } from '../../values/installations/installation';
import { withAssignments, type Assignment } from '../../values/installations/set';
import { renderRelease } from '../charts/render';
import type { ChartAddress } from '../charts/store';
import type { Context, Expansion } from '../expansion';
import { Broken, orBroken, OutOfReach } from '../failure';
import { fileAt, fromRoot, resolveIn, TreeFile, type Tree } from '../tree';
import type { Source } from './source';

/** @param place Where the chart lies, unless it is in a chart repository. */
export async function helmSource(
  source: Source,
  context: Context,
  place?: { tree: Tree; folder: string },
): Promise<Expansion> {
  const { owner, settings } = source;
  const helm = part(settings, 'helm');
  const isOn = (key: string): boolean => valueAt(helm.value, [key]) === true;
  const chart = await (place
    ? context.charts.in(place.tree, place.folder, settings.locate([]))
    : context.charts.at(addressOf(settings.value)));

  const fileNamed = async (given: string, where: string): Promise<TreeFile | undefined> => {
    if (given.includes('://')) throw new OutOfReach(`${where} names values that are not in a repository.`);
    const [, reference, rest] = /^\$([^/]+)\/(.*)/.exec(given) ?? [];
    if (reference) {
      const tree = await source.referredTo(reference);
      if (!tree) throw new Broken(`no source has the ref "${reference}".`, where);
      return fileAt(tree, fromRoot(rest, where));
    }
    const path = given.startsWith('/') ? fromRoot(given, where) : resolveIn(place?.folder ?? '.', given, where);
    const bytes = chart.files.get(path);
    return place ? fileAt(place.tree, path) : bytes && new TreeFile(path, () => bytes);
  };
  const layers: SourceDocument[] = [];
  for (const entry of items(helm, 'valueFiles')) {
    const file = await fileNamed(withEnvironment(String(entry.value), source), entry.locate([]));
    if (file) layers.push(...file.values);
    else if (!isOn('ignoreMissingValueFiles'))
      throw new Broken(`${String(entry.value)} is not there.`, entry.locate([]));
  }
  const inline = part(helm, valueAt(helm.value, ['valuesObject']) ? 'valuesObject' : 'values');
  const assignments = items(helm, 'parameters')
    .map(assignment)
    .map((one): Assignment => ({ ...one, text: withEnvironment(one.text, source) }));
  for (const entry of items(helm, 'fileParameters')) {
    const [where, path = ''] = [entry.locate([]), textAt(entry.value, 'path')];
    const text = (await fileNamed(path, where))?.text.replace(/[\\{]/g, '\\$&');
    if (text === undefined) throw new Broken(`${path} is not there.`, where);
    assignments.push({ key: textAt(entry.value, 'name') ?? '', text, asText: true, where });
  }
  const defaults = place && fileAt(place.tree, resolveIn(place.folder, 'values.yaml', ''));
  return renderRelease(context, {
    chart,
    owner,
    where: () => (inline.value ? inline : (layers.at(-1) ?? defaults?.values[0] ?? settings)).locate([]),
    releaseName: textAt(helm.value, 'releaseName') || owner.json.metadata.name,
    namespace: textAt(helm.value, 'namespace') || source.namespace || 'default',
    layers: orBroken(() => withAssignments([...layers, ...valuesIn(inline)], assignments)),
    skipCrds: isOn('skipCrds'),
    skipSchema: isOn('skipSchemaValidation'),
    kubeVersion: textAt(helm.value, 'kubeVersion'),
    apis: listAt(helm.value, 'apiVersions').map(String),
  });
}

function addressOf(source: unknown): ChartAddress {
  const url = textAt(source, 'repoURL') ?? '';
  const version = textAt(source, 'targetRevision') || undefined;
  const chart = textAt(source, 'chart');
  // Without a scheme, it is a registry.
  if (chart) return { repository: url.includes('://') ? url : `oci://${url}`, chart, version };
  return { repository: url.replace(/\/[^/]*$/, ''), chart: url.replace(/.*\//, ''), version };
}

/** The variables of Argo CD's build environment that do not change with each commit. */
function withEnvironment(text: string, { owner, settings, namespace }: Source): string {
  const known: Readonly<Record<string, string | undefined>> = {
    NAME: owner.json.metadata.name,
    NAMESPACE: namespace,
    SOURCE_PATH: textAt(settings.value, 'path'),
    SOURCE_REPO_URL: textAt(settings.value, 'repoURL'),
    SOURCE_TARGET_REVISION: textAt(settings.value, 'targetRevision'),
  };
  return text.replace(
    /\$\$|\$ARGOCD_APP_([A-Z_]+)|\$\{ARGOCD_APP_([A-Z_]+)\}/g,
    (whole, bare?: string, braced?: string) => (whole === '$$' ? '$' : (known[bare ?? braced ?? ''] ?? whole)),
  );
}
