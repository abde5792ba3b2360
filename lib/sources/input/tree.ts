import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { GroundworkError, messageOf } from '../../kube/errors';
import { compareText } from '../../kube/json';
import { isManifestFile } from '../../yaml/manifests';
import { displayName } from '../../yaml/text';
import { isKustomizationFile } from '../files/kustomize';
import { checkOut } from './revision';

const TOOL_FOLDERS = ['_flux', '_argo-cd'];

/** A file or a folder on disk, which may be the checkout of a revision. */
export interface Tree {
  /** `-` for standard input. */
  readonly start: string;
  /** The root of a revision's checkout. */
  readonly checkout?: string;
  /** What messages call a file. */
  readonly nameOf: (file: string) => string;
}

/** A path that exists is a path, even with a colon in it. */
export function isRevision(path: string): boolean {
  return path.includes(':') && !existsSync(path);
}

/** @param whole Whether any file of a revision may be read. */
export function openTree(path: string, whole: boolean): Tree {
  if (!isRevision(path)) return { start: path, nameOf: displayName };
  const { revision, root, start } = checkOut(path, whole);
  return { start, checkout: root, nameOf: (file) => `${revision}:${pathFrom(root, file)}` };
}

/** With `/` on every platform. */
export function pathFrom(folder: string, file: string): string {
  const below = file.startsWith(folder + sep) ? file.slice(folder.length + 1) : relative(folder, file);
  return below.replaceAll(sep, '/');
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The files that reading starts from, in a fixed order. A kustomization stands for all of its folder. */
export function entriesOf({ start, nameOf }: Tree): string[] {
  try {
    return start !== '-' && isFolder(start) ? entriesBelow(start, new Set()) : [start];
  } catch (error) {
    throw new GroundworkError({
      where: nameOf(start),
      message: `cannot be read (${messageOf(error)}). Check the path.`,
    });
  }
}

/** Hidden folders are skipped. Links are followed, and a folder that several of them reach is read once. */
function entriesBelow(folder: string, seen: Set<string>): string[] {
  const real = realpathSync.native(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
  const kustomization = entries.find(({ name }) => isKustomizationFile(name));
  if (kustomization) {
    const tools = entries.filter(({ name }) => TOOL_FOLDERS.includes(name));
    return [join(folder, kustomization.name), ...tools.flatMap(({ name }) => deliveryFiles(join(folder, name)))];
  }
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.')) return [];
    if (entry.isDirectory() || (entry.isSymbolicLink() && isFolder(path))) return entriesBelow(path, seen);
    return isManifestFile(entry.name) ? path : [];
  });
}

/** What synthesis wrote for Flux or Argo CD, which the cluster's own kustomization does not list. */
function deliveryFiles(folder: string): string[] {
  return ['kustomization.yaml', 'root.yaml'].map((name) => join(folder, name)).filter((file) => existsSync(file));
}
