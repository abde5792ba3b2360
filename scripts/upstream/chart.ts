/** Reads a chart's files, and tells what differs between two charts apart from their pins. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { list } from 'tar';
import { GroundworkError } from '../../lib/kube/errors';
import { isMap, type JsonMap } from '../../lib/kube/json';
import { parseDocuments } from '../../lib/yaml/documents';

const NOT_RENDERED = /^(Chart\.yaml|values\.yaml|\.helmignore|tests\/.*|.*\.(md|gotmpl|tmpl)|templates\/NOTES\.txt)$/;
const PIN = /(^|\.)(tag|digest|\w+Digest|\w+_TAG)$/;

export interface Chart {
  readonly files: ReadonlyMap<string, string>;
  readonly values: JsonMap;
}

/** `path` is a folder or a `.tgz` file. */
export function readChart(path: string): Chart {
  const files = statSync(path).isDirectory() ? filesOfFolder(path) : filesOfArchive(path);
  const text = files.get('values.yaml');
  const values = text && parseDocuments(text, join(path, 'values.yaml'), { lastKeyWins: true })[0]?.value;
  if (!isMap(values))
    throw new GroundworkError({ where: path, message: 'has no values.yaml, so it is not the chart.' });
  return { files, values };
}

function filesOfFolder(folder: string): Map<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(folder, name), 'utf8')]),
  );
}

function filesOfArchive(file: string): Map<string, string> {
  const files = new Map<string, string>();
  list({
    file,
    sync: true,
    onReadEntry(entry) {
      if (entry.type !== 'File') return;
      const chunks: Buffer[] = [];
      entry.on('data', (chunk) => chunks.push(chunk));
      entry.on('end', () => files.set(entry.path.replace(/^[^/]+\//, ''), Buffer.concat(chunks).toString()));
    },
  });
  return files;
}

function flat(value: unknown, key = ''): [key: string, value: unknown][] {
  const entries = isMap(value) ? Object.entries(value) : [];
  if (entries.length === 0) return [[key, value]];
  return entries.flatMap(([name, item]) => flat(item, key ? `${key}.${name}` : name));
}

function changes(old: ReadonlyMap<string, unknown>, next: ReadonlyMap<string, unknown>, idle: RegExp): string[] {
  return [...new Set([...old.keys(), ...next.keys()])]
    .filter((name) => !idle.test(name) && !isDeepStrictEqual(old.get(name), next.get(name)))
    .sort()
    .map((name) => `${name} ${!old.has(name) ? 'is new' : next.has(name) ? 'changed' : 'is gone'}`);
}

/** A line for each template and each default that differs. */
export function differences(old: Chart, next: Chart): string[] {
  const defaults = changes(new Map(flat(old.values)), new Map(flat(next.values)), PIN);
  return [...changes(old.files, next.files, NOT_RENDERED), ...defaults.map((line) => `values.yaml: ${line}`)];
}
