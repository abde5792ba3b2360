/** Turns the schemas of an API server's OpenAPI document, of version 2 or 3, into the tables of a catalogue. */
import { isBuiltInGroup } from '../../../kube/scope';
import { WHOLE_ITEM, type Tables } from './catalogue';

export interface OpenApiSchema {
  $ref?: string;
  allOf?: OpenApiSchema[];
  type?: string;
  format?: string;
  enum?: string[];
  items?: OpenApiSchema;
  additionalProperties?: OpenApiSchema;
  properties?: Record<string, OpenApiSchema>;
  required?: string[];
  default?: unknown;
  'x-kubernetes-list-type'?: string;
  'x-kubernetes-list-map-keys'?: string[];
  'x-kubernetes-patch-strategy'?: string;
  'x-kubernetes-patch-merge-key'?: string;
  'x-kubernetes-group-version-kind'?: { group: string; version: string; kind: string }[];
}

function referenceOf(schema: OpenApiSchema): string | undefined {
  return (schema.allOf?.[0] ?? schema).$ref?.replace(/.*\//, '');
}

export function condense(schemas: ReadonlyMap<string, OpenApiSchema>): Tables {
  const kinds: Record<string, string> = {};
  const tables: Tables = { kinds };

  function named(fullName: string): string {
    const name = fullName.split('.').slice(-3).join('.');
    const schema = schemas.get(fullName) ?? {};
    if (name.endsWith('.Quantity')) return 'quantity';
    if (name.endsWith('.IntOrString')) return 'intOrString';
    if (!schema.properties) return entryOf(schema);
    if (name in tables) return name;
    const table: Record<string, string> = (tables[name] = {});
    for (const [field, type] of Object.entries(schema.properties)) {
      table[field] = entryOf(type) + (schema.required?.includes(field) ? '!' : '');
    }
    return name;
  }

  /** What server-side apply tells a list's items apart by. Without a list type, it goes by the patch strategy. */
  function keysOf(list: OpenApiSchema, item: OpenApiSchema): string {
    const type = list['x-kubernetes-list-type'];
    if (type ? type === 'atomic' : !list['x-kubernetes-patch-strategy']?.includes('merge')) return '';
    const keys = list['x-kubernetes-list-map-keys'] ?? [list['x-kubernetes-patch-merge-key'] ?? WHOLE_ITEM];
    const fields = schemas.get(referenceOf(item) ?? '')?.properties;
    const withDefault = (key: string, value: unknown): string =>
      typeof value === 'string' && value ? `${key}=${value}` : key;
    return keys.map((key) => withDefault(key, fields?.[key]?.default)).join();
  }

  function entryOf(schema: OpenApiSchema): string {
    const reference = referenceOf(schema);
    if (reference) return named(reference);
    if (schema.items) return `[${keysOf(schema, schema.items)}]${entryOf(schema.items)}`;
    if (schema.additionalProperties) return `{}${entryOf(schema.additionalProperties)}`;
    if (schema.format === 'int-or-string') return 'intOrString';
    if (schema.enum) return `${schema.enum.join('|')}|`;
    if (schema.type === 'integer') return schema.format ?? 'int64';
    if (schema.format === 'byte') return 'byte';
    return schema.type === undefined || schema.type === 'object' ? 'any' : schema.type;
  }

  for (const [name, schema] of schemas) {
    if (!referenceOf(schema.properties?.metadata ?? {})?.endsWith('.ObjectMeta')) continue;
    for (const { group, version, kind } of schema['x-kubernetes-group-version-kind'] ?? []) {
      if (isBuiltInGroup(group)) kinds[[group, version, kind].filter(Boolean).join('/')] = named(name);
    }
  }
  return tables;
}
