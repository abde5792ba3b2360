/**
 * A converted chart has up to hundreds of small modules, which load three times as fast from one bundle. Each still runs
 * once, when it is first imported. A chart that would behave otherwise in a bundle is left to load file by file.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import Module from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type * as Esbuild from 'esbuild';
import { RECORD_FILE } from '../../convert/record-file';
import { runCode, type Code } from './code-cache';
import { esbuild, OPTIONS } from './compiler';
import { KeptCode } from './kept-code';
import { mapLinesOf } from './stack-traces';

/** By absolute path. */
type Sources = ReadonlyMap<string, Buffer>;

/** What depends on the place of the file that it stands in. */
const KNOWS_ITS_PLACE = /\b(?:(?:require|import)\s*\(|require\.\w|import\.meta|__(?:dir|file)name)/;

const bundled = new Map<string, () => unknown>();

export function isConvertedChart(index: string): boolean {
  return basename(index) === 'index.ts' && existsSync(join(dirname(index), RECORD_FILE));
}

/** For a file of a bundle, the function that gives its exports. */
export function bundledModule(filename: string): (() => unknown) | undefined {
  if (!bundled.has(filename) && isConvertedChart(filename)) loadBundle(filename);
  return bundled.get(filename);
}

function loadBundle(index: string): void {
  const sources = sourcesIn(dirname(index));
  const files = [...sources.keys()];
  const code = files.some((file) => file !== index && require.cache[file]) ? undefined : codeOf(index, sources);
  if (!code?.text) return;
  mapLinesOf(index, () => build(index, files, { sourcemap: 'external' }).outputFiles[0]?.text ?? '');
  const module = new Module(index);
  runCode(module, index, code);
  for (const [file, load] of Object.entries(module.exports as Record<string, () => unknown>)) bundled.set(file, load);
}

function sourcesIn(folder: string, sources = new Map<string, Buffer>()): Sources {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name)) sourcesIn(path, sources);
    else if (entry.isFile() && /(?<!\.test|\.d)\.ts$/.test(entry.name)) sources.set(path, readFileSync(path));
  }
  return sources;
}

/** Its text is empty if the chart cannot be bundled. */
function codeOf(index: string, sources: Sources): Code | undefined {
  const kept = new KeptCode(dirname(index), [[...sources.keys()].join('\0'), ...sources.values()]);
  const known = kept.read();
  if (known) return known;
  const text = bundleOf(index, sources);
  // esbuild has read the files by itself.
  return isDeepStrictEqual(sourcesIn(dirname(index)), sources) ? kept.write(text) : undefined;
}

function bundleOf(index: string, sources: Sources): string {
  if ([...sources.values()].some((source) => KNOWS_ITS_PLACE.test(source.toString()))) return '';
  try {
    const { metafile, outputFiles } = build(index, [...sources.keys()]);
    const isClosed = Object.keys(metafile.inputs).every((one) => one === '<stdin>' || sources.has(resolve(one)));
    const text = outputFiles[0]?.text ?? '';
    // In a bundle, what a package's default export is depends on the "type" in the project's package.json.
    return isClosed && !text.includes('__toESM(') ? text : '';
  } catch {
    // The file at fault will tell, if the program imports it.
    return '';
  }
}

type Built = Esbuild.BuildResult<{ metafile: true; write: false }>;

function build(index: string, files: readonly string[], more?: Pick<Esbuild.BuildOptions, 'sourcemap'>): Built {
  const loaders = files.map((file) => JSON.stringify(file)).map((file) => `exports[${file}] = () => require(${file});`);
  return esbuild().buildSync({
    ...OPTIONS,
    ...more,
    stdin: { contents: loaders.join('\n'), resolveDir: dirname(index) },
    absWorkingDir: resolve(),
    bundle: true,
    platform: 'node',
    packages: 'external',
    // As for a single file: an alias is resolved when it is imported, and no import is dropped as being without effect.
    tsconfigRaw: {},
    ignoreAnnotations: true,
    outfile: `${index}.js`,
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
}
