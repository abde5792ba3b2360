/** A builder for the OpenAPI schemas of CRDs. Import it as `s`, and it reads `s.object({ name: s.string() })`. */
import type { JSONSchemaProps } from './k8s';

/** The API's own type leaves these wider than a structural schema may have them. */
type Restated = 'properties' | 'items' | 'additionalProperties' | 'allOf' | 'anyOf' | 'oneOf' | 'not';

/** A structural schema. */
export interface Schema extends Omit<JSONSchemaProps, Restated> {
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  not?: Schema;
  'x-kubernetes-list-type'?: 'atomic' | 'map' | 'set';
  'x-kubernetes-map-type'?: 'atomic' | 'granular';
  properties?: Record<string, Schema>;
  items?: Schema;
  additionalProperties?: Schema | boolean;
}

export const string = (more?: Schema): Schema => ({ type: 'string', ...more });
export const boolean = (more?: Schema): Schema => ({ type: 'boolean', ...more });
export const number = (more?: Schema): Schema => ({ type: 'number', ...more });
export const integer = (more?: Schema): Schema => ({ type: 'integer', ...more });
export const int32 = (more?: Schema): Schema => integer({ format: 'int32', ...more });
export const int64 = (more?: Schema): Schema => integer({ format: 'int64', ...more });
export const dateTime = (more?: Schema): Schema => string({ format: 'date-time', ...more });
export const oneOf = (values: string[], more?: Schema): Schema => string({ enum: values, ...more });

export const array = (items: Schema, more?: Schema): Schema => ({ type: 'array', items, ...more });
export const strings = (more?: Schema): Schema => array(string(), more);

/** A list that server-side apply replaces whole. */
export const atomicList = (items: Schema): Schema => array(items, { 'x-kubernetes-list-type': 'atomic' });

/** A list that server-side apply merges by the given keys. */
export const keyedList = (items: Schema, ...keys: string[]): Schema =>
  array(items, { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': keys });

export const map = (values: Schema, more?: Schema): Schema => ({
  type: 'object',
  additionalProperties: values,
  ...more,
});

/** An object with known fields. `required` can name only those. */
export function object<Field extends string>(
  properties: Record<Field, Schema>,
  more?: Schema & { required?: NoInfer<Field>[] },
): Schema {
  return { type: 'object', properties, ...more };
}

/** An object that server-side apply replaces whole. */
export const atomic = (schema: Schema): Schema => ({ ...schema, 'x-kubernetes-map-type': 'atomic' });

/** Keeps the fields that the schema does not list. */
export const open = (schema: Schema = {}): Schema => ({ ...schema, 'x-kubernetes-preserve-unknown-fields': true });

export const intOrString = (more?: Schema): Schema => ({
  anyOf: [integer(), string()],
  'x-kubernetes-int-or-string': true,
  ...more,
});

const DECIMAL = String.raw`(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))`;

/** What Kubernetes accepts as a quantity. */
export const QUANTITY_PATTERN = `^${DECIMAL}(([KMGTPE]i)|[numkMGTPE]|([eE]${DECIMAL}))?$`;

export const quantity = (): Schema => intOrString({ pattern: QUANTITY_PATTERN });

/** A whole object: `apiVersion`, `kind` and `metadata` beside the given fields. */
export const resource = (fields: Record<string, Schema>, more?: Schema): Schema =>
  object<string>({ apiVersion: string(), kind: string(), metadata: { type: 'object' }, ...fields }, more);

/** `metav1.LabelSelector`. Older generators do not mark its lists as atomic: pass `array` for those. */
export const labelSelector = (list: (items: Schema) => Schema = atomicList): Schema =>
  atomic(
    object({
      matchExpressions: list(
        object({ key: string(), operator: string(), values: list(string()) }, { required: ['key', 'operator'] }),
      ),
      matchLabels: map(string()),
    }),
  );

/** A name with an optional domain before it, such as a condition's type. */
export const qualifiedName = (): Schema =>
  string({
    maxLength: 316,
    pattern: String.raw`^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$`,
  });

/** `metav1.Condition`. */
export const condition = (): Schema =>
  object(
    {
      lastTransitionTime: dateTime(),
      message: string({ maxLength: 32768 }),
      observedGeneration: int64({ minimum: 0 }),
      reason: string({ minLength: 1, maxLength: 1024, pattern: '^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$' }),
      status: oneOf(['True', 'False', 'Unknown']),
      type: qualifiedName(),
    },
    { required: ['lastTransitionTime', 'message', 'reason', 'status', 'type'] },
  );
