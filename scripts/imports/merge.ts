/** One definition for all versions of a kind, so that a program which compiled against an older one still does. */
import type { Crd } from '../../lib/kit/crd';
import type { Schema } from '../../lib/kube/schema';

/** Merges the definitions of each kind. They come oldest first. */
export function mergeVersions(definitions: readonly Crd[]): Crd[] {
  const merged = new Map<string, Crd>();
  for (const newer of definitions) {
    const name = `${newer.names.plural}.${newer.group}`;
    const older = merged.get(name)?.versions ?? [];
    const versions = newer.versions.map((version) => {
      const before = older.find((other) => other.name === version.name);
      return { ...version, schema: widest(before?.schema, version.schema) };
    });
    const dropped = older.filter((version) => !versions.some((other) => other.name === version.name));
    merged.set(name, { ...newer, versions: [...dropped, ...versions] });
  }
  return [...merged.values()];
}

/** A field keeps the type that it first had, enum or not, unless it has come to take text beside numbers. */
function widest(older: Schema | undefined, newer: Schema): Schema {
  if (!older || newer['x-kubernetes-int-or-string']) return newer;
  const fields = Object.entries(newer.properties ?? {}).map(
    ([name, field]) => [name, widest(older.properties?.[name], field)] as const,
  );
  const [oldValues, newValues] = [older.additionalProperties, newer.additionalProperties];
  return {
    ...older,
    enum: older.enum && [...new Set([...older.enum, ...(newer.enum ?? [])])],
    required: older.required?.filter((name) => newer.required?.includes(name)),
    properties: fields.length > 0 ? { ...older.properties, ...Object.fromEntries(fields) } : older.properties,
    items: newer.items ? widest(older.items, newer.items) : older.items,
    additionalProperties:
      typeof oldValues === 'object' && typeof newValues === 'object' ? widest(oldValues, newValues) : oldValues,
  };
}
