import type { Problem } from '../../../kube/errors';
import { textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { parseDocuments, SourceDocument } from '../../../yaml/documents';

/** Something that a file says, and the file and line that say it. */
export interface Stated {
  readonly text: string;
  readonly where: string;
}

/** A chart as an object such as a Flux HelmRelease installs it. */
export interface Installation {
  /** What messages call it, such as `HelmRelease cilium`. */
  readonly title: string;
  readonly where: string;
  /** The chart's name, as far as the input tells. */
  readonly chart?: string;
  readonly release?: Stated;
  readonly namespace?: Stated;
  /** A version, or a range of them. */
  readonly pin?: Stated;
  /** The chart is a product's wrapper around the wanted one, and has that product's version. */
  readonly isWrapper?: boolean;
  /** Only the installation that is chosen is read, so that a fault in a neighbour stops nothing. */
  readonly read: () => Contents;
}

export interface Contents {
  /** The later win. */
  readonly values: readonly SourceDocument[];
  /** What shapes the release and is not in the input. */
  readonly unseen: readonly Problem[];
}

/** The installations that an object makes: none, unless it is of the reader's kind. `others` is the whole input. */
export type InstallationReader = (object: SourceDocument, others: readonly SourceDocument[]) => Installation[];

/** How a product packages other people's charts. */
export interface Packaging {
  /** For the kinds in which it keeps values. */
  readonly readers: readonly InstallationReader[];
  /** What it puts before the name of a chart. */
  readonly prefixes: readonly string[];
  /** The prefix of its wrappers, whose version is the product's own. */
  readonly wrapperPrefix: string;
}

export function isKind({ value }: SourceDocument, group: string, kind: string): boolean {
  const apiVersion = textAt(value, 'apiVersion');
  return textAt(value, 'kind') === kind && (group ? apiVersion?.startsWith(`${group}/`) === true : apiVersion === 'v1');
}

/** A field of a document, as a document of its own. */
export function part(document: SourceDocument, ...path: PropertyKey[]): SourceDocument {
  return new SourceDocument(valueAt(document.value, path), (rest) => document.locate([...path, ...rest]));
}

export function items(document: SourceDocument, ...path: string[]): SourceDocument[] {
  const list = valueAt(document.value, path);
  return Array.isArray(list) ? list.map((_, index) => part(document, ...path, index)) : [];
}

export function stated(document: SourceDocument, ...path: string[]): Stated | undefined {
  const value = valueAt(document.value, path);
  const isGiven = (typeof value === 'string' && value !== '') || typeof value === 'number';
  return isGiven ? { text: String(value), where: document.locate(path) } : undefined;
}

export function nameOf({ value }: SourceDocument): string | undefined {
  return textAt(value, 'metadata', 'name');
}

export function namespaceOf({ value }: SourceDocument): string | undefined {
  return textAt(value, 'metadata', 'namespace');
}

/** Whether an object has a name and may be in a namespace. Many files leave the namespace to Kustomize. */
export function isNamed(object: SourceDocument, name: string | undefined, namespace: string | undefined): boolean {
  return nameOf(object) === name && (namespace === undefined || (namespaceOf(object) ?? namespace) === namespace);
}

/** The values in a field, be they a map or YAML text. */
export function valuesIn(field: SourceDocument): SourceDocument[] {
  const { value } = field;
  if (value === undefined || value === null) return [];
  if (typeof value !== 'string') return [field];
  // Text of several lines starts on the line after its key.
  const place = (line: number): string =>
    field.locate([]).replace(/\d+$/, (first) => String(Number(first) + (value.includes('\n') ? line : 0)));
  return parseDocuments(value, place, { chartValues: true });
}

/** The last segment of a path or URL. */
export function lastSegment(path: string | undefined): string | undefined {
  return path?.split('/').findLast((segment) => segment !== '' && segment !== '.');
}

/** What to pass for values that are kept elsewhere. */
export function unseenValues(field: SourceDocument, setting: string, what: string): Problem {
  const message = `${what} is not in the input, so its values are left out. Pass them with -f, before this file.`;
  return { where: field.locate([]), setting, message };
}
