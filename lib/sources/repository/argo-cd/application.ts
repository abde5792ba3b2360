/** Argo CD's Application. */
import { posix } from 'node:path';
import { minimatch } from 'minimatch';
import type { Problem } from '../../../kube/errors';
import { textAt } from '../../../kube/fields';
import { isMap, valueAt } from '../../../kube/json';
import { identityOf, type KubeObject } from '../../../kube/object';
import { APPLICATION } from '../../../kube/well-known';
import { SourceDocument } from '../../../yaml/documents';
import { objectsIn } from '../../../yaml/manifests';
import { items, part } from '../../values/installations/installation';
import { Layers } from '../../values/layers';
import type { Context, Expansion, Found, OwnerKind } from '../expansion';
import { Broken, orBroken, OutOfReach } from '../failure';
import { gitTree } from '../git';
import { kustomizationOf } from '../kustomize/gather';
import { withNamespace } from '../namespaces';
import { fileAt, filesBelow, fromRoot, isFolder, type Tree } from '../tree';
import { helmSource } from './helm';
import { kustomizeSource } from './kustomize';
import { isPlainKustomize } from './plugin';
import type { Source } from './source';

const LOCAL = 'in-cluster';

export const application: OwnerKind = {
  prunes: ({ spec }) => valueAt(spec, ['syncPolicy', 'automated', 'prune']) === true,

  async expand(owner, context) {
    const { json, locate } = owner;
    if (clusterOf(json) !== context.ask(ownCluster))
      throw new OutOfReach(`it deploys to another cluster, ${clusterOf(json)}.`);
    const spec = part(new SourceDocument(json, locate), 'spec');
    const listed = items(spec, 'sources');
    const all = listed.length > 0 ? listed : [part(spec, 'source')];
    const namespace = textAt(spec.value, 'destination', 'namespace');
    const treeOf = ({ value }: SourceDocument): Promise<Tree> =>
      gitTree({ url: textAt(value, 'repoURL') ?? '', revision: textAt(value, 'targetRevision') ?? '' }, context);
    const referredTo = (name: string): Promise<Tree> | undefined => {
      const source = all.find(({ value }) => textAt(value, 'ref') === name);
      return source && treeOf(source);
    };

    const expansions: Expansion[] = [];
    for (const settings of all) {
      const field = (key: string): string | undefined => textAt(settings.value, key);
      const source = { owner, settings, namespace, referredTo };
      if (field('chart') || field('repoURL')?.startsWith('oci://')) expansions.push(await helmSource(source, context));
      else if (field('path') || !field('ref'))
        expansions.push(await folderSource(source, await treeOf(settings), context));
    }
    // Of an object that several sources have, the last counts.
    const sourceOf = new Map<string, Expansion>();
    const placed = expansions.map((one) => ({ ...one, objects: withNamespace(one.objects, namespace) }));
    for (const one of placed) for (const object of one.objects) sourceOf.set(identityOf(object.json), one);
    const releases = placed.flatMap(({ release }) => release ?? []);
    return {
      objects: placed.flatMap((one) => one.objects.filter((object) => sourceOf.get(identityOf(object.json)) === one)),
      omitted: placed.flatMap(({ omitted }) => omitted ?? []),
      unreadValues: placed.flatMap(({ unreadValues }) => unreadValues ?? []),
      release: releases.length === 1 ? releases[0] : undefined,
      folder: placed.length === 1 ? placed[0]?.folder : undefined,
    };
  },
};

function clusterOf({ spec }: KubeObject): string {
  const cluster = textAt(spec, 'destination', 'server') || textAt(spec, 'destination', 'name') || LOCAL;
  return /^https:\/\/kubernetes\.default\b/.test(cluster) ? LOCAL : cluster;
}

/** Where no Application stays in Argo CD's own cluster, the first one's destination is the cluster that is read. */
function ownCluster(found: Found): string | undefined {
  const clusters = found.ofType(APPLICATION).map(({ json }) => clusterOf(json));
  return clusters.includes(LOCAL) ? LOCAL : clusters[0];
}

async function folderSource(given: Source, tree: Tree, context: Context): Promise<Expansion> {
  const where = given.settings.locate(['path']);
  const folder = fromRoot(textAt(given.settings.value, 'path'), where);
  if (!isFolder(tree.at(folder))) throw new Broken(`its source has no folder ${folder}.`, where);
  const overrides = ['.argocd-source.yaml', `.argocd-source-${given.owner.json.metadata.name}.yaml`].flatMap(
    (name) => fileAt(tree, posix.join(folder, name))?.documents ?? [],
  );
  const layers = orBroken(() => new Layers([given.settings, ...overrides]));
  const settings = new SourceDocument(layers.merged, (path) => layers.locate(path) ?? given.settings.locate(path));
  const source = { ...given, settings };
  const has = (key: string): boolean => isMap(valueAt(settings.value, [key]));
  const kustomization = has('directory') || has('helm') ? undefined : kustomizationOf(tree, folder);
  const isChart = !has('directory') && !has('kustomize') && fileAt(tree, posix.join(folder, 'Chart.yaml'));

  const omitted: Problem[] = [];
  if (has('plugin')) {
    const plugin = `the plugin ${textAt(settings.value, 'plugin', 'name') ?? 'that it names'} is not run`;
    // Most plugins run kustomize with some flag. What one does with a chart cannot be guessed.
    if (!kustomization || isChart) throw new OutOfReach(`${plugin}.`);
    const name = textAt(settings.value, 'plugin', 'name');
    if (!context.ask((found) => isPlainKustomize(found, name)))
      omitted.push({
        where: settings.locate(['plugin']),
        message: `${plugin}, so its folder was built with kustomize alone.`,
      });
  }
  if (isChart) return helmSource(source, context, { tree, folder });
  const read = kustomization
    ? await kustomizeSource(source, context, { tree, folder, kustomization })
    : directorySource(settings, tree, folder);
  return { ...read, omitted: [...omitted, ...(read.omitted ?? [])], folder: `${tree.id}/${folder}` };
}

function directorySource(settings: SourceDocument, tree: Tree, folder: string): Expansion {
  const [include, exclude] = ['include', 'exclude'].map((key) => textAt(settings.value, 'directory', key));
  const entry = tree.at(folder);
  const paths =
    valueAt(settings.value, ['directory', 'recurse']) === true
      ? filesBelow(tree, folder)
      : (isFolder(entry) ? entry : []).map((name) => posix.join(folder, name));
  // In these patterns a star matches a slash too.
  const matches = (path: string, glob: string): boolean =>
    minimatch(posix.relative(folder, path).replaceAll('/', '\u2215'), glob.replaceAll('/', '\u2215'), { dot: true });
  const files = paths
    .filter((path) => /\.(ya?ml|json|jsonnet)$/.test(path))
    .filter((path) => (!include || matches(path, include)) && !(exclude && matches(path, exclude)))
    .flatMap((path) => fileAt(tree, path) ?? []);
  const jsonnet = files.filter(({ name }) => name.endsWith('.jsonnet'));
  const isManifest = (text: string): boolean =>
    !text.includes('+argocd:skip-file-rendering') &&
    ['apiVersion', 'kind', 'metadata'].every((key) => text.includes(key));
  return {
    objects: files
      .filter((file) => !jsonnet.includes(file) && isManifest(file.text))
      .flatMap((file) => orBroken(() => objectsIn(file.documents))),
    omitted: jsonnet.map(({ name }) => ({ where: name, message: 'Jsonnet is not evaluated.' })),
  };
}
