/** Holds what a converted chart gives against what Helm gave. */
import { show } from '../../kube/errors';
import { formatPath } from '../../kube/field-path';
import { compareText, isList, isMap, valueAt } from '../../kube/json';
import { describeObject, type KubeObject } from '../../kube/object';
import type { TemplateObject } from '../../sources/helm/rendering';
import type { Path } from './input';

export interface Difference {
  readonly template: string;
  /** The field of the object, without the indexes of lists. It is empty if the template differs as a whole. */
  readonly keys: readonly string[];
  readonly message: string;
}

export interface Allowances {
  /** Our objects from another round. What differs from them is random, in Helm too. */
  readonly twins: () => readonly TemplateObject[];
  /** The code hashes an object where Helm hashes its text. */
  readonly hashesObjects: boolean;
  /** The chart calls `keys` or `values`, whose order is random in Helm. */
  readonly listsKeys: boolean;
}

const HASH = /^[\da-f]{32,64}$/;
/** What Go's printf makes of a value of the wrong type, such as `%!d(float64=80)`. */
const MISPRINT = /%!\w\((?:float64|int)/;
/** `fromYaml` and `fromJson` give their complaint as data, under the key `Error` or as a list, and a chart may print that. */
const PARSE_ERROR =
  /error (?:converting YAML to|unmarshaling) JSON|json: cannot unmarshal|invalid character '|end of JSON input/;

export function differencesOf(
  helm: readonly TemplateObject[],
  ours: readonly TemplateObject[],
  allowed: Allowances,
): Difference[] {
  const from = (objects: readonly TemplateObject[], template: string): KubeObject[] =>
    objects
      .filter((object) => object.template === template)
      .map(({ json }) => json)
      .sort((a, b) => compareText(a.kind, b.kind));
  const templates = new Set([...helm, ...ours].map(({ template }) => template));
  return [...templates].flatMap((template): Difference[] => {
    const [theirs, own] = [from(helm, template), from(ours, template)];
    if (theirs.length !== own.length) {
      const names = (objects: readonly KubeObject[]): string => objects.map(describeObject).join(', ') || 'nothing';
      return [{ template, keys: [], message: `Helm gives ${names(theirs)}, and the code gives ${names(own)}` }];
    }
    return theirs.flatMap((object, index) =>
      differingPaths(object, own[index], [], allowed).flatMap((path) => {
        const [expected, actual] = [valueAt(object, path), valueAt(own[index], path)];
        if (differingPaths(actual, valueAt(from(allowed.twins(), template)[index], path), []).length > 0) return [];
        const shown = (value: unknown): string =>
          value === undefined ? 'absent' : object.kind === 'Secret' ? 'one value' : show(value);
        const [left, right] = excerpts(expected, actual).map(shown);
        const message = `${describeObject(object)}: ${formatPath(path)} is ${left} in Helm, and ${right} in the code`;
        return { template, keys: path.filter((key) => typeof key === 'string'), message };
      }),
    );
  });
}

function differingPaths(theirs: unknown, ours: unknown, path: Path, allowed?: Allowances): Path[] {
  if (theirs === ours) return [];
  let paths = [path];
  if (isList(theirs) && isList(ours) && theirs.length === ours.length) {
    paths = theirs.flatMap((item, index) => differingPaths(item, ours[index], [...path, index], allowed));
  } else if (isMap(theirs) && isMap(ours)) {
    return Object.keys({ ...theirs, ...ours }).flatMap((key) =>
      differingPaths(valueAt(theirs, [key]), valueAt(ours, [key]), [...path, key], allowed),
    );
  } else if (allowed && typeof theirs === 'string') {
    const isHash = allowed.hashesObjects && HASH.test(theirs) && typeof ours === 'string' && HASH.test(ours);
    const isComplaint = typeof ours === 'string' && (path.at(-1) === 'Error' || PARSE_ERROR.test(theirs));
    if (isHash || isComplaint || MISPRINT.test(theirs)) return [];
  }
  return paths.length > 0 && allowed?.listsKeys && sortedParts(theirs) === sortedParts(ours) ? [] : paths;
}

function sortedParts(value: unknown): string {
  const parts = isList(value)
    ? value.map((item) => JSON.stringify(item))
    : typeof value === 'string'
      ? value.split(/\b|(?=\W)/)
      : [value];
  return JSON.stringify([typeof value, parts.sort()]);
}

/** Two long texts from the line at which they part. */
function excerpts(a: unknown, b: unknown): unknown[] {
  if (typeof a !== 'string' || typeof b !== 'string') return [a, b];
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return [a, b].map((text) => (at > 60 ? `...${text.slice(at - 40)}` : text));
}
