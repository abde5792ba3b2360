/** A chart's files, from a folder or an archive. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type * as Tar from 'tar';
import { compareText } from '../../kube/json';
import { LIMITS } from '../../yaml/limits';

/** By path within the chart, with `/` on every platform. */
export type ChartFiles = ReadonlyMap<string, Buffer>;

const MAX_BYTES = LIMITS.fileMebibytes * 2 ** 20;

/** Every file below a folder. Links are followed, as Helm follows them. */
export function readFolder(folder: string): ChartFiles {
  const files = new Map<string, Buffer>();
  let bytes = 0;
  function visit(path: string, name: string, above: readonly string[]): void {
    const stats = statSync(path);
    if (stats.isFile()) {
      if ((bytes += stats.size) > MAX_BYTES) throw new Error(`it holds more than ${LIMITS.fileMebibytes} MiB`);
      files.set(name, readFileSync(path));
    } else if (stats.isDirectory()) {
      const real = realpathSync(path);
      if (above.includes(real)) throw new Error(`the link ${name} leads in a circle`);
      for (const entry of readdirSync(path).sort(compareText)) {
        if (entry !== '.git') visit(join(path, entry), name ? `${name}/${entry}` : entry, [...above, real]);
      }
    }
  }
  visit(folder, '', []);
  return files;
}

/** The files of a packaged chart, without the folder that they are all in. */
export function readArchive(archive: Buffer): ChartFiles {
  // Most runs never need it.
  const { Parser } = createRequire(__filename)('tar') as typeof Tar;
  const files = new Map<string, Buffer>();
  const onReadEntry = (entry: Tar.ReadEntry): void => {
    const [, ...parts] = entry.path.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
    if (parts.includes('..')) throw new Error(`its entry ${entry.path} leads out of the chart`);
    const chunks: Buffer[] = [];
    entry.on(
      'end',
      () => entry.type === 'File' && parts.length > 0 && files.set(parts.join('/'), Buffer.concat(chunks)),
    );
    entry.on('data', (chunk) => chunks.push(chunk));
  };
  new Parser({ strict: true, onReadEntry }).end(gunzipSync(archive, { maxOutputLength: MAX_BYTES }));
  return files;
}

/** The same for the same files, wherever they are. */
export function digestOf(files: ChartFiles): string {
  const hash = createHash('sha256');
  for (const [name, content] of [...files].sort(([a], [b]) => compareText(a, b))) {
    hash.update(`${name}\0${content.length}\0`).update(content);
  }
  return `sha256:${hash.digest('hex')}`;
}
