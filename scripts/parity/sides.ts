/** Renders one input with Helm, and with us. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readerOf } from '../../lib/cli/readers';
import { GroundworkError, type Problem } from '../../lib/kube/errors';
import { run } from '../../lib/sources/files/programs';
import { objectsOfPart, partsOf } from '../../lib/sources/helm/output';
import { findHelm } from '../../lib/sources/helm/program';
import { deepCopy, isMap, type JsonMap } from '../../lib/kube/json';
import type { KubeObject } from '../../lib/kube/object';
import { isClusterScoped } from '../../lib/kube/scope';
import { renderAlone } from '../../lib/sources/values/alone';
import { parseDocuments } from '../../lib/yaml/documents';
import { chartFor } from './scratch';
import type { Input, Subject } from './subject';

export type Result<Refusal> = { readonly objects: KubeObject[] } | { readonly refusal: Refusal };

export function findChart(folder: string, { chart }: Subject, version: string | undefined): string | undefined {
  const name = version ? `${chart}-${version}` : chart;
  return [`${name}.tgz`, name].map((file) => join(folder, file)).find((path) => existsSync(path));
}

export function defaultsOf(chart: string): JsonMap {
  const { output, failure } = run(findHelm('parity'), ['show', 'values', chart]);
  if (failure) throw new GroundworkError({ where: chart, message: failure });
  const value = parseDocuments(output, chart, { lastKeyWins: true })[0]?.value;
  return isMap(value) ? value : {};
}

/** Helm's objects, with the corrections made. */
export function theirs(subject: Subject, chart: string, input: Input): Result<string> {
  const corrections = Object.values(subject.corrections);
  const values = deepCopy(input.values);
  for (const correction of corrections) correction.values?.(values, input);
  const args = [
    ...['template', input.release, chartFor(subject, chart, input), '--values=-', '--include-crds', '--skip-tests'],
    ...[`--namespace=${input.namespace}`, `--kube-version=${input.kubeVersion}`],
    ...(subject.apis ?? []).map((api) => `--api-versions=${api}`),
    ...(subject.flags?.(input) ?? []),
  ];
  const { output, failure } = run(findHelm('parity'), args, { input: JSON.stringify(values) });
  if (failure) return { refusal: failure };
  const objects = partsOf(output)
    .flatMap((part) => objectsOfPart(part, chart))
    .map((object) => placed(object, input))
    .filter((object) => !corrections.some(({ drops }) => drops?.(object, input)));
  for (const object of objects) for (const correction of corrections) correction.theirs?.(object, input, objects);
  return { objects: masked(subject, input, objects) };
}

export function ours(subject: Subject, input: Input, ignoreUnknown = true): Result<readonly Problem[]> {
  const read = readerOf(subject.component);
  const { values, version: chartVersion, namespace, kubeVersion: version, release, distribution } = input;
  try {
    const options = {
      chartVersion,
      namespace,
      release,
      ignoreUnknown,
      native: 'none' as const,
      cluster: { version, distribution },
    };
    const { objects, hooks } = renderAlone(read.mapping, read(subject.documents?.(input) ?? values, options));
    const corrections = Object.values(subject.corrections);
    const shared = [...objects, ...hooks].filter((object) => !corrections.some(({ adds }) => adds?.(object, input)));
    const copies = deepCopy(shared).map((object) => placed(object, input));
    return { objects: masked(subject, input, copies) };
  } catch (error) {
    if (GroundworkError.is(error)) return { refusal: error.problems };
    throw error;
  }
}

/** Helm fills in the namespace only as it installs. A kind whose scope we cannot know gets one on both sides. */
function placed(object: KubeObject, input: Input): KubeObject {
  const namespace = isClusterScoped(object) ? undefined : (object.metadata.namespace ?? input.namespace);
  return { ...object, metadata: { ...object.metadata, namespace } };
}

function masked({ corrections }: Subject, input: Input, objects: KubeObject[]): KubeObject[] {
  for (const object of objects) for (const { both } of Object.values(corrections)) both?.(object, input);
  return objects;
}
