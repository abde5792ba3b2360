/** esbuild, as every part of the loader uses it. */
import { url as debuggerUrl } from 'node:inspector';
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import type * as Esbuild from 'esbuild';
import { GroundworkError } from '../../kube/errors';

// esbuild takes longer to start than a small program takes to run, so it loads only on a cache miss.
const load = createRequire(__filename);

export const esbuild = (): typeof Esbuild => load('esbuild') as typeof Esbuild;

export const OPTIONS = {
  format: 'cjs',
  target: 'node20',
  supported: { 'dynamic-import': false },
  // Blanks and source maps would be half of what a run reads. A stack trace has its map made when it needs it.
  minifyWhitespace: true,
  sourcemap: debuggerUrl() ? 'inline' : false,
  sourcesContent: false,
} as const satisfies Esbuild.CommonOptions;

let described: string | undefined;

/** What shapes the code beside its source. */
export function compiler(): string {
  return (described ??= JSON.stringify([(load('esbuild/package.json') as { version: string }).version, OPTIONS]));
}

/** A file has `await` outside any function, so `require` cannot run it. */
export class TopLevelAwait extends GroundworkError {}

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
