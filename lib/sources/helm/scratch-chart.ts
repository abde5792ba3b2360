/** A copy of a chart with some of its files edited, for one run of Helm. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type * as Tar from 'tar';
import { readArchive, type ChartFiles } from './chart-files';

/** The new text of a file, or nothing to leave it. The name is its path within its own chart or subchart. */
export type Edit = (name: string, content: Buffer) => string | undefined;

/** A chart's files, in which a packaged subchart that was edited is a tree of its own. */
export type Tree = Map<string, Buffer | string | Tree>;

const SUBCHARTS = /^(?:charts\/[^/]+\/)+/;

/** The files after an edit of each, those of subcharts too. Nothing if none has changed. */
export function editedTree(files: ChartFiles, edit: Edit): Tree | undefined {
  const changes = [...files].flatMap(([path, content]) => {
    const name = path.replace(SUBCHARTS, '');
    const edited = /^charts\/[^._].*\.tgz$/.test(name) ? editedTree(readArchive(content), edit) : edit(name, content);
    return edited === undefined || edited === content.toString() ? [] : [[path, edited] as const];
  });
  return changes.length > 0 ? new Map<string, Buffer | string | Tree>([...files, ...changes]) : undefined;
}

export interface Scratch {
  readonly path: string;
  readonly remove: () => void;
}

/** Writes a chart where only its owner can read it. */
export function writeScratch(tree: Tree): Scratch {
  const folder = mkdtempSync(join(tmpdir(), 'groundwork-chart-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    write(tree, join(folder, 'chart'), folder);
  } catch (error) {
    remove();
    throw error;
  }
  return { path: join(folder, 'chart'), remove };
}

function write(tree: Tree, folder: string, scratch: string): void {
  for (const [name, content] of tree) {
    const file = join(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    if (typeof content === 'string' || Buffer.isBuffer(content)) writeFileSync(file, content);
    else {
      // As a folder it would fall under its parent's .helmignore.
      const cwd = mkdtempSync(join(scratch, 'subchart-'));
      write(content, join(cwd, 'chart'), scratch);
      (createRequire(__filename)('tar') as typeof Tar).create({ sync: true, gzip: true, cwd, file }, ['chart']);
    }
  }
}
