import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Esbuild from 'esbuild';
import { GroundworkError } from '../kube/errors';
import { CacheEntry } from '../core/cache';

// esbuild takes longer to start than a small program takes to run, so it loads only on a cache miss.
const load = createRequire(__filename);

export const esbuild = (): typeof Esbuild => load('esbuild') as typeof Esbuild;

/** A file has `await` outside any function, so `require` cannot run it. */
export class TopLevelAwait extends GroundworkError {}

type Options = Esbuild.TransformOptions & { define: Record<`import.meta.${'url' | 'dirname' | 'filename'}`, string> };

export function isTypeScript(filename: string): boolean {
  return /\.[cm]?ts$/.test(filename);
}

export function transformOptions(filename: string): Options {
  return {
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
}

/** A TypeScript file as CommonJS. */
export function transpile(filename: string): string {
  const { source, options, entry } = jobFor(filename);
  const cached = entry.read();
  if (cached) return cached.toString();

  const code = compile(source, options, filename);
  entry.write(Buffer.from(code));
  return code;
}

/**
 * Fills the cache for a file and those that it seems to import by a relative path. `require` cannot wait, and to answer
 * it esbuild must start a thread, which takes longer than the work.
 */
export async function transpileAhead(filename: string, seen: Set<string> = new Set()): Promise<void> {
  if (!isTypeScript(filename) || seen.has(filename)) return;
  seen.add(filename);
  const { source, options, entry } = jobFor(filename);
  let code = entry.read()?.toString();
  if (code === undefined) {
    ({ code } = await esbuild().transform(source, options));
    entry.write(Buffer.from(code));
  }
  const { resolve } = createRequire(filename);
  const requests = Array.from(code.matchAll(/\brequire\("(\.[^"]*)"\)/g), ([, request = '']) => request);
  // What fails here fails again, with its place, if the program gets there.
  await Promise.allSettled(requests.map(async (request) => transpileAhead(resolve(request), seen)));
}

let esbuildVersion: string | undefined;

/** The entry is keyed by all that shapes the result, so it is never stale. */
function jobFor(filename: string): { source: string; options: Options; entry: CacheEntry } {
  const source = readFileSync(filename, 'utf8');
  const options = transformOptions(filename);
  esbuildVersion ??= (load('esbuild/package.json') as { version: string }).version;
  return { source, options, entry: new CacheEntry(filename, [esbuildVersion, JSON.stringify(options), source]) };
}

export function compile(source: string, options: Esbuild.TransformOptions, filename: string): string {
  try {
    return esbuild().transformSync(source, options).code;
  } catch (error) {
    throw syntaxErrors(error, filename);
  }
}

/** What esbuild threw, as problems at the user's lines. */
export function syntaxErrors(error: unknown, filename: string): unknown {
  const { errors } = error as Partial<Esbuild.TransformFailure>;
  if (!errors) return error;
  const problems = errors.flatMap(({ location, text, detail }) =>
    GroundworkError.is(detail)
      ? detail.problems
      : { where: `${relative('', location?.file ?? filename)}:${location?.line ?? 1}`, message: text },
  );
  const awaiting = problems.find(({ message }) => message.startsWith('Top-level await'));
  if (!awaiting) return new GroundworkError(problems);
  return new TopLevelAwait({ ...awaiting, message: 'await must be inside an async function here. Move it into one.' });
}
