/** Runs Helm on a chart, and tells what there is to know of the result. */
import { devNull } from 'node:os';
import { resolve } from 'node:path';
import type { SettingProblem } from '../../core/component';
import { GroundworkError } from '../../kube/errors';
import { inNamespace } from '../files/objects';
import { run } from '../files/programs';
import { textAt } from '../../kube/fields';
import { NEVER_PRUNED } from '../../kube/gitops-annotations';
import type { JsonMap } from '../../kube/json';
import { toYaml } from '../../yaml/write';
import { apisDefinedBy } from './apis';
import { chartsIn, isLibrary, type Chart } from './chart';
import { isInCrdsFolder, objectsOfBoth, objectsOfPart, partsOf, type Part, type RenderedObject } from './output';
import { reasonIn } from './program';
import { unknownValues } from './unknown-values';
import { valueKeysOf } from './value-keys';

/** All that shapes a rendering, beside the chart's files and Helm's version. */
export interface Request {
  readonly releaseName: string;
  readonly namespace: string;
  readonly values: JsonMap;
  readonly kubeVersion: string;
  readonly apis: readonly string[];
}

export interface Rendering {
  readonly objects: readonly RenderedObject[];
  readonly unknownValues: readonly SettingProblem[];
  /** The templates that call `lookup`: the first of each chart. */
  readonly lookups: readonly string[];
  /** The APIs that the chart may ask the cluster for. */
  readonly askedApis: readonly string[];
  /** Keys of the values that may name an existing Secret or have cert-manager make one, if some object is unstable. */
  readonly secretKeys: readonly string[];
}

export interface Source {
  readonly helm: string;
  readonly path: string;
  /** What messages name as their place. */
  readonly where: string;
}

/** They never share a date, so a chart that prints today's shows it. */
const TIME_ZONES = ['Etc/GMT+12', 'Etc/GMT-14'] as const;
const API = /^[a-z][a-z\d.-]*\/v\d[a-z\d]*(?:\/[A-Z]\w*)?$/;
const NAMES_SECRET =
  /existing\w*secret(?!\w*keys?$)\w*$|secretName$|certificateSecret$|cert-?manager(?:\w*ref|\.enabled)$/i;

export function render(chart: Chart, source: Source, request: Request): Rendering {
  const charts = chartsIn(chart);
  const scans = charts.map(([, { templates }]) => templates);
  const readsClock = scans.some(({ calls }) => calls.has('now'));
  const words = scans.some(({ words }) => words.has('APIVersions')) ? scans.flatMap((scan) => [...scan.words]) : [];
  const askedApis = [...new Set(words.filter((word) => API.test(word)))];
  const template = (apis: readonly string[], round: 0 | 1): Part[] =>
    helmTemplate(chart, source, { ...request, apis }, readsClock ? TIME_ZONES[round] : 'UTC');

  let { apis } = request;
  let first = template(apis, 0);
  // Helm installs the `crds` folder before it renders, so there a chart finds its own kinds served.
  const unserved = askedApis.filter((api) => !apis.includes(api));
  const own = first
    .filter(
      (part) => isInCrdsFolder(part.template) && unserved.some((api) => part.text.includes(api.replace(/\/.*/, ''))),
    )
    .flatMap((part) => objectsOfPart(part, source.where).flatMap(apisDefinedBy));
  if (unserved.some((api) => own.includes(api))) first = template((apis = [...apis, ...own]), 0);
  // Or else both could fall within one second.
  if (readsClock) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  const objects = objectsOfBoth(first, template(apis, 1), source.where).map((object) =>
    keeping(inNamespace(object, request.namespace)),
  );

  const isInUse = (folder: string): boolean => first.some((part) => part.template.startsWith(`${folder}/`));
  const lookups = charts.flatMap(([folder, one]) => {
    const file = one.templates.calls.get('lookup');
    const user = isLibrary(one) ? folder.replace(/\/charts\/[^/]+$/, '') : folder;
    return file && (one === chart || isInUse(user)) ? `${folder}/${file}` : [];
  });
  const keys = objects.some(({ isUnstable }) => isUnstable) ? valueKeysOf(chart).paths() : [];
  return {
    objects,
    unknownValues: unknownValues(chart, request.values),
    lookups,
    askedApis,
    secretKeys: keys.filter((key) => NAMES_SECRET.test(key)),
  };
}

/** What Helm would never delete, no tool of ours may prune. */
function keeping(object: RenderedObject): RenderedObject {
  const { json } = object;
  if (textAt(json, 'metadata', 'annotations', 'helm.sh/resource-policy') !== 'keep') return object;
  const annotations = { ...NEVER_PRUNED, ...json.metadata.annotations };
  return { ...object, json: { ...json, metadata: { ...json.metadata, annotations } } };
}

function helmTemplate(chart: Chart, { helm, path, where }: Source, request: Request, zone: string): Part[] {
  const { releaseName, namespace, kubeVersion, apis, values } = request;
  // Helm would fetch what such a schema refers to.
  const isRemote = chartsIn(chart).some(([, { schema }]) => /"\$ref":"https?:/.test(JSON.stringify(schema ?? {})));
  const args = [
    ...['template', releaseName, resolve(path), `--namespace=${namespace}`, '--include-crds'],
    ...[`--kube-version=${kubeVersion}`, `--api-versions=${apis.join()}`],
    // On standard input, the values reach neither the disk nor the list of processes.
    '--values=-',
    ...(isRemote ? ['--skip-schema-validation'] : []),
  ];
  const env = { KUBECONFIG: devNull, HELM_DEBUG: 'false', TZ: zone };
  const { output, failure } = run(helm, args, { input: toYaml(values), env });
  if (!failure) return partsOf(output);
  throw new GroundworkError([
    { where, message: `Helm cannot render ${path}: ${reasonIn(failure)}` },
    // A chart's schema refuses an unknown key without naming the nearest.
    ...(failure.includes('schema') ? unknownValues(chart, values).map((problem) => ({ where, ...problem })) : []),
  ]);
}
