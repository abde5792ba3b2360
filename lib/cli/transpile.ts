import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Esbuild from 'esbuild';
import { GroundworkError } from '../core/errors';

// esbuild takes longer to start than a small program takes to run, so it loads only on a cache miss.
const load = createRequire(__filename);

/** A TypeScript file as CommonJS. The cache is keyed by all that shapes the result, so it is never stale. */
export function transpile(filename: string): string {
  const source = readFileSync(filename, 'utf8');
  const options: Esbuild.TransformOptions = {
    loader: 'ts',
    format: 'cjs',
    target: 'node20',
    supported: { 'dynamic-import': false },
    sourcemap: 'inline',
    sourcesContent: false,
    sourcefile: filename,
    define: {
      'import.meta.url': JSON.stringify(pathToFileURL(filename)),
      'import.meta.dirname': JSON.stringify(dirname(filename)),
      'import.meta.filename': JSON.stringify(filename),
    },
  };
  const { version } = load('esbuild/package.json') as { version: string };
  const stamp = `\n// ${hash(JSON.stringify([version, options, source]))}\n`;
  const entry = join('node_modules', '.cache', 'cdk8s-groundwork', `${hash(filename)}.js`);
  const cached = existsSync(entry) ? readFileSync(entry, 'utf8') : '';
  if (cached.endsWith(stamp)) return cached.slice(0, -stamp.length);

  const code = compile(source, options, filename);
  if (existsSync('node_modules')) store(entry, code + stamp);
  return code;
}

function hash(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function compile(source: string, options: Esbuild.TransformOptions, filename: string): string {
  try {
    return (load('esbuild') as typeof Esbuild).transformSync(source, options).code;
  } catch (error) {
    const { errors } = error as Partial<Esbuild.TransformFailure>;
    if (!errors) throw error;
    throw new GroundworkError(
      errors.map(({ location, text }) => ({
        where: `${relative('', filename)}:${location?.line ?? 1}`,
        message: text.startsWith('Top-level await')
          ? 'await must be inside an async function. Move it into one.'
          : text,
      })),
    );
  }
}

function store(entry: string, code: string): void {
  try {
    mkdirSync(dirname(entry), { recursive: true });
    writeFileSync(`${entry}.${process.pid}`, code);
    renameSync(`${entry}.${process.pid}`, entry);
  } catch {
    // A read-only project still runs, only slower.
  }
}
