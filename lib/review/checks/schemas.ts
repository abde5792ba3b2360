/** Schemas that objects are checked against without being delivered, and the kinds that are left without one. */
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { GroundworkError, messageOf } from '../../kube/errors';
import { entriesAt, listAt, textAt } from '../../kube/fields';
import { isMap, valueAt } from '../../kube/json';
import { groupOf, isKubeObject, qualifiedKind, typeOf, type KubeObject } from '../../kube/object';
import type { Schema } from '../../kube/schema';
import { isBuiltInGroup } from '../../kube/scope';
import { hidesIdentity } from '../../kube/sops';
import { definedBy } from '../../kube/well-known';
import { parseDocuments } from '../../yaml/documents';
import { manifestFiles } from '../../yaml/manifests';
import { displayName, readText } from '../../yaml/text';
import type { Tables } from './schema/catalogue';
import { isCrd } from './schema/definition';
import { fluxSchemaOf } from './schema/flux';
import { asCrdSchema } from './schema/json-schema';
import { condense, type OpenApiSchema } from './schema/open-api';

/** What `vendor --schemas` fills, in the working directory. It is read whenever it is there. */
export const SCHEMAS_FOLDER = 'schemas';

/** An API version and a kind. */
export type Api = Pick<KubeObject, 'apiVersion' | 'kind'>;

/** A custom kind's schema that no CRD gave. */
export interface FoundSchema {
  readonly schema: Schema;
  /** Set if the schema came with this package, so that the cluster may run a later release. */
  readonly release?: string;
}

/** Where a catalogue keeps a kind's schema: `cert-manager.io/issuer_v1.json`. */
export function catalogueEntry({ apiVersion, kind }: Api): string {
  return `${apiVersion.replace('/', `/${kind}_`)}.json`.toLowerCase();
}

const ENTRY = /^[-a-z0-9]+(?:\.[-a-z0-9]+)+\/[-a-z0-9]+_[a-z][-a-z0-9]*\.json$/;

export function isCatalogueEntry(entry: string): boolean {
  return ENTRY.test(entry);
}

/** CRDs, catalogues of JSON schemas and clusters' OpenAPI documents. A later one wins over an earlier of its sort. */
export class Schemas {
  /** Kubernetes' own types, if an OpenAPI document has them. */
  tables?: Tables;
  /** By catalogue entry. A catalogue has thousands, so each is read when an object needs it. */
  private readonly readers = new Map<string, () => Schema | undefined>();
  private readonly found = new Map<string, FoundSchema | undefined>();

  constructor(readonly crds: KubeObject[] = []) {}

  /** The API groups that it has schemas of. */
  get groups(): string[] {
    const ofCrds = this.crds.flatMap((crd) => textAt(crd, 'spec', 'group') ?? []);
    return [...new Set([...ofCrds, ...[...this.readers.keys()].map(dirname)])];
  }

  /** For a kind without a CRD. */
  schemaOf(api: Api): FoundSchema | undefined {
    const key = `${api.apiVersion}/${api.kind}`;
    if (!this.found.has(key)) {
      const schema = this.readers.get(catalogueEntry(api))?.();
      this.found.set(key, schema ? { schema } : fluxSchemaOf(api));
    }
    return this.found.get(key);
  }

  /** Takes what a file or a folder has, and tells if that was anything. All else there is passed over. */
  add(path: string): boolean {
    const taken = manifestFiles(path).filter((file) => this.addEntry(file) || this.addFile(file));
    return taken.length > 0;
  }

  private addEntry(file: string): boolean {
    const entry = `${basename(dirname(file))}/${basename(file)}`;
    if (!isCatalogueEntry(entry)) return false;
    this.readers.set(entry, () => {
      const root = parseJson(readText(file), file);
      const resolve = (reference: string): unknown => valueAt(root, reference.split('/').slice(1));
      const schema = asCrdSchema(root, { resolve, isClosed: false });
      if (schema) return schema;
      throw new GroundworkError({
        where: displayName(file),
        message: 'is not a JSON schema. Fetch it again, or remove it.',
      });
    });
    return true;
  }

