import * as z from 'zod';
import { defaultOf, elementOf, schemaAt, typesOf } from '../../core/shape';
import { isList, isMap } from '../../kube/json';
import { mergeValues } from './layers';

type Schema = z.core.$ZodType;

/**
 * A chart value as the prop with this schema takes it. A map is merged over the prop's default, `null` removes a
 * default, and scalars change type where a template would have printed the same. What does not fit stays as it is,
 * for validation to report.
 */
export function coerce(value: unknown, schema: Schema | undefined): unknown {
  if (value === null) return schema && removed(schema);
  if (isList(value)) return value.map((item) => coerce(item, schema && elementOf(schema)) ?? item);
  if (isMap(value)) {
    const base = schema && defaultOf(schema);
    return Object.fromEntries(
      Object.entries(isMap(base) ? mergeValues(base, value) : value)
        .map(([key, item]) => [key, coerce(item, schema && schemaAt(schema, [key]))] as const)
        .filter(([, item]) => item !== undefined),
    );
  }
  return schema ? scalar(value, schema) : value;
}

/** The prop's value once its default is gone. `null` where it cannot go without one. */
function removed(schema: Schema): unknown {
  if (defaultOf(schema) === undefined) return undefined;
  const empty = { boolean: false, string: '', list: [], map: {}, number: null };
  const [type] = typesOf(schema);
  return type ? empty[type] : null;
}

function scalar(value: unknown, schema: Schema): unknown {
  const types = typesOf(schema);
  if (typeof value === 'number' || typeof value === 'boolean') {
    const fits = types.includes(typeof value === 'number' ? 'number' : 'boolean');
    return !fits && types.includes('string') ? String(value) : value;
  }
  if (typeof value !== 'string') return value;
  // Charts spell "not set" as empty text.
  if (value === '' && schema instanceof z.ZodOptional && !schema.safeParse('').success) return undefined;
  if (types.includes('string')) return value;
  if (types.includes('number') && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(value)) return Number(value);
  if (types.includes('boolean') && (value === 'true' || value === 'false')) return value === 'true';
  return value;
}
