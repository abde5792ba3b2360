/** What an ArtifactGenerator puts together from other sources. */
import { posix } from 'node:path';
import { minimatch } from 'minimatch';
import { listAt, textAt } from '../../../kube/fields';
import { SourceDocument } from '../../../yaml/documents';
import type { SourceObject } from '../../../yaml/manifests';
import { toYaml } from '../../../yaml/write';
import { items, part } from '../../values/installations/installation';
import { Layers } from '../../values/layers';
import { Broken, orBroken, OutOfReach } from '../failure';
import { fileAt, filesBelow, fromRoot, isFolder, TreeFile, treeOf, type Tree } from '../tree';

export async function artifactTree(
  id: string,
  { json, locate }: SourceObject,
  index: number,
  sourceOf: (alias: string) => Promise<Tree>,
): Promise<Tree> {
  const files = new Map<string, TreeFile>();
  for (const copy of items(part(new SourceDocument(json, locate), 'spec', 'artifacts', index), 'copy')) {
    const where = copy.locate([]);
    const [, alias = '', from = ''] = /^@([^/]*)\/(.*)/.exec(textAt(copy.value, 'from') ?? '') ?? [];
    const to = textAt(copy.value, 'to')?.replace(/^@artifact/, '') ?? '';
    const strategy = textAt(copy.value, 'strategy');
    if (strategy === 'Extract') throw new OutOfReach(`${where} unpacks an archive, which is not followed.`);
    const source = await sourceOf(alias);
    const copied = copies(source, fromRoot(from, where), fromRoot(to, where), to.endsWith('/'));
    if (copied.length === 0) throw new Broken(`no file matches ${from}.`, where);
    for (const [path, target] of copied) {
      const isExcluded = (glob: unknown): boolean =>
        [path, target].some((one) => minimatch(one, String(glob), { dot: true, matchBase: true }));
      const [file, earlier] = [fileAt(source, path), files.get(target)];
      if (!file || listAt(copy.value, 'exclude').some(isExcluded)) continue;
      const merged = strategy === 'Merge' && earlier && orBroken(() => new Layers([...earlier.values, ...file.values]));
      files.set(target, merged ? TreeFile.of(file.name, toYaml(merged.merged)) : file);
    }
  }
  return treeOf(id, files);
}

/** As `cp -r`: a folder goes into the target, and a pattern's matches keep their paths below its fixed start. */
function copies(source: Tree, from: string, to: string, isIntoFolder: boolean): [from: string, to: string][] {
  const fixed = posix.join('.', from.replace(/\/?[^/]*[*?[{].*/, ''));
  if (fixed === from && !isFolder(source.at(from))) {
    return source.at(from) ? [[from, isIntoFolder ? posix.join(to, posix.basename(from)) : to]] : [];
  }
  const base = fixed === from ? posix.dirname(from) : from.includes('**') ? fixed : '.';
  return filesBelow(source, fixed)
    .filter((path) => fixed === from || minimatch(path, from, { dot: true }))
    .map((path) => [path, posix.join(to, posix.relative(base, path))]);
}
