/** One run of `helm template`: the chart that it is shown, its arguments, and the objects that it prints. */
import { devNull } from 'node:os';
import { resolve } from 'node:path';
import { isMap, type JsonMap } from '../../kube/json';
import { toYaml } from '../../yaml/write';
import type { RunOptions } from '../files/programs';
import { dataIn, type Chart, chartsIn } from './chart';
import type { ChartFiles } from './chart-files';
import { dropRemoteReferences } from './local-schema';
import { objectsOfPart, partsOf } from './output';
import { revisionOf, type Pass, type TemplateObject } from './rendering';
import { editedTree, writeScratch, type Edit } from './scratch-chart';
import { answerLookups, lookupHelper, withKubeVersion, withRevision, type Answers } from './substitutes';

/** A chart on disk, and the Helm that renders it. */
export interface Source {
  readonly helm: string;
  readonly helmVersion: string;
  readonly path: string;
  readonly isArchive: boolean;
  readonly chart: Chart;
  /** What messages name as their place. */
  readonly where: string;
}

/** What the chart's `lookup` returns. Without it, Helm's own finds nothing. */
export interface Answering {
  readonly answers: Answers;
  /** Also in the values, and in files that are no templates. */
  readonly inTexts: boolean;
}

export interface Invocation extends RunOptions {
  readonly args: readonly string[];
  /** Some value or file that is no template has been edited. */
  readonly hasEditedTexts: boolean;
  /** To call once Helm has ended. */
  readonly remove: () => void;
}

/** They never share a date, so a chart that prints today's shows it. */
const TIME_ZONES = ['Etc/GMT+12', 'Etc/GMT-14'] as const;
/** Linux takes 128 KiB in one argument. */
const APIS_PER_ARGUMENT = 200;
const API = /^[a-z][a-z\d.-]*\/v\d[a-z\d]*(?:\/[A-Z]\w*)?$/;
const NO_TEXT = /^(?:crds\/|README|Chart\.|templates\/NOTES\.txt$)|\.md(?:\.gotmpl)?$/;

export function prepare(source: Source, pass: Pass, answering?: Answering): Invocation {
  const { chart, path, isArchive } = source;
  let hasEditedTexts = false;
  const editText = (text: string): string => {
    const edited = answering?.inTexts ? answerLookups(text, 'text', answering.answers) : text;
    hasEditedTexts ||= edited !== text;
    return edited;
  };
  const values = mapTexts(pass.values, editText);
  let tree = editedTree(chart.files, editOf(source, pass, editText, answering));
  if (answering && (tree || hasEditedTexts)) {
    tree = new Map(tree ?? chart.files).set('templates/_groundwork.tpl', lookupHelper(answering.answers));
  }
  // Helm reads it only in a folder.
  if (isArchive) tree?.delete('.helmignore');
  const scratch = tree && writeScratch(tree);

  const { releaseName, namespace, kubeVersion, apis, isUpgrade, round } = pass;
  const args = [
    ...['template', releaseName, scratch?.path ?? resolve(path), `--namespace=${namespace}`, '--include-crds'],
    `--kube-version=${kubeVersion}`,
    ...Array.from({ length: Math.ceil(apis.length / APIS_PER_ARGUMENT) }, (_, index) => {
      return `--api-versions=${apis.slice(index * APIS_PER_ARGUMENT, (index + 1) * APIS_PER_ARGUMENT).join()}`;
    }),
    ...(isUpgrade ? ['--is-upgrade'] : []),
    // On standard input, the values reach neither the disk nor the list of processes.
    '--values=-',
  ];
  const TZ = readsClock(chart) ? TIME_ZONES[round === 0 ? 0 : 1] : 'UTC';
  const env = { KUBECONFIG: devNull, HELM_DEBUG: 'false', TZ };
  return { args, input: toYaml(values), env, hasEditedTexts, remove: () => scratch?.remove() };
}

function editOf({ helmVersion }: Source, pass: Pass, editText: (text: string) => string, answering?: Answering): Edit {
  const hidesSuffix = /^v?3\./.test(helmVersion) && /[-+]/.test(pass.kubeVersion);
  return (name, content) => {
    const data = (): unknown => dataIn(new Map([[name, content]]), name);
    if (name === 'values.schema.json') {
      const schema = data();
      return dropRemoteReferences(schema) ? JSON.stringify(schema) : undefined;
    }
    if (NO_TEXT.test(name)) return undefined;
    const answers = content.includes('lookup') ? answering?.answers : undefined;
    if (name === 'values.yaml') {
      const defaults = answers && data();
      const edited = isMap(defaults) && mapTexts(defaults, editText);
      return edited && JSON.stringify(edited) !== JSON.stringify(defaults) ? toYaml(edited) : undefined;
    }
    if (!name.startsWith('templates/'))
      return answers && content.includes('{{') ? editText(content.toString()) : undefined;

    let text: string | undefined;
    const current = (): string => text ?? content.toString();
    if (hidesSuffix && content.includes('KubeVersion')) text = withKubeVersion(current(), pass.kubeVersion);
    if (pass.isUpgrade && content.includes('Release.Revision')) text = withRevision(current(), revisionOf(pass));
    return answers ? answerLookups(current(), 'template', answers) : text;
  };
}

function mapTexts(values: JsonMap, edit: (text: string) => string): JsonMap {
  if (!JSON.stringify(values).includes('lookup')) return values;
  const revive = (_: string, value: unknown): unknown => (typeof value === 'string' ? edit(value) : value);
  return JSON.parse(JSON.stringify(values), revive) as JsonMap;
}

/** Reads Helm's output. What an earlier output had too is parsed once, and gives the very same objects. */
export function outputReader({ chart, where }: Source): (output: string) => TemplateObject[] {
  const verbatim = chartsIn(chart).flatMap(([, { files }]) => misleadingCrdFiles(files));
  const known = new Map<string, TemplateObject[]>();
  return (output) =>
    partsOf(output, verbatim).flatMap((part, index) => {
      const { template, text } = part;
      const key = `${index} ${template}${text}`;
      const objects = known.get(key) ?? objectsOfPart(part, where).map((json) => ({ json, template }));
      known.set(key, objects);
      return objects;
    });
}

function misleadingCrdFiles(files: ChartFiles): string[] {
  return [...files]
    .filter(([name, content]) => name.startsWith('crds/') && content.includes('# Source:'))
    .map(([, content]) => content.toString().replace(/^\uFEFF/, ''));
}

export function readsClock(chart: Chart): boolean {
  return chartsIn(chart).some(([, { templates }]) => templates.calls.has('now'));
}

/** The APIs that a chart may ask the cluster for. */
export function askedApis(chart: Chart): string[] {
  const scans = chartsIn(chart).map(([, { templates }]) => templates);
  const words = scans.some(({ words }) => words.has('APIVersions')) ? scans.flatMap((scan) => [...scan.words]) : [];
  return [...new Set(words.filter((word) => API.test(word)))];
}
