import { CRD } from '../../../kube/well-known';
import { entriesAt, listAt, textAt } from '../../../kube/fields';
import { isMap, valueAt, when, type JsonMap } from '../../../kube/json';
import { typeOf, type KubeObject } from '../../../kube/object';
import { showValue } from '../describe';
import type { Finding, Risk } from './risk';

/** The server drops a field that its schema no longer has, and refuses what the schema no longer allows. */
export const removedFromCrds: Risk = {
  id: 'crd',
  title: 'CRD versions and fields removed',
  find: ({ changed }) =>
    changed
      .filter(({ after }) => typeOf(after) === CRD)
      .flatMap(({ before, after }) => lostVersions(before, after).map((message): Finding => [after, message])),
};

function lostVersions(before: KubeObject, after: KubeObject): string[] {
  const current = versionsOf(after);
  return [...versionsOf(before)].flatMap(([name, old]) => {
    const now = current.get(name);
    if (now === undefined) {
      const stored = valueAt(old, ['storage']) === true ? ', but objects are stored in it; migrate them first' : '';
      return `version ${name} is removed${stored}`;
    }
    if (valueAt(old, ['served']) === true && valueAt(now, ['served']) !== true) {
      return `version ${name} is no longer served`;
    }
    const schema = ['schema', 'openAPIV3Schema'];
    return narrowed(valueAt(old, schema), valueAt(now, schema), '').map((message) => `${name} ${message}`);
  });
}

function versionsOf(crd: KubeObject): Map<string, unknown> {
  return new Map(listAt(crd, 'spec', 'versions').map((version) => [textAt(version, 'name') ?? '', version]));
}

function narrowed(before: unknown, after: unknown, path: string): string[] {
  if (!isMap(before) || !isMap(after)) return [];
  const [from, to] = [textAt(before, 'type'), textAt(after, 'type')];
  if (from && to && from !== to && !(from === 'integer' && to === 'number')) {
    return [`${path} changes its type from ${from} to ${to}`];
  }
  const below = (key: string): string => (path ? `${path}.${key}` : key);
  const keepsUnknown = (schema: JsonMap): boolean =>
    schema['x-kubernetes-preserve-unknown-fields'] === true || Boolean(schema.additionalProperties);
  const [required, allowed] = [new Set(listAt(before, 'required')), new Set(listAt(after, 'enum'))];
  return [
    ...when(keepsUnknown(before) && !keepsUnknown(after), `${path || 'root'} no longer keeps unknown fields`),
    ...entriesAt(before, 'properties').flatMap(([key, old]) => {
      const now = valueAt(after, ['properties', key]);
      if (now !== undefined) return narrowed(old, now, below(key));
      return keepsUnknown(after) ? [] : `${below(key)} is removed`;
    }),
    ...listAt(after, 'required')
      .filter((key) => !required.has(key) && valueAt(after, ['properties', String(key), 'default']) === undefined)
      .map((key) => `${below(String(key))} becomes required`),
    ...listAt(before, 'enum')
      .filter((value) => allowed.size > 0 && !allowed.has(value) && typeof value !== 'object')
      .map((value) => `${path} no longer allows ${showValue(value)}`),
    ...narrowed(before.items, after.items, `${path}[]`),
    ...narrowed(before.additionalProperties, after.additionalProperties, below('*')),
  ];
}
