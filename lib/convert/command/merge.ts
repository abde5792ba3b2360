/** Merges a new conversion with the owner's edits of the last one. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GroundworkError } from '../../kube/errors';
import { LIMITS } from '../../yaml/limits';

export interface Change {
  readonly path: string;
  /** Without it, the file is deleted. */
  readonly content?: string;
  /** What is left for the owner to decide. */
  readonly conflict?: string;
}

type Files = ReadonlyMap<string, string>;

const MARKER = /^<{7} /m;

/** Reads the folder, and changes nothing. */
export function mergedChanges(folder: string, base: Files, next: Files): Change[] {
  return [...new Set([...base.keys(), ...next.keys()])].flatMap((path): Change[] => {
    const file = join(folder, path);
    const saved = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
    const [old, fresh, own] = [base.get(path), next.get(path), saved].map((text) =>
      text?.replace(/^\ufeff|\r(?=\n)/g, ''),
    );
    if (fresh === old || fresh === own) return [];
    const asSaved = (text: string | undefined): string | undefined =>
      saved?.includes('\r\n') ? text?.replaceAll('\n', '\r\n') : text;
    if (own === old) return [{ path, content: asSaved(fresh) }];
    if (fresh === undefined)
      return [{ path, content: saved, conflict: 'the chart no longer has it, and you edited it. It was kept.' }];
    if (own === undefined)
      return [{ path, content: fresh, conflict: 'you deleted it, and the chart changed it. It is back.' }];
    if (MARKER.test(own) && !MARKER.test(old ?? '')) {
      throw new GroundworkError({
        where: file,
        message: 'still has conflict markers. Resolve them, and update again.',
      });
    }
    const { text, isClean } = mergeTexts(file, [own, old ?? '', fresh]);
    return [
      { path, content: asSaved(text), conflict: isClean ? undefined : 'both changed the same lines. See the markers.' },
    ];
  });
}

function mergeTexts(
  where: string,
  texts: readonly [own: string, old: string, fresh: string],
): { text: string; isClean: boolean } {
  const cwd = mkdtempSync(join(tmpdir(), 'groundwork-merge-'));
  try {
    const names = ['yours', 'converted before', 'the new chart'];
    names.forEach((name, index) => writeFileSync(join(cwd, name), texts[index] ?? ''));
    const options = { cwd, encoding: 'utf8', maxBuffer: LIMITS.fileMebibytes * 2 ** 20 } as const;
    const { status, stdout, stderr, error } = spawnSync('git', ['merge-file', '--stdout', ...names], options);
    // The status is the number of conflicts, up to 127.
    if (status !== null && status < 128) return { text: stdout, isClean: status === 0 };
    throw new GroundworkError({
      where,
      message: `merging it needs Git, which failed: ${error?.message ?? stderr.trim()}`,
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
