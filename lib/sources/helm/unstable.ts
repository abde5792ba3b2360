import { formatPath } from '../../kube/field-path';
import { describeObject, type KubeObject } from '../../kube/object';
import { UNSTABLE, unstableFields } from './output';

const MAX_SHOWN = 5;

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
      ? `Name an existing Secret in the chart's values${candidates}`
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

function some(names: readonly string[]): string {
  const more = names.length - MAX_SHOWN;
  return names.slice(0, MAX_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
