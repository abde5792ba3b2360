/**
 * Finds files that we wrote and the record does not list, as when a merge took one side of it. Their form and their
 * name tell them, and the kustomization.yaml beside them, which is a second record.
 */
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { GroundworkError } from '../kube/errors';
import { listAt, textAt } from '../kube/fields';
import { isMap, type JsonMap } from '../kube/json';
import { isKubeObject } from '../kube/object';
import { parseDocuments } from '../yaml/documents';
import { toYamlStream } from '../yaml/write';
import { fileNameOf } from './file-names';
import type { Files } from './layout';

const KUSTOMIZATION = 'kustomization.yaml';

export interface Leftovers {
  /** In our form and named as we name them: they may be replaced. */
  readonly alike: ReadonlySet<string>;
  /** Those of them that a kustomization.yaml of ours accounts for: they may be deleted. */
  readonly certain: ReadonlySet<string>;
}

/** Sorts the files of a cluster's folder that the record does not list. */
export function leftoversAmong(folder: string, unlisted: readonly string[], wanted: Files): Leftovers {
  const candidates = unlisted.filter((path) => /^[^/]+\/[^/]+\.yaml$/.test(path));
  if (candidates.length === 0) return { alike: new Set(), certain: new Set() };

  const wantedNames = new Set([...wanted.keys()].map((path) => posix.basename(path)));
  const perRelease = [...wanted.keys()].some(isReleaseFile);
  const lists = new Map<string, ReadonlySet<unknown>>();
  const listIn = (release: string): ReadonlySet<unknown> => {
    const list = lists.get(release) ?? new Set(resourcesIn(documentsAt(join(folder, release, KUSTOMIZATION))));
    lists.set(release, list);
    return list;
  };

  const alike = new Set(
    candidates.filter((path) => {
      const documents = documentsAt(join(folder, path));
      return perRelease && isReleaseFile(path) ? documents.length > 0 : isNamedByUs(path, documents);
    }),
  );
  const certain = new Set(
    [...alike].filter((path) => {
      const { dir: release, base } = posix.parse(path);
      // A user may copy a release's folder, or name a file after its folder. The cluster's list then lacks that folder.
      const mayBeTheirs = wantedNames.has(base) || isReleaseFile(path);
      return listIn(release).has(base) && (!mayBeTheirs || listIn('').has(release));
    }),
  );
  const releases = new Set([...alike].map((path) => posix.dirname(path)));
  for (const path of candidates.filter((one) => posix.basename(one) === KUSTOMIZATION)) {
    const release = posix.dirname(path);
    if (listIn(release).size === 0 || !(releases.has(release) || listIn('').has(release))) continue;
    alike.add(path);
    if ([...listIn(release)].every((name) => certain.has(`${release}/${String(name)}`))) certain.add(path);
  }
  return { alike, certain };
}

/** The documents of a file that is byte for byte as we would write them. Otherwise none. */
function documentsAt(file: string): JsonMap[] {
  try {
    const text = readFileSync(file, 'utf8');
    const values = parseDocuments(text, file).map(({ value }) => value);
    return values.every(isMap) && toYamlStream(values) === text ? values : [];
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (GroundworkError.is(error) || ['ENOENT', 'EACCES'].includes(code)) return [];
    throw error;
  }
}

function resourcesIn([document]: readonly JsonMap[]): unknown[] {
  const isOurs = /^apiVersion,kind,(sortOptions,)?resources$/.test(Object.keys(document ?? {}).join());
  return isOurs ? listAt(document, 'resources') : [];
}

function isReleaseFile(path: string): boolean {
  return /^([^/]+)\/\1(\.[\w-]+)?\.yaml$/.test(path);
}

function isNamedByUs(path: string, [object, second]: readonly JsonMap[]): boolean {
  if (!isKubeObject(object) || second) return false;
  const name = posix.basename(path);
  // What delivers a release under Flux or Argo CD is named after the folder that it points to.
  const target = textAt(object, 'spec', 'path') ?? textAt(object, 'spec', 'source', 'path');
  const entryName = target && `${object.kind.toLowerCase()}_${posix.basename(target)}.yaml`;
  return name === fileNameOf(object) || name === entryName;
}
