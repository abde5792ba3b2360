import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { textAt } from '../../kube/fields';
import { reportProgress } from '../../kube/progress';
import { parseDocuments, type SourceDocument } from '../../yaml/documents';
import { objectsIn } from '../../yaml/manifests';
import type { Dialect } from '../../yaml/nodes';
import type { Sections } from '../../yaml/simple';
import { readText } from '../../yaml/text';
import {
  buildKustomization,
  isKustomizationFile,
  reachOf,
  readKustomization,
  type Kustomization,
} from '../files/kustomize';
import type { InputObject } from './model';
import { originFinder } from './origins';
import type { Tree } from './tree';

export interface FileOptions {
  readonly dialect?: Dialect;
  /** Files by a digest of their text, to share between inputs that are mostly the same. Equal files then give the very same JSON. */
  readonly parsed?: Map<string, SourceDocument[]>;
  readonly sections?: Sections;
}

/** An object, and the file on disk that it was written in. */
export interface FileObject extends InputObject {
  readonly file: string;
}

/** Reads entries as one cluster. A kustomization that only lists files needs no kustomize. */
export function readEntries({ nameOf }: Tree, entries: readonly string[], options: FileOptions): FileObject[] {
  const readFile = (file: string): FileObject[] =>
    objectsIn(documentsOf(file, nameOf(file), options)).map(({ json, locate }) => ({ json, locate, file }));

  const visited = new Set<string>();
  const read = (part: string | Kustomization): FileObject[] => {
    const file = typeof part === 'string' ? part : part.file;
    if (visited.has(file)) return [];
    visited.add(file);
    if (typeof part === 'string') return readFile(part);
    return part.onlyLists ? part.parts.flatMap(read).filter(isApplied) : built(part, readFile);
  };

  const roots = entries.map((entry) => (isKustomizationFile(entry) ? readKustomization(entry, nameOf) : entry));
  const reached = roots.flatMap((root) => (typeof root === 'string' ? [] : [reachOf(root).kustomizations]));
  const bases = new Set(
    reached.length > 1 ? reached.flatMap((all) => all.slice(1).map(({ file }) => resolve(file))) : [],
  );
  // A base or a component that lies beside its overlay reaches the cluster only through that.
  const standsAlone = (root: string | Kustomization): boolean =>
    typeof root === 'string' || roots.length === 1 || !(bases.has(resolve(root.file)) || isComponent(root));
  return roots.filter(standsAlone).flatMap(read);
}

/** kustomize leaves out what is marked as its own configuration. */
function isApplied({ json }: FileObject): boolean {
  return (textAt(json.metadata, 'annotations', 'config.kubernetes.io/local-config') ?? 'false') === 'false';
}

function isComponent({ document }: Kustomization): boolean {
  return textAt(document?.value, 'kind') === 'Component';
}

function built(kustomization: Kustomization, readFile: (file: string) => FileObject[]): FileObject[] {
  reportProgress('building', kustomization.name);
  const objects = buildKustomization(kustomization);
  const originOf = originFinder(reachOf(kustomization).files.flatMap(readFile));
  const generated = { file: kustomization.file, locate: (): string => `${kustomization.name}:1` };
  return objects.map((json) => ({ ...(originOf(json) ?? generated), json }));
}

function documentsOf(file: string, name: string, { dialect, parsed, sections }: FileOptions): SourceDocument[] {
  reportProgress('reading', name);
  const text = readText(file, name);
  if (!parsed) return parseDocuments(text, name, dialect, sections);
  // A Map tells long texts apart only by their length.
  const digest = createHash('sha256').update(text).digest('base64');
  const known = parsed.get(digest);
  if (!known) {
    const documents = parseDocuments(text, name, dialect, sections);
    parsed.set(digest, documents);
    return documents;
  }
  const here = (place: string): string => name + place.slice(place.lastIndexOf(':'));
  return known.map(({ value, locate }) => ({ value, locate: (path) => here(locate(path)) }));
}
