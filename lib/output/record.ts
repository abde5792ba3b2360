import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GroundworkError, show } from '../kube/errors';
import { isList, isMap } from '../kube/json';

/** Lists the files that we wrote in a cluster's folder. It has no extension, so no tool takes it for a manifest. */
export const RECORD = '.groundwork';
const FORMAT = 1;

export function formatRecord(paths: Iterable<string>): string {
  return `${JSON.stringify({ format: FORMAT, files: [...paths].sort() }, undefined, 2)}\n`;
}

export function hasRecord(folder: string): boolean {
  try {
    return statSync(join(folder, RECORD), { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    // Another user's folder, such as lost+found, is not ours.
    if ((error as NodeJS.ErrnoException).code === 'EACCES') return false;
    throw error;
  }
}

/** The files in a folder that are ours, the record among them. None if it has no record. */
export function readRecord(folder: string): Set<string> {
  const where = join(folder, RECORD);
  if (!hasRecord(folder)) return new Set();
  const { format, files } = parse(withBothSides(readFileSync(where, 'utf8')));
  if (typeof format === 'number' && format > FORMAT) {
    throw new GroundworkError({
      where,
      message: `has format ${show(format)}, and this version reads up to ${FORMAT}. Upgrade cdk8s-groundwork.`,
    });
  }
  if (format === FORMAT && isList(files) && files.every((file) => typeof file === 'string')) {
    return new Set([RECORD, ...files]);
  }
  throw new GroundworkError({
    where,
    message: 'is damaged, so it is not known which files are ours. Restore it from Git.',
  });
}

/** A record that still has Git's conflict markers lists the files of either side. */
function withBothSides(text: string): string {
  if (!/^<{7} /m.test(text)) return text;
  return text
    .replace(/^([<|=>])\1{6}.*$/gm, '')
    .replace(/"(?=\s*\n\s*")/g, '",')
    .replace(/,(?=\s*\])/, '');
}

function parse(text: string): { format?: unknown; files?: unknown } {
  try {
    const record: unknown = JSON.parse(text);
    return isMap(record) ? record : {};
  } catch {
    return {};
  }
}