  private addFile(file: string): boolean {
    const text = readText(file);
    if (
      text.includes('"x-kubernetes-group-version-kind"') &&
      /^\s*\{/.test(text) &&
      this.addOpenApi(parseJson(text, file))
    )
      return true;
    const crds = text.includes('CustomResourceDefinition') ? crdsIn(file, text) : [];
    this.crds.push(...crds);
    return crds.length > 0;
  }

  private addOpenApi(document: unknown): boolean {
    const types = new Map([...entriesAt(document, 'definitions'), ...entriesAt(document, 'components', 'schemas')]);
    const publication = {
      resolve: (reference: string): unknown => (reference.includes('.k8s.') ? {} : types.get(basename(reference))),
      isClosed: true,
      lacksDefaults: textAt(document, 'swagger') !== undefined,
    };
    for (const type of types.values()) {
      for (const api of listAt(type, 'x-kubernetes-group-version-kind')) {
        const [group = '', version, kind = ''] = ['group', 'version', 'kind'].map((key) => textAt(api, key));
        if (isBuiltInGroup(group)) continue;
        this.readers.set(catalogueEntry({ apiVersion: `${group}/${version}`, kind }), () =>
          asCrdSchema(type, publication),
        );
      }
    }
    for (const [name, table] of Object.entries(condense(types as Map<string, OpenApiSchema>))) {
      if (Object.keys(table).length > 0) (this.tables ??= {})[name] = { ...this.tables?.[name], ...table };
    }
    return types.size > 0;
  }
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new GroundworkError({
      where: displayName(file),
      message: `is not JSON (${messageOf(error)}). Fetch it again, or remove it.`,
    });
  }
}

/** The clusters of a fleet name the same files, and a project's CRDs are often megabytes of YAML. */
const parsed = new Map<string, { readonly text: string; readonly crds: KubeObject[] }>();

function crdsIn(file: string, text: string): KubeObject[] {
  const known = parsed.get(file);
  if (known?.text === text) return known.crds;
  const crds = parseDocuments(text, displayName(file), { lastKeyWins: true })
    .flatMap(({ value }) => (isMap(value) && 'items' in value ? listAt(value, 'items') : [value]))
    .filter(isKubeObject)
    .filter(isCrd);
  parsed.set(file, { text, crds });
  return crds;
}

/** The schemas in files and folders that the user named, added to some others. */
export function namedSchemas(paths: readonly string[], where: string, schemas: Schemas = new Schemas()): Schemas {
  for (const path of paths) {
    if (schemas.add(path)) continue;
    const wanted = 'CustomResourceDefinition, OpenAPI document or GROUP/KIND_VERSION.json';
    throw new GroundworkError({
      where,
      message: `${displayName(path)} holds no ${wanted}. Name a file or a folder that does.`,
    });
  }
  return schemas;
}

/** Those of the working directory's `schemas/` folder, and then those that the user named. */
export function loadSchemas(paths: readonly string[], where: string): Schemas {
  const schemas = new Schemas();
  if (statSync(SCHEMAS_FOLDER, { throwIfNoEntry: false })?.isDirectory()) schemas.add(SCHEMAS_FOLDER);
  return namedSchemas(paths, where, schemas);
}

/** The CRDs in files and folders that the user named. */
export function readSchemas(paths: readonly string[], where: string): KubeObject[] {
  return namedSchemas(paths, where).crds;
}

/** An object of each custom kind and version that no schema describes, so that only its metadata is checked. */
export function uncheckedObjects(objects: readonly KubeObject[], schemas: Schemas): KubeObject[] {
  const defined = new Set([...objects.filter(isCrd), ...schemas.crds].map(definedBy));
  const custom = objects.filter(
    (object) => !isBuiltInGroup(groupOf(object)) && !defined.has(typeOf(object)) && !hidesIdentity(object),
  );
  const samples = new Map(custom.map((object) => [`${object.apiVersion}/${object.kind}`, object]));
  return [...samples.values()].filter((object) => !schemas.schemaOf(object));
}

export function uncheckedKinds(objects: readonly KubeObject[], schemas: Schemas): string[] {
  return [...new Set(uncheckedObjects(objects, schemas).map(qualifiedKind))].sort();
}

/** `input` is what `vendor --schemas` needs to find the same objects. */
export function describeUnchecked(kinds: readonly string[], input: string = ''): string {
  const command = `groundwork vendor --schemas ${input}`.trim();
  return `Unchecked, for want of a schema: ${kinds.join(', ')}. Run "${command}" to fetch theirs.`;
}
