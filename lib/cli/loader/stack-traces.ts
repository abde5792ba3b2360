/** Stack traces with the lines of the TypeScript. Node would want each file's source map on loading it, needed or not. */
import { findSourceMap, SourceMap, type SourceMapPayload } from 'node:module';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const maps = new Map<string, () => SourceMap>();

/** @param mapText Makes the source map of the code that runs under this name. */
export function mapLinesOf(filename: string, mapText: () => string): void {
  let map: SourceMap | undefined;
  maps.set(filename, () => (map ??= new SourceMap(JSON.parse(mapText()) as SourceMapPayload)));
}

export function mapStackTraces(): void {
  process.setSourceMapsEnabled(true);
  Error.prepareStackTrace = (error, sites): string =>
    [Error.prototype.toString.call(error), ...sites.map(describe)].join('\n    at ');
}

function describe(site: NodeJS.CallSite): string {
  const [file, line, column] = [site.getFileName(), site.getLineNumber(), site.getColumnNumber()];
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- V8 gives the line that it would print.
  const frame = String(site);
  if (!file || !line || !column) return frame;
  const entry = (maps.get(file)?.() ?? findSourceMap(file))?.findEntry(line - 1, column - 1);
  if (!entry || !('originalSource' in entry)) return frame;
  const { originalSource: source, originalLine, originalColumn } = entry;
  const path = source.startsWith('file:') ? fileURLToPath(source) : resolve(dirname(file), source);
  return frame.replace(`${file}:${line}:${column}`, () => `${path}:${originalLine + 1}:${originalColumn + 1}`);
}
