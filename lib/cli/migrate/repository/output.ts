import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GroundworkError, messageOf, throwIfAny } from '../../../kube/errors';

const MAX_NAMED = 10;

export function refuseExisting(files: readonly string[]): void {
  const message =
    'is there already, so nothing was written. Move it, or choose another folder with -o and copy what you need.';
  const there = files.filter((file) => lstatSync(file, { throwIfNoEntry: false }));
  throwIfAny(there.slice(0, MAX_NAMED).map((where) => ({ where, message })));
}

/** Writes all the files, or none if any is there with other content. Gives the number of new ones. */
export function writeNewFiles(folder: string, files: ReadonlyMap<string, Buffer>): number {
  try {
    const all = [...files].map(([path, content]) => ({ file: join(folder, path), content }));
    const fresh = all.filter(({ file }) => !lstatSync(file, { throwIfNoEntry: false }));
    const clashes = all.filter(
      (one) => !fresh.includes(one) && !(existsSync(one.file) && readFileSync(one.file).equals(one.content)),
    );
    refuseExisting(clashes.map(({ file }) => file));
    for (const { file } of fresh) mkdirSync(dirname(file), { recursive: true });
    for (const { file, content } of fresh) writeFileSync(file, content, { flag: 'wx' });
    return fresh.length;
  } catch (error) {
    if (GroundworkError.is(error)) throw error;
    throw new GroundworkError({
      where: folder,
      message: `cannot be written (${messageOf(error)}). Choose another folder with -o.`,
    });
  }
}
