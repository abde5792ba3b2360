import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GroundworkError, show } from '../kube/errors';
import { isList, isMap, type JsonMap } from '../kube/json';

/** Lists the files that we wrote in a cluster's folder. It has no extension, so no tool takes it for a manifest. */
export const RECORD = '.groundwork';
const FORMAT = 1;

export interface FolderRecord {
  /** The id of the program that wrote the folder. Earlier releases did not note it. */
  readonly program?: string;
  /** The files that are ours, the record among them. */
  readonly files: ReadonlySet<string>;
}

export function formatRecord(paths: Iterable<string>, program?: string): string {
  return `${JSON.stringify({ format: FORMAT, program, files: [...paths].sort() }, undefined, 2)}\n`;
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

/** A folder without a record has no file of ours. */
export function readRecord(folder: string): FolderRecord {
  const where = join(folder, RECORD);
  if (!hasRecord(folder)) return { files: new Set() };
  const { format, program, files } = parse(withBothSides(readFileSync(where, 'utf8')));
  if (typeof format === 'number' && format > FORMAT) {
    throw new GroundworkError({
      where,
      message: `has format ${show(format)}, and this version reads up to ${FORMAT}. Upgrade cdk8s-groundwork.`,
    });
  }
  if (format === FORMAT && isList(files) && files.every((file) => typeof file === 'string')) {
    return { program: typeof program === 'string' ? program : undefined, files: new Set([RECORD, ...files]) };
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

function parse(text: string): JsonMap {
  try {
    const record: unknown = JSON.parse(text);
    return isMap(record) ? record : {};
  } catch {
    return {};
  }
}
