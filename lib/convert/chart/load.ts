/** Reads a chart from a folder or an archive. */
import { readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { GroundworkError, messageOf } from '../../kube/errors';
import { listAt, textAt } from '../../kube/fields';
import { compareText, isMap, valueAt, type JsonMap } from '../../kube/json';
import { readArchive, readFolder, type ChartFiles } from '../../sources/helm/chart-files';
import { dropRemoteReferences } from '../../sources/helm/local-schema';
import { parseDocuments } from '../../yaml/documents';
import { semverCompare } from '../runtime/functions/versions';
import { Refusal } from '../runtime/go/values';
import { parseTemplate } from '../template';
import type { LoadedChart } from './chart';
import { withoutIgnored } from './ignore';

const NOT_IN_FILES = /^(?:Chart\.(?:yaml|lock)|values\.yaml|values\.schema\.json)$|^templates\/|^charts\/(?!.*\.prov$)/;
const BOM = Buffer.from('\ufeff');

export function loadChart(path: string): LoadedChart {
  const files = reading(path, () =>
    statSync(path).isDirectory() ? withoutIgnored(readFolder(path)) : readArchive(readFileSync(path)),
  );
  return chartOf(files, path);
}

/** `where` is the chart's place in messages, and `parent` is the `folder` of the chart that has it. */
export function chartOf(raw: ChartFiles, where: string, parent?: string, alias?: string): LoadedChart {
  const files = withoutBoms(raw);
  const written = metadataOf(files, where);
  const name = alias ?? String(written.name);
  const folder = parent === undefined ? name : `${parent}/charts/${name}`;
  const isLibrary = textAt(written, 'type')?.toLowerCase() === 'library';
  const sorted = [...files].sort(([a], [b]) => compareText(a, b));
  return {
    name,
    folder,
    metadata: { ...written, name },
    valuesText: files.get('values.yaml')?.toString() ?? '',
    defaults: mapIn(files, 'values.yaml', where),
    schema: schemaOf(files, where),
    templates: sorted
      .filter(([path]) => path.startsWith('templates/') && (!isLibrary || posix.basename(path).startsWith('_')))
      .map(([path, content]) => ({ path, ...parseTemplate(content.toString(), `${folder}/${path}`) })),
    files: new Map(sorted.filter(([path]) => !NOT_IN_FILES.test(path))),
    crds: new Map(
      sorted
        .filter(([path]) => /^crds\/.*\.(?:ya?ml|json)$/i.test(path))
        .map(([path, content]) => [
          path,
          parseDocuments(content.toString(), `${where}/${path}`, { lastKeyWins: true }).map(({ value }) => value),
        ]),
    ),
    subcharts: subchartsOf(files, listAt(written, 'dependencies'), where, folder),
    isLibrary,
  };
}

function reading<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (GroundworkError.is(error)) throw error;
    const reason =
      valueAt(error, ['code']) === 'ENOENT' ? `${textAt(error, 'path') ?? where} is not there` : messageOf(error);
    throw new GroundworkError({ where, message: `cannot be read as part of a chart: ${reason}.` });
  }
}

function withoutBoms(files: ChartFiles): ChartFiles {
  return new Map([...files].map(([path, bytes]) => [path, bytes.subarray(bytes.subarray(0, 3).equals(BOM) ? 3 : 0)]));
}

function mapIn(files: ChartFiles, name: string, where: string): JsonMap {
  const file = `${where}/${name}`;
  const [first] = parseDocuments(files.get(name)?.toString() ?? '', file, { lastKeyWins: true, chartValues: true });
  const value = first?.value ?? {};
  if (isMap(value)) return value;
  throw new GroundworkError({ where: file, message: 'must be a map of keys and values.' });
}

function schemaOf(files: ChartFiles, where: string): JsonMap | undefined {
  const text = files.get('values.schema.json')?.toString();
  const schema = text && reading<unknown>(`${where}/values.schema.json`, () => JSON.parse(text));
  dropRemoteReferences(schema);
  return isMap(schema) ? schema : undefined;
}

function metadataOf(files: ChartFiles, where: string): JsonMap {
  if (!files.has('Chart.yaml')) {
    throw new GroundworkError({ where, message: "has no Chart.yaml. Name a chart's folder or its .tgz." });
  }
  const metadata = {
    apiVersion: 'v1',
    ...mapIn(files, 'Chart.yaml', where),
    ...mapIn(files, 'requirements.yaml', where),
  };
  // Helm takes `appVersion: 1.2` as text.
  const entries = Object.entries(metadata).map(([key, value]) => [
    key,
    typeof value === 'number' ? String(value) : value,
  ]);
  const texts = Object.fromEntries(entries) as JsonMap;
  const names = [texts.name, ...listAt(texts, 'dependencies').flatMap((one) => valueAt(one, ['alias']) ?? [])];
  if (!texts.version || names.some((name) => typeof name !== 'string' || /^\.*$|[/\\]/.test(name))) {
    throw new GroundworkError({
      where: `${where}/Chart.yaml`,
      message: 'needs a version, and a name that is no path.',
    });
  }
  return texts;
}

/** In Helm's order: those that no dependency names, and then one for each dependency. */
function subchartsOf(
  files: ChartFiles,
  dependencies: readonly unknown[],
  where: string,
  folder: string,
): LoadedChart[] {
  const present = [...subchartFiles(files, where)].map(([place, inner]) => {
    return { place, inner, metadata: metadataOf(inner, place) };
  });
  const fits = (dependency: unknown, { name, version }: JsonMap): boolean =>
    textAt(dependency, 'name') === name && isInRange(version, valueAt(dependency, ['version']));
  const unnamed = present.filter(({ metadata }) => !dependencies.some((one) => fits(one, metadata)));
  const named = dependencies.flatMap((dependency) => {
    const name = textAt(dependency, 'name');
    if (!present.some(({ metadata }) => metadata.name === name)) {
      const message = `depends on ${name}, which is not in its charts folder. Run "helm dependency build" there.`;
      throw new GroundworkError({ where, message });
    }
    const found = present.find(({ metadata }) => fits(dependency, metadata));
    return found ? chartOf(found.inner, found.place, folder, textAt(dependency, 'alias') || undefined) : [];
  });
  return [...unnamed.map(({ inner, place }) => chartOf(inner, place, folder)), ...named];
}

function isInRange(version: unknown, range: unknown): boolean {
  try {
    return semverCompare(typeof range === 'number' ? String(range) : range, version);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function subchartFiles(files: ChartFiles, where: string): Map<string, ChartFiles> {
  const charts = new Map<string, Map<string, Buffer>>();
  for (const [path, content] of files) {
    const [, entry, name] = /^charts\/([^._][^/]*)(?:\/(.+))?$/s.exec(path) ?? [];
    const place = `${where}/charts/${entry}`;
    if (name) charts.set(place, (charts.get(place) ?? new Map<string, Buffer>()).set(name, content));
    else if (entry?.endsWith('.tgz')) charts.set(place, new Map(reading(place, () => readArchive(content))));
  }
  return charts;
}
