/** Reads what `helm template` prints. */
import { isList, isMap, setKey, valueAt, type JsonMap } from '../../kube/json';
import { isKubeObject, type KubeObject } from '../../kube/object';
import { GroundworkError } from '../../kube/errors';
import { textAt } from '../../kube/fields';
import { parseDocuments } from '../../yaml/documents';
import { objectsIn } from '../../yaml/manifests';

/** Stands where two renderings differ, so that nothing random is kept, in the cache or anywhere else. */
export const UNSTABLE = '(differs-between-renderings)';

export interface RenderedObject {
  readonly json: KubeObject;
  /** The chart's file that it came from, such as `shop/templates/service.yaml`. */
  readonly template: string;
  /** Some of its fields are `UNSTABLE`. */
  readonly isUnstable?: boolean;
}

/** One document or several, as Helm printed them for a file. */
export interface Part {
  readonly template: string;
  readonly text: string;
}

export function partsOf(output: string): Part[] {
  const [, ...pieces] = `\n${output.replace(/\n$/, '')}`.split(/\n---\n# Source: (.*)/);
  return pieces.flatMap((template, index) => (index % 2 === 0 ? { template, text: `${pieces[index + 1]}\n` } : []));
}

/** Whether a file is in a chart's `crds` folder, whose objects Helm installs before all else. */
export function isInCrdsFolder(template: string): boolean {
  return /^[^/]+\/(?:charts\/[^/]+\/)*crds\//.test(template);
}

export function objectsOfPart({ template, text }: Part, where: string): KubeObject[] {
  const documents = parseDocuments(text, `${where}: what ${template} renders`, { lastKeyWins: true });
  for (const { value } of documents) {
    const metadata = valueAt(value, ['metadata']);
    // Only what has a name can be applied again.
    if (isMap(metadata) && !metadata.name && textAt(metadata, 'generateName')) {
      metadata.name = String(metadata.generateName).replace(/[-.]+$/, '');
      delete metadata.generateName;
    }
  }
  const filled = documents.filter(({ value }) => !isMap(value) || Object.keys(value).length > 0);
  return objectsIn(filled).map(({ json }) => json);
}

/** The objects of a chart, given two renderings of it. */
export function objectsOfBoth(first: readonly Part[], second: readonly Part[], where: string): RenderedObject[] {
  const refuse = (template: string): never => {
    const message = `${template} gives other objects each time it is rendered. Turn it off in the chart's values, or use a HelmChart.`;
    throw new GroundworkError({ where, message });
  };
  const extra = second[first.length];
  const objects = first.flatMap((part, index): RenderedObject[] => {
    const { template } = part;
    const own = objectsOfPart(part, where);
    const again = second[index];
    if (again?.text === part.text) return own.map((json) => ({ json, template }));
    const others = again?.template === template ? objectsOfPart(again, where) : refuse(template);
    if (others.length !== own.length) refuse(template);
    return own.map((one, position) => {
      const json = common(one, others[position]);
      if (!isKubeObject(json) || json.kind !== one.kind || json.apiVersion !== one.apiVersion) return refuse(template);
      if (json.metadata.name === UNSTABLE) json.metadata.name = one.metadata.name.replace(/[^-]*$/, UNSTABLE);
      return { json, template, isUnstable: unstableFields(json).length > 0 };
    });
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

/** The paths at which a value holds `UNSTABLE`. */
export function unstableFields(value: unknown, path: readonly PropertyKey[] = []): (readonly PropertyKey[])[] {
  if (isList(value)) return value.flatMap((item, index) => unstableFields(item, [...path, index]));
  if (isMap(value)) return Object.keys(value).flatMap((key) => unstableFields(value[key], [...path, key]));
  return typeof value === 'string' && value.includes(UNSTABLE) ? [path] : [];
}
