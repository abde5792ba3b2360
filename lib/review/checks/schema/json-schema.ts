/** Reads a custom kind's schema that was published as JSON Schema or as OpenAPI, and no longer is as its CRD had it. */
import { isList, isMap, type JsonMap } from '../../../kube/json';
import type { Schema } from '../../../kube/schema';
import { isSchema } from './well-formed';

export interface Publication {
  /** What a `$ref` leads to. */
  readonly resolve: (reference: string) => unknown;
  /** A map takes only the fields that it lists, even where its schema does not say so. */
  readonly isClosed: boolean;
  /** The defaults were left out, so nothing that a default may satisfy can be demanded. */
  readonly lacksDefaults?: boolean;
}

/** Nothing for what is no schema. */
export function asCrdSchema(root: unknown, { resolve, isClosed, lacksDefaults }: Publication): Schema | undefined {
  const convert = (node: unknown, references: readonly string[]): unknown => {
    if (!isMap(node)) return node === true ? convert({}, references) : node;
    const { $ref, type, properties, items, additionalProperties, ...kept } = node;
    const inner = (part: unknown): unknown => convert(part, references);
    const [only, ...others] = isList(node.allOf) ? node.allOf : [];
    const reference = $ref ?? (isMap(only) && others.length === 0 ? only.$ref : undefined);
    if (typeof reference === 'string') {
      // What contains itself is checked down to where it does.
      return convert(references.includes(reference) ? {} : (resolve(reference) ?? {}), [...references, reference]);
    }
    const types = [type].flat().filter((one) => one && one !== 'null');
    const schema: JsonMap = { ...kept, type: types.length === 1 ? types[0] : undefined };
    if (isList(type) && type.includes('null')) schema.nullable = true;
    if (node.format === 'int-or-string') schema['x-kubernetes-int-or-string'] = true;
    if (lacksDefaults) Object.assign(schema, { required: undefined, 'x-kubernetes-validations': undefined });
    if (isMap(properties)) {
      const fields = Object.entries(properties).filter(([, field]) => field !== false);
      schema.properties = Object.fromEntries(fields.map(([name, field]) => [name, inner(field)]));
    }
    if (isMap(items)) schema.items = inner(items);
    if (isMap(additionalProperties)) schema.additionalProperties = inner(additionalProperties);
    // The catalogue leaves the root open, though the API server does not.
    const takesOthers =
      !isMap(properties) || node.patternProperties || (additionalProperties ?? !(isClosed || node === root));
    if (takesOthers) schema['x-kubernetes-preserve-unknown-fields'] = true;
    for (const key of ['allOf', 'anyOf', 'oneOf']) if (isList(node[key])) schema[key] = node[key].map(inner);
    return schema;
  };
  const schema = convert(root, []);
  return isSchema(schema) ? schema : undefined;
}
