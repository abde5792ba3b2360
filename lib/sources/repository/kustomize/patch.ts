import { SourceDocument } from '../../../yaml/documents';
import { toYaml } from '../../../yaml/write';
import type { FollowedObject } from '../model';
import { TreeFile, treeOf } from '../tree';
import type { Workshop } from '../workshop';
import { build } from './build';
import { edited, type Edits } from './edit';

/** Objects that are in no file, after kustomize has changed them. */
export async function patched(
  workshop: Workshop,
  objects: readonly FollowedObject[],
  edits: Edits,
  where: string,
): Promise<FollowedObject[]> {
  const byFile = new Map(objects.map((object, index) => [`${index}.yaml`, object]));
  const files = [...byFile].map(
    ([name, { json, locate }]) => [name, TreeFile.of(name, toYaml(json), [new SourceDocument(json, locate)])] as const,
  );
  const listed = new SourceDocument({ resources: [...byFile.keys()], sortOptions: { order: 'fifo' } }, () => where);
  const tree = treeOf(where, new Map(files));
  const built = await build(workshop, { tree, folder: '.', kustomization: edited(listed, edits) });
  return built.objects.map(({ json, locate, file = '' }) => ({ json, locate, template: byFile.get(file)?.template }));
}
