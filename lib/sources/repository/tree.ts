/** The files of a source. Paths are from its root and have `/`, and none leads out of it. */
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { GroundworkError } from '../../kube/errors';
import { compareText } from '../../kube/json';
import { parseDocuments, type SourceDocument } from '../../yaml/documents';
import { LIMITS } from '../../yaml/limits';
import { decodeText } from '../../yaml/text';
import { orBroken } from './failure';

export class TreeFile {
  private content?: Buffer;
  private parsed?: SourceDocument[];

  /** @param name What messages call it. */
  constructor(
    readonly name: string,
    private readonly load: () => Buffer,
  ) {}

  /** @param documents What the text holds, if their places are elsewhere. */
  static of(name: string, text: string, documents?: SourceDocument[]): TreeFile {
    const file = new TreeFile(name, () => Buffer.from(text));
    file.parsed = documents;
    return file;
  }

  get bytes(): Buffer {
    return (this.content ??= this.load());
  }

  get text(): string {
    return orBroken(() => decodeText(this.bytes, this.name));
  }

  get documents(): SourceDocument[] {
    return (this.parsed ??= orBroken(() => parseDocuments(this.text, this.name)));
  }

  /** As Helm reads a file of values. */
  get values(): SourceDocument[] {
    return orBroken(() => parseDocuments(this.text, this.name, { chartValues: true, lastKeyWins: true }));
  }
}

/** A folder is the sorted names of its entries. */
export type Entry = TreeFile | readonly string[];

export interface Tree {
  /** Tells sources apart. */
  readonly id: string;
  readonly at: (path: string) => Entry | undefined;
}

export function isFolder(entry: Entry | undefined): entry is readonly string[] {
  return Array.isArray(entry);
}

export function fileAt(tree: Tree, path: string): TreeFile | undefined {
  const entry = tree.at(path);
  return isFolder(entry) ? undefined : entry;
}

/** The path that `given` names from a folder. The root is `.`. */
export function resolveIn(folder: string, given: string, where: string): string {
  const path = posix.join(folder, given).replace(/\/$/, '');
  if (!isAbsolute(given) && !/^\.\.(\/|$)|\\/.test(path)) return path;
  const message = `the path ${JSON.stringify(given)} leaves the repository. Name a path inside it.`;
  throw new GroundworkError({ where, message });
}

/** A path that a tool takes from the source's root, even if it starts with a slash. */
export function fromRoot(given: string | undefined, where: string): string {
  return resolveIn('.', (given ?? '').replace(/^\/+/, ''), where);
}

/** The path of every file below a folder, in a fixed order. */
export function filesBelow(tree: Tree, folder: string): string[] {
  const entry = tree.at(folder);
  if (!isFolder(entry)) return entry ? [folder] : [];
  return entry.flatMap((name) => filesBelow(tree, posix.join(folder, name)));
}

export function diskTree(folder: string, nameOf: (file: string) => string): Tree {
  const root = realpathSync(folder);
  const entries = new Map<string, Entry | undefined>();
  const isWithin = (outer: string, inner: string): boolean => relative(outer, inner).split(sep)[0] !== '..';

  function read(path: string): Entry | undefined {
    const where = nameOf(join(folder, path));
    const refuse = (message: string): never => {
      throw new GroundworkError({ where, message });
    };
    let real: string;
    try {
      real = realpathSync.native(join(root, path));
    } catch {
      return undefined;
    }
    if (!isWithin(root, real)) refuse('is a link that leaves the repository. Put the file itself there.');
    const stats = statSync(real);
    if (stats.isFile()) {
      const isHuge = stats.size > LIMITS.fileMebibytes * 2 ** 20;
      return new TreeFile(where, () =>
        isHuge ? refuse(`is larger than ${LIMITS.fileMebibytes} MiB. Split it.`) : readFileSync(real),
      );
    }
    if (!stats.isDirectory()) return undefined;
    for (let above = path; real !== join(root, path) && above !== '.';) {
      above = posix.dirname(above);
      if (realpathSync.native(join(root, above)) === real) refuse('is a link that leads in a circle. Remove it.');
    }
    return readdirSync(real)
      .filter((name) => name !== '.git' && name !== 'node_modules')
      .sort(compareText);
  }

  return {
    id: root,
    at(path) {
      if (!entries.has(path)) entries.set(path, read(path));
      return entries.get(path);
    },
  };
}

/** A tree of files that were picked from others, or made. */
export function treeOf(id: string, files: ReadonlyMap<string, TreeFile>): Tree {
  const folders = new Map<string, Set<string>>([['.', new Set()]]);
  for (const file of files.keys()) {
    for (let path = file; path !== '.'; path = posix.dirname(path)) {
      const parent = posix.dirname(path);
      folders.set(parent, (folders.get(parent) ?? new Set<string>()).add(posix.basename(path)));
    }
  }
  return {
    id,
    at(path) {
      const names = folders.get(path);
      return names ? [...names].sort(compareText) : files.get(path);
    },
  };
}

export function subtree(tree: Tree, folder: string): Tree {
  return folder === '.' ? tree : { id: `${tree.id}/${folder}`, at: (path) => tree.at(posix.join(folder, path)) };
}
