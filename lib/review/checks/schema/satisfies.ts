/** A custom object as the API server stores it, and the keywords of a CRD's schema that judge a value as a whole. */
import { isList, isMap, setKey, type JsonMap } from '../../../kube/json';
import type { Schema } from '../../../kube/schema';
import { outOfBounds, typeProblem } from './keywords';

/** The schema of a map's entry. */
export function schemaOfField({ properties, additionalProperties: others }: Schema, key: string): Schema | undefined {
  if (properties && Object.hasOwn(properties, key)) return properties[key];
  return typeof others === 'object' ? others : undefined;
}

/** A copy with the schema's defaults, and without the nulls that the schema does not allow. */
export function withDefaults(value: unknown, schema: Schema | undefined): unknown {
  if (!schema) return value;
  const given = value === null && !schema.nullable ? (schema.default ?? null) : value;
  if (isList(given)) return given.map((item) => withDefaults(item, schema.items));
  if (!isMap(given)) return given;
  const copy: JsonMap = {};
  for (const key of Object.keys({ ...given, ...schema.properties })) {
    const field = schemaOfField(schema, key);
    const item = withDefaults(Object.hasOwn(given, key) ? given[key] : field?.default, field);
    if (item !== undefined && (item !== null || !field || field.nullable)) setKey(copy, key, item);
  }
  return copy;
}

/** Whether a value keeps all that a schema demands. Fields that it does not name are let pass. */
export function satisfies(value: unknown, schema: Schema): boolean {
  if (value === null) return true;
  if (typeProblem(value, schema) ?? outOfBounds(value, schema) ?? alternativesProblem(value, schema)) return false;
  if (isList(value)) return value.every((item) => satisfies(item, schema.items ?? {}));
  if (!isMap(value)) return !schema.enum?.length || schema.enum.includes(value);
  const isThere = (key: string): boolean =>
    Object.hasOwn(value, key) || schema.properties?.[key]?.default !== undefined;
  return (
    (schema.required ?? []).every(isThere) &&
    Object.entries(value).every(([key, item]) => satisfies(item, schemaOfField(schema, key) ?? {}))
  );
}

/** What is wrong with a value by `allOf`, `anyOf`, `oneOf` or `not`. */
export function alternativesProblem(value: unknown, { allOf, anyOf, oneOf, not }: Schema): string | undefined {
  const fitting = (forms: readonly Schema[]): number => forms.filter((form) => satisfies(value, form)).length;
  const unmet = allOf?.find((form) => !satisfies(value, form));
  if (unmet) return alternativesProblem(value, unmet) ?? `must have ${describe(unmet)}.`;
  if (anyOf?.length && fitting(anyOf) === 0) return `must have at least one of: ${describeAll(anyOf)}.`;
  if (oneOf?.length && fitting(oneOf) !== 1) return `must have exactly one of: ${describeAll(oneOf)}.`;
  return not && satisfies(value, not) ? `cannot have ${describe(not)}.` : undefined;
}

function describeAll(forms: readonly Schema[]): string {
  return forms.map(describe).join('; ');
}

function describe(form: Schema): string {
  const { required, not, format, type } = form;
  if (required?.length) return required.join(' and ');
  if (not) return not.anyOf ? 'none of these' : `not ${describe(not)}`;
  return format || type
    ? `the ${format ? 'format' : 'type'} ${format ?? type}`
    : `the form ${JSON.stringify(form).slice(0, 100)}`;
}
