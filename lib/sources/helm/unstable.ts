/** What a chart gives otherwise each time, such as a random password. */
import { GroundworkError } from '../../kube/errors';
import { formatPath } from '../../kube/field-path';
import { deepCopy, isList, isMap, setKey, valueAt, type JsonMap } from '../../kube/json';
import { describeObject, isKubeObject, type KubeObject } from '../../kube/object';
import type { RenderedObject, TemplateObject } from './rendering';

/** Stands where two renderings differ, so that nothing random is kept, in the cache or anywhere else. */
export const UNSTABLE = '(differs-between-renderings)';

const MAX_SHOWN = 5;
const NAMES_SECRET =
  /existing\w*secret(?!\w*keys?$)\w*$|secretName$|certificateSecret$|cert-?manager(?:\w*ref|\.enabled)$|(?:enable|use)CertManager$/i;

/** The objects of a chart, given two renderings of it. */
export function objectsOfBoth(
  first: readonly TemplateObject[],
  second: readonly TemplateObject[],
  where: string,
): RenderedObject[] {
  const refuse = (template: string): never => {
    const message = `${template} gives other objects each time it is rendered. Turn it off in the chart's values, or use a HelmChart.`;
    throw new GroundworkError({ where, message });
  };
  const extra = second[first.length];
  const objects = first.map(({ json: one, template }, index): RenderedObject => {
    const again = second[index];
    if (again?.template !== template) return refuse(template);
    if (again.json === one) return { json: one, template };
    const json = common(one, again.json);
    if (!isKubeObject(json) || json.kind !== one.kind || json.apiVersion !== one.apiVersion) return refuse(template);
    if (json.metadata.name === UNSTABLE) json.metadata.name = one.metadata.name.replace(/[^-]*$/, UNSTABLE);
    return { json, template, isUnstable: unstableFields(json).length > 0 };
  });
  return extra ? refuse(extra.template) : objects;
}

function common(one: unknown, other: unknown): unknown {
  if (isList(one) && isList(other) && one.length === other.length) {
    return one.map((item, index) => common(item, other[index]));
  }
  if (!isMap(one) || !isMap(other)) return one === other ? one : UNSTABLE;
  const map: JsonMap = {};
  for (const key of Object.keys({ ...one, ...other }))
    setKey(map, key, common(valueAt(one, [key]), valueAt(other, [key])));
  return map;
}

/** Whether two values are equal wherever the first is stable. */
export function agrees(masked: unknown, other: unknown): boolean {
  if (masked === other || isUnstable(masked)) return true;
  if (isList(masked) && isList(other)) {
    return masked.length === other.length && masked.every((item, index) => agrees(item, other[index]));
  }
  if (!isMap(masked) || !isMap(other)) return false;
  return Object.keys({ ...masked, ...other }).every((key) => agrees(valueAt(masked, [key]), valueAt(other, [key])));
}

function isUnstable(value: unknown): boolean {
  return typeof value === 'string' && value.includes(UNSTABLE);
}

/** The paths at which a value holds `UNSTABLE`. */
function unstableFields(value: unknown, path: readonly PropertyKey[] = []): (readonly PropertyKey[])[] {
  if (isList(value)) return value.flatMap((item, index) => unstableFields(item, [...path, index]));
  if (isMap(value)) return Object.keys(value).flatMap((key) => unstableFields(value[key], [...path, key]));
  return isUnstable(value) ? [path] : [];
}

/** An object without the checksums of a generated Secret, and once it is installed, without its CA bundles. */
export function withoutDerived(object: RenderedObject, installed: boolean | undefined): RenderedObject {
  if (!object.isUnstable) return object;
  const json = deepCopy(object.json);
  for (const path of unstableFields(json)) {
    const [holder, key] = [valueAt(json, path.slice(0, -1)), String(path.at(-1))];
    if (isMap(holder) && ((key === 'caBundle' && installed) || path.at(-2) === 'annotations'))
      Reflect.deleteProperty(holder, key);
  }
  return { ...object, json };
}

/** Those of a chart's keys that may name an existing Secret, or have cert-manager make one, if some object is unstable. */
export function secretKeysFor(objects: readonly RenderedObject[], keys?: () => readonly string[]): string[] {
  return keys && objects.some(({ isUnstable }) => isUnstable) ? keys().filter((key) => NAMES_SECRET.test(key)) : [];
}

/** Why an object cannot be delivered, unless an edit has since replaced all that differs between two renderings. */
export function unstableProblems(object: KubeObject, template: string, secretKeys: readonly string[]): string[] {
  const fields = unstableFields(object).map(formatPath);
  if (fields.length === 0) return [];
  const name = object.metadata.name.replace(UNSTABLE, '*');
  const described = describeObject({ ...object, metadata: { ...object.metadata, name } });
  const candidates =
    secretKeys.length > 0 ? ` (see ${some(likeliestFirst(secretKeys, [template, ...fields].join()))})` : '';
  const fix =
    object.kind === 'Secret'
      ? `Name an existing Secret in the chart's values${candidates}, keep the one that the cluster has with existingSecrets: ['${name}']`
      : fields.every((field) => field.endsWith('.caBundle'))
        ? 'Have cert-manager make the certificate, keep the live bundle with existingSecrets and installed: true'
        : "Fix what it is made from in the chart's values, set the field with object().edit()";
  return [
    `${described}: ${some(fields)} differ${fields.length > 1 ? '' : 's'} between two renderings of ${template}, so every synthesis would change it. ` +
      `${fix}, or leave the object out with omit: [{ kind: '${object.kind}', name: '${name}' }].`,
  ];
}

/** Keys come first whose parts are among the words of a template's path, or of the fields. */
function likeliestFirst(keys: readonly string[], words: string): string[] {
  const misses = (key: string): number =>
    key
      .split('.')
      .slice(0, -1)
      .filter((part) => !words.includes(part)).length;
  return keys.toSorted((a, b) => misses(a) - misses(b));
}

export function some(names: readonly string[]): string {
  const more = names.length - MAX_SHOWN;
  return names.slice(0, MAX_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
