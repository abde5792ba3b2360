/** Runs a program that has `await` outside any function, which `require` cannot: its files become one async function. */
import Module, { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type * as Esbuild from 'esbuild';
import '../register';
import { compile, esbuild, syntaxErrors } from './compiler';
import { isTypeScript } from './resolve';
import { transformOptions } from './transpile';

/** Node has no public way to run a text as a module, with its source map. */
interface Compilable extends Module {
  _compile(code: string, filename: string): void;
}

const OUTSIDE = 'outside';

const ownFiles: Esbuild.Plugin = {
  name: 'own-files',
  setup(build) {
    build.onResolve({ filter: /^/ }, ({ path, importer, namespace }) => {
      if (namespace === OUTSIDE) return { path, external: true };
      const found = resolved(path, isAbsolute(importer) ? importer : path);
      return { path: found, namespace: isTypeScript(found) ? 'file' : OUTSIDE };
    });
    // Packages and data load as in any other run.
    build.onLoad({ filter: /^/, namespace: OUTSIDE }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
    build.onLoad({ filter: /^/, namespace: 'file' }, ({ path }) => {
      const options = transformOptions(path);
      // In one bundle, each file must still know its own place.
      const place = (['dirname', 'filename'] as const).map(
        (name) => [`__${name}`, options.define[`import.meta.${name}`]] as const,
      );
      const define = { ...options.define, ...Object.fromEntries(place) };
      const asModule = { ...options, define, format: undefined, supported: undefined, keepNames: true };
      return { contents: compile(readFileSync(path, 'utf8'), { ...asModule, sourcemap: 'inline' }, path) };
    });
  },
};

/** What is not found is left for the run to report, if the program gets there. */
function resolved(request: string, importer: string): string {
  try {
    return createRequire(importer).resolve(request);
  } catch {
    return request;
  }
}

export async function runAwaiting(entry: string): Promise<void> {
  const bundle = `${entry}.cjs`;
  const { outputFiles } = await esbuild()
    .build({
      stdin: { contents: `import ${JSON.stringify(entry)};` },
      plugins: [ownFiles],
      bundle: true,
      platform: 'node',
      format: 'esm',
      banner: { js: 'module.exports = (async () => { "use strict";' },
      footer: { js: '})();' },
      sourcemap: 'inline',
      sourcesContent: false,
      ignoreAnnotations: true,
      outfile: bundle,
      write: false,
      logLevel: 'silent',
    })
    .catch((error: unknown) => {
      throw syntaxErrors(error, entry);
    });
  const module = new Module(bundle);
  module.filename = bundle;
  (module as Compilable)._compile(outputFiles[0]?.text ?? '', bundle);
  await module.exports;
}
