import { spawnSync } from 'node:child_process';
import { GroundworkError } from '../kube/errors';

/** A file as some revision has it. */
export interface GitFile {
  /** From the folder that was asked for. Empty if this file was. */
  readonly path: string;
  /** `REV:PATH`. */
  readonly name: string;
  readonly content: Buffer;
}

const SYMLINK = '120000';

/** The file that `REV:PATH` names, or the wanted files below that folder. The work tree is not touched. */
export function readGitFiles(spec: string, isWanted: (path: string) => boolean): GitFile[] {
  const [root] = readObjects(spec, [spec]);
  if (root?.type === 'blob') return [{ path: '', name: spec, content: root.content }];
  if (root?.type !== 'tree') {
    const message =
      "is no file or folder, here or in git. In REV:PATH, write PATH from the repository's root, or with ./";
    throw new GroundworkError({ where: spec, message });
  }
  const entries = git(spec, ['ls-tree', '-r', '-z', '--full-tree', root.id])
    .toString()
    .split('\0')
    .flatMap((line) => {
      const [, mode, id = '', path = ''] = /^(\d+) blob (\w+)\t(.*)$/s.exec(line) ?? [];
      if (!isWanted(path) || /(^|\/)\.[^/]*\//.test(path)) return [];
      const name = spec + (/[:/]$/.test(spec) ? '' : '/') + path;
      return { path, name, query: mode === SYMLINK ? name : id };
    });
  const blobs = readObjects(
    spec,
    entries.map(({ query }) => query),
  );
  return entries.map(({ path, name }, index) => {
    const blob = blobs[index];
    if (blob?.type === 'blob') return { path, name, content: blob.content };
    throw new GroundworkError({ where: name, message: 'is not a file that this repository holds. Check its link.' });
  });
}

/** Reads any number of objects with one process. */
function readObjects(spec: string, queries: readonly string[]): { id: string; type: string; content: Buffer }[] {
  const output = git(spec, ['cat-file', '--batch', '--follow-symlinks'], queries.map((one) => `${one}\n`).join(''));
  let offset = 0;
  return queries.map(() => {
    const start = output.indexOf('\n', offset) + 1;
    // A link that leads nowhere has a size but no id, and a missing object has neither.
    const [, id = '', type = '', size] =
      /^(?:(\w+) )?(\w+) (\d+)\n$/.exec(output.toString('utf8', offset, start)) ?? [];
    offset = size === undefined ? start : start + Number(size) + 1;
    return { id, type, content: output.subarray(start, offset - 1) };
  });
}

function git(spec: string, args: readonly string[], input?: string): Buffer {
  const { status, stdout, stderr, error } = spawnSync('git', args, { input, maxBuffer: Infinity });
  if (status === 0) return stdout;
  const reason = status === null ? (error?.message ?? 'it was stopped') : (stderr.toString().split('\n')[0] ?? '');
  throw new GroundworkError({ where: spec, message: `is no file or folder, and git cannot read it (${reason}).` });
}
