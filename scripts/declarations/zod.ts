/**
 * zod is bundled, so its declarations ship with ours, and a user's own copy plays no part. Its messages in other
 * languages are left out, as from the bundle: they alone do not compile without `esModuleInterop`.
 */
import { cpSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { ROOT } from '../compiler';

const ZOD = join(ROOT, 'build', 'zod');

export function copyZod(): void {
  const filter = (path: string): boolean => statSync(path).isDirectory() || path.endsWith('.d.cts');
  for (const part of ['classic', 'core']) {
    cpSync(join(ROOT, 'node_modules', 'zod', 'v4', part), join(ZOD, part), { recursive: true, filter });
  }
  mkdirSync(join(ZOD, 'locales'), { recursive: true });
  writeFileSync(join(ZOD, 'locales', 'index.d.cts'), 'export {};\n');
}

/** Points the imports of a declaration file at that copy. */
export function withOurZod(text: string, file: string): string {
  const to = (part: string): string => `'./${relative(dirname(file), join(ZOD, part, 'index.cjs'))}'`;
  return text.replace(/(["'])zod\1/g, to('classic')).replace(/(["'])zod\/v4\/core\1/g, to('core'));
}
