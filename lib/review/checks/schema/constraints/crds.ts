/** CRDs, and what makes their schemas structural. */
import { show, suggest } from '../../../../kube/errors';
import { entriesAt, listAt } from '../../../../kube/fields';
import { isMap, valueAt, type JsonMap } from '../../../../kube/json';
import type * as k8s from '../../../../kube/k8s';
import type { FieldPath } from '../../rule';
import { matching, serviceName } from '../formats';
import { firstRepeated } from '../keywords';
import { satisfies } from '../satisfies';
import { isSchema } from '../well-formed';
import { isUnset, itemsOf, on, setFields, type Constraint, type Judge } from './constraint';

const TYPES = ['array', 'boolean', 'integer', 'number', 'object', 'string'];
const UNSUPPORTED = ['$ref', '$schema', 'id', 'additionalItems', 'definitions', 'dependencies', 'patternProperties'];
const NOT_IN_ALTERNATIVES = ['additionalProperties', 'default', 'description', 'title', 'type'];
const APPROVAL = 'api-approved.kubernetes.io';
const KIND = matching(
  'name',
  'letters, digits and inner dashes, with a letter first',
  '^[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?$',
  'i',
);

function definition({ metadata, spec }: k8s.CustomResourceDefinition, judge: Judge): void {
  const { group, versions, names, conversion } = spec;
  if (!group.includes('.')) judge.refuse(['spec', 'group'], 'must be a domain with a dot.');
  if (/(?:^|\.)(?:k8s|kubernetes)\.io$/.test(group) && !metadata?.annotations?.[APPROVAL]) {
    judge.refuse(
      ['spec', 'group'],
      `belongs to Kubernetes, and needs the annotation ${APPROVAL}.`,
      'Use a domain of yours.',
    );
  }
  if (spec.preserveUnknownFields) {
    judge.refuse(
      ['spec', 'preserveUnknownFields'],
      'cannot be true.',
      'Use x-kubernetes-preserve-unknown-fields in the schema.',
    );
  }
  if (versions.filter(({ storage }) => storage).length !== 1) {
    judge.refuse(['spec', 'versions'], 'must have exactly one version with storage: true.');
  }
  const twice = firstRepeated(versions.map(({ name }) => name));
  if (twice) judge.refuse(['spec', 'versions'], `has ${show(twice)} twice.`);
  for (const [index, { name }] of itemsOf(versions)) judge.hold(['spec', 'versions', index, 'name'], name, serviceName);
  for (const field of ['plural', 'singular'] as const) judge.hold(['spec', 'names', field], names[field], serviceName);
  for (const [index, name] of itemsOf(names.shortNames))
    judge.hold(['spec', 'names', 'shortNames', index], name, serviceName);
  judge.hold(['spec', 'names', 'kind'], names.kind, KIND);
  if (names.listKind === names.kind) judge.refuse(['spec', 'names', 'listKind'], 'cannot be the kind itself.');
  if (conversion?.strategy === 'Webhook' && !conversion.webhook?.clientConfig) {
    judge.refuse(['spec', 'conversion', 'webhook', 'clientConfig'], 'is missing.', undefined, 'required');
  } else if (conversion?.strategy !== 'Webhook' && conversion?.webhook?.clientConfig) {
    judge.refuse(['spec', 'conversion', 'webhook'], 'needs strategy: Webhook.');
  }
}

type Refuse = (field: string, message: string, mend?: string) => void;

function listType(schema: JsonMap, refuse: Refuse): void {
  const type = schema['x-kubernetes-list-type'];
  const keys = listAt(schema, 'x-kubernetes-list-map-keys').map(String);
  if (type && schema.type !== 'array') refuse('x-kubernetes-list-type', 'is only for the type array.');
  if (type && type !== 'atomic' && type !== 'set' && type !== 'map')
    refuse('x-kubernetes-list-type', 'must be atomic, set or map.');
  if ((type === 'map') !== keys.length > 0)
    refuse('x-kubernetes-list-map-keys', 'and x-kubernetes-list-type: map need each other.');
  for (const key of keys) {
    const field = valueAt(schema, ['items', 'properties', key]);
    if (!isMap(field)) refuse('x-kubernetes-list-map-keys', `names ${show(key)}, which the items do not have.`);
    else if (field.default === undefined && !listAt(schema, 'items', 'required').includes(key)) {
      refuse('x-kubernetes-list-map-keys', `names ${show(key)}, which must be required or have a default.`);
    }
  }
}

