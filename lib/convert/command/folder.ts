/** Writes a conversion into its folder. */
import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GroundworkError, messageOf } from '../../kube/errors';
import type { Change } from './merge';
import { RECORD_FILE } from '../record-file';
import { packRecord, type ConversionRecord } from './record';

export function refuseToOverwrite(folder: string, paths: Iterable<string>): void {
  const taken = writing(folder, () =>
    [RECORD_FILE, ...paths].find((path) => lstatSync(join(folder, path), { throwIfNoEntry: false })),
  );
  if (taken === undefined) return;
  const message =
    taken === RECORD_FILE
      ? 'holds a converted chart. Add --update to merge this one into it, or --check to compare them.'
      : `has a file ${taken}, which would be overwritten. Name another folder.`;
  throw new GroundworkError({ where: folder, message });
}

export function writeChanges(folder: string, changes: readonly Change[], record: ConversionRecord): void {
  writing(folder, () => {
    for (const { path, content } of changes) {
      const file = join(folder, path);
      mkdirSync(dirname(file), { recursive: true });
      if (content === undefined) rmSync(file);
      else writeFileSync(file, content);
    }
    // Last, so that an update which was cut short can be run again.
    writeFileSync(join(folder, RECORD_FILE), packRecord(record));
  });
}

function writing<T>(where: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new GroundworkError({ where, message: `cannot be written (${messageOf(error)}).` });
  }
}
