/** The schemas of Kubernetes' own kinds, as `npm run schemas` takes them from the API server. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Schema } from '../../../kube/schema';
import { NEWEST_MINOR, OLDEST_MINOR, type Version } from '../../../kube/version';

export const CATALOGUE_FILE = 'kubernetes.generated.json';
/** The key of a list that is a set. */
export const WHOLE_ITEM = '.';

/** The fields that tell a list's items apart, each with its default. */
export type MergeKeys = readonly (readonly [field: string, fallback?: string])[];

/** A schema of one of Kubernetes' own types. */
export interface GoSchema extends Schema {
  mergeKeys?: MergeKeys;
}

/**
 * Entries by the name of a type, then of a field. An entry is a type's name, `string`, `a|b|c` for an enumeration, `[]T`
 * for a list or `{}T` for a map, with `!` after it if it is required. Between a list's brackets stand the fields
 * that tell its items apart, with their defaults: `[port,protocol=TCP]T`. The table `kinds` gives each kind's type.
 */
export type Tables<Entry = string> = Record<string, Record<string, Entry>>;

/** By minor version: the newest in full, and each other as its differences from that. Null removes an entry. */
export type CatalogueFile = Record<string, Tables<string | null>>;

/** Any text. */
export const TEXT: Schema = { type: 'string' };

const SCALARS = new Map<string, Schema>([
  ['any', { 'x-kubernetes-preserve-unknown-fields': true }],
  ['boolean', { type: 'boolean' }],
  ['byte', { type: 'string', format: 'byte' }],
  ['int32', { type: 'integer', format: 'int32' }],
  ['int64', { type: 'integer' }],
  ['intOrString', { 'x-kubernetes-int-or-string': true }],
  ['number', { type: 'number' }],
  ['quantity', { format: 'quantity' }],
  ['string', TEXT],
]);

/** One version's schemas. Each struct's `title` is the name of its Go type, such as `core.v1.Container`. */
export class Catalogue {
  private readonly types = new Map<string, Schema>(SCALARS);
  /** Type names by `apps/v1/Deployment`. */
  readonly kinds: ReadonlyMap<string, string>;

  constructor(
    readonly minor: number,
    private readonly file: CatalogueFile,
    /** As this package has it, so that its minor version says all about it. */
    readonly isStock: boolean = true,
  ) {
    this.kinds = new Map(this.entries('kinds'));
  }

  /** With the types of a cluster's own OpenAPI document. */
  with(tables: Tables): Catalogue {
    const own = { ...this.file[this.minor] };
    for (const [name, table] of Object.entries(tables)) {
      const ours = new Map(this.entries(name));
      // Version 2 of the document leaves out the defaults of merge keys.
      const news = Object.entries(table).filter(([key, entry]) => ours.get(key)?.replace(/=\w+/g, '') !== entry);
      own[name] = { ...own[name], ...Object.fromEntries(news) };
    }
    return new Catalogue(this.minor, { ...this.file, [this.minor]: own }, false);
  }

  ofKind({ apiVersion, kind }: { apiVersion: string; kind: string }): Schema | undefined {
    const name = this.kinds.get(`${apiVersion}/${kind}`);
    return name === undefined ? undefined : this.type(name);
  }

  type(name: string): GoSchema {
    if (name.startsWith('[')) {
      const [keys, item = ''] = name.slice(1).split(/\](.*)/);
      return { type: 'array', items: this.type(item), mergeKeys: keys ? keys.split(',').map(mergeKey) : undefined };
    }
    if (name.startsWith('{}')) return { type: 'object', additionalProperties: this.type(name.slice(2)) };
    if (name.includes('|')) return { type: 'string', enum: name.split('|').filter(Boolean) };
    return this.types.get(name) ?? this.struct(name);
  }

  entries(table: string): [string, string][] {
    const merged = { ...this.file[NEWEST_MINOR]?.[table], ...this.file[this.minor]?.[table] };
    return Object.entries(merged).filter((entry): entry is [string, string] => entry[1] !== null);
  }

  private struct(title: string): Schema {
    const fields = this.entries(title);
    const required = fields.filter(([, type]) => type.endsWith('!')).map(([field]) => field);
    const schema: Schema = { type: 'object', title, required };
    // Known before its fields are, since a type may contain itself.
    this.types.set(title, schema);
    schema.properties = Object.fromEntries(fields.map(([field, type]) => [field, this.type(type.replace(/!$/, ''))]));
    return schema;
  }
}

function mergeKey(text: string): MergeKeys[number] {
  const [field = '', fallback] = text.split('=');
  return [field, fallback];
}

let file: CatalogueFile | undefined;
const catalogues = new Map<number, Catalogue>();

function ofMinor(minor: number): Catalogue {
  file ??= JSON.parse(readFileSync(join(__dirname, CATALOGUE_FILE), 'utf8')) as CatalogueFile;
  const catalogue = catalogues.get(minor) ?? new Catalogue(minor, file);
  catalogues.set(minor, catalogue);
  return catalogue;
}

/** The schemas of a version, or of the nearest one that we have. */
export function catalogueFor(version: Version): Catalogue {
  if (version.atLeast(1, NEWEST_MINOR)) return ofMinor(NEWEST_MINOR);
  return ofMinor(version.atLeast(1, OLDEST_MINOR) ? version.minor : OLDEST_MINOR);
}

/** The first version after a catalogue's that has an entry in a table, such as `1.31`. */
export function firstVersionWith(after: Catalogue, table: string, key: string): string | undefined {
  for (let minor = after.minor + 1; minor <= NEWEST_MINOR; minor++) {
    if (new Map(ofMinor(minor).entries(table)).has(key)) return `1.${minor}`;
  }
  return undefined;
}
