/** Runs a TypeScript file as CommonJS. */
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Esbuild from 'esbuild';
import { isConvertedChart } from './chart-bundle';
import { runCode, type Code } from './code-cache';
import { compile, esbuild, OPTIONS } from './compiler';
import { KeptCode } from './kept-code';
import { isTypeScript, typeScriptAt } from './resolve';
import { mapLinesOf } from './stack-traces';

type Options = Esbuild.TransformOptions & { define: Record<`import.meta.${'url' | 'dirname' | 'filename'}`, string> };

export function transformOptions(filename: string): Options {
  return {
    ...OPTIONS,
    loader: 'ts',
    sourcefile: filename,
    define: {
      'import.meta.url': JSON.stringify(pathToFileURL(filename)),
      'import.meta.dirname': JSON.stringify(dirname(filename)),
      'import.meta.filename': JSON.stringify(filename),
    },
  };
}

export function runTypeScript(module: NodeJS.Module, filename: string): void {
  const source = readFileSync(filename);
  const known = ahead.get(filename);
  // The program may have written the file since.
  const code = known?.code && known.source.equals(source) ? known.code : codeOf(filename, source);
  mapLinesOf(filename, () => esbuild().transformSync(source, { ...transformOptions(filename), sourcemap: true }).map);
  runCode(module, filename, code);
}

function codeOf(filename: string, source: Buffer): Code {
  const kept = new KeptCode(filename, [source]);
  return kept.read() ?? kept.write(compile(source.toString(), transformOptions(filename), filename));
}

const ahead = new Map<string, { readonly source: Buffer; readonly code?: Code }>();

/**
 * Transpiles a file and those that it seems to import by a relative path. `require` cannot wait, and to answer it
 * esbuild must start a thread, which takes longer than the work.
 */
export async function transpileAhead(filename: string): Promise<void> {
  if (!isTypeScript(filename) || ahead.has(filename) || isConvertedChart(filename)) return;
  const source = readFileSync(filename);
  ahead.set(filename, { source });
  const kept = new KeptCode(filename, [source]);
  const code = kept.read() ?? kept.write((await esbuild().transform(source, transformOptions(filename))).code);
  ahead.set(filename, { source, code });
  const imported = [...code.text.matchAll(/\brequire\("(\.[^"]*)"\)/g)].flatMap(
    ([, request = '']) => typeScriptAt(request, dirname(filename)) ?? [],
  );
  // What fails here fails again, with its place, if the program gets there.
  await Promise.allSettled(imported.map(transpileAhead));
}
