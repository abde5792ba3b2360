/** A chart and its subcharts, as far as they can be understood without rendering them. */
import { GroundworkError } from '../../kube/errors';
import { listAt, textAt } from '../../kube/fields';
import { parseDocuments } from '../../yaml/documents';
import { readArchive, type ChartFiles } from './chart-files';
import { scanTemplates, type TemplateFacts } from './templates';

export interface Chart {
  /** Its name, or the alias under which its parent has it. That is also the key of its values there. */
  readonly name: string;
  /** What Chart.yaml, values.yaml and values.schema.json hold. */
  readonly metadata: unknown;
  readonly defaults: unknown;
  readonly schema: unknown;
  readonly files: ChartFiles;
  readonly templates: TemplateFacts;
  readonly subcharts: readonly Chart[];
}

export function readChart(files: ChartFiles): Chart {
  const metadata = dataIn(files, 'Chart.yaml');
  const dependencies = dependenciesOf({ metadata, files });
  const subcharts = subchartFiles(files).flatMap((inner) => {
    const chart = readChart(inner);
    const mentions = dependencies.filter((dependency) => textAt(dependency, 'name') === chart.name);
    return mentions.length > 0
      ? mentions.map((one) => ({ ...chart, name: textAt(one, 'alias') ?? chart.name }))
      : chart;
  });
  // With `tpl`, any file can be a template, values.yaml included.
  const own = [...files].filter(
    ([name, content]) => !/^(?:charts\/|crds\/|README)|\.md(?:\.gotmpl)?$/.test(name) && content.includes('{{'),
  );
  return {
    name: textAt(metadata, 'name') ?? '',
    metadata,
    defaults: dataIn(files, 'values.yaml'),
    schema: dataIn(files, 'values.schema.json'),
    files,
    templates: scanTemplates(own.map(([name, content]) => [name, content.toString()])),
    subcharts,
  };
}

export function dependenciesOf({ metadata, files }: Pick<Chart, 'metadata' | 'files'>): unknown[] {
  return [metadata, dataIn(files, 'requirements.yaml')].flatMap((holder) => listAt(holder, 'dependencies'));
}

/** A library chart has no objects. Its templates run for the chart that uses it, with that one's values. */
export function isLibrary({ metadata }: Chart): boolean {
  return textAt(metadata, 'type') === 'library';
}

/** A chart and all below it, each with the folder by which Helm names its templates. */
export function chartsIn(chart: Chart, folder: string = chart.name): [folder: string, chart: Chart][] {
  return [[folder, chart], ...chart.subcharts.flatMap((inner) => chartsIn(inner, `${folder}/charts/${inner.name}`))];
}

export function dataIn(files: ChartFiles, name: string): unknown {
  const text = files.get(name)?.toString();
  try {
    return (
      text &&
      (name.endsWith('.json')
        ? JSON.parse(text.replace(/^\uFEFF/, ''))
        : parseDocuments(text, name, { lastKeyWins: true, chartValues: true })[0]?.value)
    );
  } catch (error) {
    // Helm is the judge of a chart's files, and says what is wrong with one.
    if (GroundworkError.is(error) || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function subchartFiles(files: ChartFiles): ChartFiles[] {
  const folders = new Map<string, Map<string, Buffer>>();
  const archives: ChartFiles[] = [];
  for (const [path, content] of files) {
    const [, folder, name] = /^charts\/([^._][^/]*)(?:\/(.+))?$/.exec(path) ?? [];
    if (folder && name) folders.set(folder, (folders.get(folder) ?? new Map<string, Buffer>()).set(name, content));
    else if (folder?.endsWith('.tgz')) archives.push(readArchive(content));
  }
  return [...folders.values(), ...archives];
}
