/** Flux's Kustomization. */
import { posix } from 'node:path';
import { entriesAt, listAt, textAt } from '../../../kube/fields';
import { isMap, valueAt } from '../../../kube/json';
import type { KubeObject } from '../../../kube/object';
import { SourceDocument } from '../../../yaml/documents';
import { items, part } from '../../values/installations/installation';
import type { OwnerKind } from '../expansion';
import { Broken, OutOfReach } from '../failure';
import { sourceNameIn } from '../home';
import { build } from '../kustomize/build';
import { edited } from '../kustomize/edit';
import { kustomizationFileIn, kustomizationOf } from '../kustomize/gather';
import type { FollowedObject } from '../model';
import { fromRoot, isFolder, resolveIn, type Tree } from '../tree';
import { postBuild } from './post-build';
import { sourceTree } from './sources';

export const kustomization: OwnerKind = {
  prunes: ({ spec }) => valueAt(spec, ['prune']) === true,

  async expand({ json, locate }, context) {
    refuseOtherCluster(json);
    const spec = part(new SourceDocument(json, locate), 'spec');
    const where = spec.locate(['path']);
    const folder = fromRoot(context.unknowns.known(textAt(spec.value, 'path')), where);
    const tree = await sourceTree(sourceNameIn(valueAt(spec.value, ['sourceRef']), json), context);
    if (!isFolder(tree.at(folder))) throw new Broken(`its source has no folder ${folder}.`, where);

    const isWanted = ({ value }: SourceDocument): boolean =>
      valueAt(spec.value, ['ignoreMissingComponents']) !== true ||
      tree.at(resolveIn(folder, String(value), where)) !== undefined;
    const { objects, omitted } = await build(context.workshop, {
      tree,
      folder,
      kustomization: edited(kustomizationOf(tree, folder) ?? listing(tree, folder, where), {
        set: {
          namespace: textAt(spec.value, 'targetNamespace'),
          namePrefix: textAt(spec.value, 'namePrefix'),
          nameSuffix: textAt(spec.value, 'nameSuffix'),
        },
        add: { patches: items(spec, 'patches'), components: items(spec, 'components').filter(isWanted) },
        images: listAt(spec.value, 'images').filter(isMap),
      }),
    });
    const substituted = postBuild(json, objects, context);
    const marked = substituted.objects.map((object) => withCommonMetadata(object, spec.value));
    return { ...substituted, objects: marked, omitted, folder: `${tree.id}/${folder}` };
  },
};

export function refuseOtherCluster({ spec }: KubeObject): void {
  if (valueAt(spec, ['kubeConfig'])) throw new OutOfReach('it deploys to another cluster.');
}

export function withCommonMetadata(object: FollowedObject, spec: unknown): FollowedObject {
  const marked = (json: KubeObject): KubeObject => {
    const metadata = { ...json.metadata };
    for (const field of ['labels', 'annotations'] as const) {
      const common = entriesAt(spec, 'commonMetadata', field).map(([key, value]) => [key, String(value)] as const);
      if (common.length > 0) metadata[field] = { ...metadata[field], ...Object.fromEntries(common) };
    }
    return { ...json, metadata };
  };
  return valueAt(spec, ['commonMetadata']) ? { ...object, json: marked(object.json) } : object;
}

/** The kustomization that Flux writes for a folder without one. */
export function listing(tree: Tree, folder: string, where: string): SourceDocument {
  const below = (path: string): string[] => {
    const entry = tree.at(path);
    if (!isFolder(entry)) return entry && /\.ya?ml$/.test(path) ? [path] : [];
    return kustomizationFileIn(tree, path) ? [path] : entry.flatMap((name) => below(posix.join(path, name)));
  };
  return new SourceDocument({ resources: below(folder).map((path) => posix.relative(folder, path)) }, () => where);
}
