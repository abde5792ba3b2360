import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { basename, join } from 'node:path';
import { GroundworkError, messageOf, throwIfAny, type Problem } from '../kube/errors';
import { compareText, isList, isMap, valueAt } from '../kube/json';
import { isKubeObject, type KubeObject } from '../kube/object';
import { readDocuments, type SourceDocument } from './documents';
import type { Dialect } from './nodes';

const BUILD_FIRST = 'If it is an input of kustomize or Helm, use what "kustomize build" or "helm template" prints.';

/** An object from a file. */
export interface SourceObject {
  readonly json: KubeObject;
  /** The file and line of a field, or of the object for an empty path. */
  readonly locate: (path: readonly PropertyKey[]) => string;
}

/** Whether a file in a folder holds manifests, going by its name. */
export function isManifestFile(path: string): boolean {
  return /^(?!\.|kustomization\.ya?ml$).*\.(ya?ml|json)$/.test(basename(path));
}

/** The objects in a file, in a folder and all below it, or on standard input (`-`). */
export function readManifests(path: string, dialect?: Dialect): SourceObject[] {
  return objectsIn(manifestFiles(path).flatMap((file) => readDocuments(file, dialect)));
}

/** The file itself, or the manifest files below a folder in a fixed order. Hidden folders are skipped. */
export function manifestFiles(path: string): string[] {
  try {
    return path !== '-' && isFolder(path) ? filesBelow(path, new Set()) : [path];
  } catch (error) {
    throw new GroundworkError({ where: path, message: `cannot be read (${messageOf(error)}). Check the path.` });
  }
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** Links are followed, and a folder that several of them reach is read once. */
function filesBelow(folder: string, seen: Set<string>): string[] {
  const real = realpathSync.native(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  const filesAt = (entry: Dirent): string[] => {
    const path = join(folder, entry.name);
    if (entry.isDirectory() || (entry.isSymbolicLink() && isFolder(path))) return filesBelow(path, seen);
    return isManifestFile(entry.name) ? [path] : [];
  };
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap(filesAt);
}

/** The objects of some documents, with `kind: List` opened. Refuses whatever is not an object. */
export function objectsIn(documents: readonly SourceDocument[]): SourceObject[] {
  const problems: Problem[] = [];
  const open = (value: unknown, locate: SourceObject['locate']): SourceObject[] => {
    const items = valueAt(value, ['items']);
    if (isMap(value) && String(value.kind).endsWith('List') && (items === null || isList(items))) {
      return (items ?? []).flatMap((item, index) => open(item, (path) => locate(['items', index, ...path])));
    }
    const json = withEmptyName(value);
    if (isKubeObject(json)) return [{ json, locate }];
    const message = 'is not a Kubernetes object. Give it apiVersion, kind and metadata.name as text, or leave it out.';
    problems.push({ where: locate([]), message: problems.length === 0 ? `${message} ${BUILD_FIRST}` : message });
    return [];
  };
  const objects = documents.flatMap(({ value, locate }) => open(value, locate));
  throwIfAny(problems);
  return objects;
}

/** The API server names an object that has only `generateName`. To it, an empty name is the same as none. */
function withEmptyName(value: unknown): unknown {
  if (!isMap(value) || !isMap(value.metadata) || typeof value.metadata.generateName !== 'string') return value;
  return { ...value, metadata: { ...value.metadata, name: value.metadata.name ?? '' } };
}
