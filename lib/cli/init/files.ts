/** Writing beside a user's files. Each function says what it did, and none takes anything away. */
import { appendFileSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { GroundworkError, messageOf } from '../../kube/errors';
import { isMap, type JsonMap } from '../../kube/json';
import { readText } from '../../yaml/text';

export type Outcome = 'wrote' | 'added to' | 'kept';

export function create(path: string, text: string): Outcome {
  return attempt(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    if (lstatSync(path, { throwIfNoEntry: false })) return 'kept';
    writeFileSync(path, text, { flag: 'wx' });
    return 'wrote';
  });
}

export function addLines(path: string, lines: readonly string[]): Outcome {
  if (create(path, `${lines.join('\n')}\n`) === 'wrote') return 'wrote';
  const text = readText(path);
  const present = text.split(/\r?\n/).map((line) => line.replace(/\/$/, ''));
  const missing = lines.filter((line) => !present.includes(line.replace(/\/$/, '')));
  if (missing.length === 0) return 'kept';
  attempt(path, () => appendFileSync(path, `${/(^|\n)$/.test(text) ? '' : '\n'}${missing.join('\n')}\n`));
  return 'added to';
}

/** Sets scripts of a package.json, in the indentation that it has. */
export function addScripts(path: string, scripts: Readonly<Record<string, string>>): Outcome {
  if (Object.keys(scripts).length === 0) return 'kept';
  const text = readText(path);
  attempt(path, () => {
    const manifest = JSON.parse(text) as JsonMap;
    manifest.scripts = { ...(isMap(manifest.scripts) && manifest.scripts), ...scripts };
    writeFileSync(path, `${JSON.stringify(manifest, undefined, /^[ \t]+/m.exec(text)?.[0] ?? 2)}\n`);
  });
  return 'added to';
}

function attempt<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new GroundworkError({
      where: path,
      message: `cannot be written (${messageOf(error)}). Choose another folder.`,
    });
  }
}