/** The rules for a schema that describes a value, as opposed to one under anyOf and its like. */
function structure(schema: JsonMap, refuse: Refuse): void {
  const { type, items, properties, additionalProperties } = schema;
  const isOpen = schema['x-kubernetes-preserve-unknown-fields'];
  if (isOpen === false) refuse('x-kubernetes-preserve-unknown-fields', 'cannot be false.', 'Remove it.');
  if (isUnset(type)) {
    if (!isOpen && !schema['x-kubernetes-int-or-string']) refuse('type', 'is missing.', 'Add it.');
  } else if (typeof type !== 'string' || !TYPES.includes(type))
    refuse('type', `${show(type)} is not a type.`, suggest(JSON.stringify(type).replaceAll('"', ''), TYPES));
  if (type === 'array' && !isMap(items)) refuse('items', 'must be one schema for the type array.');
  if (
    !isUnset(additionalProperties) &&
    additionalProperties !== true &&
    isMap(properties) &&
    Object.keys(properties).length > 0
  ) {
    refuse('additionalProperties', 'does not go with properties.', 'Remove it: unknown fields are refused anyway.');
  }
  if (schema.uniqueItems) refuse('uniqueItems', 'cannot be true.', 'Use x-kubernetes-list-type: set.');
  if (!isUnset(schema.default) && isSchema(schema) && !satisfies(schema.default, schema))
    refuse('default', 'does not fit its own schema.');
  listType(schema, refuse);
}

function visit(schema: unknown, path: FieldPath, judge: Judge, isAlternative: boolean): void {
  if (!isMap(schema)) return;
  const refuse: Refuse = (field, message, mend) => judge.refuse([...path, field], message, mend);
  for (const field of setFields(schema, UNSUPPORTED))
    refuse(field, 'is not supported in a CRD.', 'Write the schema out in place.');
  if (!isAlternative) structure(schema, refuse);
  else {
    // The one exception: how a field that takes a number or text is written.
    const isNumberOrText = path.at(-2) === 'anyOf' && /^\{"type":"(?:integer|string)"\}$/.test(JSON.stringify(schema));
    for (const field of isNumberOrText ? [] : setFields(schema, NOT_IN_ALTERNATIVES)) {
      refuse(field, 'cannot stand under anyOf, allOf, oneOf or not.', 'Move it out.');
    }
  }
  for (const [name, field] of entriesAt(schema, 'properties'))
    visit(field, [...path, 'properties', name], judge, isAlternative);
  for (const key of ['items', 'additionalProperties', 'not']) {
    if (schema[key]) visit(schema[key], [...path, key], judge, isAlternative || key === 'not');
  }
  for (const key of ['allOf', 'anyOf', 'oneOf']) {
    for (const [index, one] of listAt(schema, key).entries()) visit(one, [...path, key, index], judge, true);
  }
}

function validation({ openAPIV3Schema: root }: k8s.CustomResourceValidation, judge: Judge): void {
  if (!root) return judge.refuse('openAPIV3Schema', 'is missing.', undefined, 'required');
  visit(root, ['openAPIV3Schema'], judge, false);
  if (root.type && root.type !== 'object' && TYPES.includes(root.type))
    judge.refuse(['openAPIV3Schema', 'type'], 'must be object.');
  for (const name of Object.keys(root.properties?.metadata?.properties ?? {})) {
    if (name === 'name' || name === 'generateName') continue;
    judge.refuse(
      ['openAPIV3Schema', 'properties', 'metadata', 'properties', name],
      'is for Kubernetes to describe.',
      'Remove it.',
    );
  }
}

export const CRD_CONSTRAINTS: readonly Constraint[] = [
  on('CustomResourceDefinition', definition),
  on('CustomResourceValidation', validation),
];
