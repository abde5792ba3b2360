import { statSync } from 'node:fs';
import { join } from 'node:path';
import { GroundworkError, throwIfAny, type Problem } from '../kube/errors';
import { listAt } from '../kube/fields';
import { compareText } from '../kube/json';
import { describeObject, identityOf, type KubeObject } from '../kube/object';
import { isCiphertext } from '../kube/sops';
import { differences, type Manifests } from '../review/diff';
import { asStored } from '../review/diff/comparison';
import { kustomizationIn } from '../sources/files/kustomize';
import {
  byCluster,
  entriesOf,
  isAtTop,
  openTree,
  OUTSIDE,
  pathFrom,
  readEntries,
  synthesizedIn,
  type FileOptions,
  type InputObject,
  type Tree,
} from '../sources/input';
import { readDocuments } from '../yaml/documents';

const MAX_LISTED = 10;
/** The one way to say that a side is meant to be empty. */
export const NOTHING = '/dev/null';

/** One cluster on both sides. */
export interface ClusterPair {
  /** Its folder. Empty if the sides are one cluster each. */
  readonly name: string;
  /** Set if only one side has it. */
  readonly only?: 'old' | 'new';
  readonly before: Manifests;
  readonly after: Manifests;
  readonly unfollowed?: string[];
}

/** Standard input, and the pipe behind a shell's `<(command)`, can be read only once. */
export function canReadAgain(side: string): boolean {
  return side !== '-' && !side.startsWith('/dev/') && !statSync(side, { throwIfNoEntry: false })?.isFIFO();
}

export function openSides(oldSide: string, newSide: string, whole: boolean = false): [SideReader, SideReader] {
  if (oldSide === '-' && newSide === '-') {
    throw new GroundworkError({ where: '', message: 'only one side can be standard input. Save the other to a file.' });
  }
  const known = { parsed: new Map(), sections: new Map() };
  return [new SideReader(oldSide, known), new SideReader(newSide, known, whole)];
}

/**
 * The clusters of two sides, each read when its turn comes.
 * @param bySubfolder Takes each folder at the top for a cluster, and not those that synthesis wrote.
 */
export function* readSides(sides: readonly [string, string], bySubfolder: boolean): Iterable<ClusterPair> {
  const [old, current] = openSides(...sides);
  const isCluster = bySubfolder ? isAtTop : synthesizedIn(old.tree, current.tree);
  const split = ({ tree, entries }: SideReader): Map<string, string[]> => byCluster(tree, entries, isCluster);
  const count = (entries: ReadonlyMap<string, unknown>): number => entries.size - Number(entries.has(OUTSIDE));

  const [before, after] = [split(old), split(current)];
  const isFleet = (old.isNothing || count(before) > 0) && (current.isNothing || count(after) > 0);
  if (!isFleet || (!bySubfolder && Math.max(count(before), count(after)) < 2)) {
    const read = (side: SideReader, other: SideReader): Manifests =>
      side.isNothing && !other.isNothing ? side.read([]) : side.readAll(' To compare with nothing, give /dev/null.');
    yield { name: '', before: read(old, current), after: read(current, old) };
    return;
  }
  for (const name of [...new Set([...before.keys(), ...after.keys()])].sort(compareText)) {
    const only =
      name === OUTSIDE || before.has(name) === after.has(name) ? undefined : before.has(name) ? 'old' : 'new';
    yield { name, only, before: old.read(before.get(name) ?? []), after: current.read(after.get(name) ?? []) };
  }
}

/** One side of a comparison. */
export class SideReader {
  readonly isNothing: boolean;
  readonly tree: Tree;
  readonly entries: readonly string[];

  /**
   * @param known What has been parsed. Most is the same on both sides, and parsing is most of the work.
   * @param whole Whether files beside the side are going to be read.
   */
  constructor(
    side: string,
    private readonly known: FileOptions = {},
    whole: boolean = false,
  ) {
    this.isNothing = side === NOTHING;
    this.tree = openTree(side, whole);
    this.entries = this.isNothing ? [] : entriesOf(this.tree);
  }

  /** All of the side. An empty one is refused, since that is what a failed command leaves behind. */
  readAll(hint: string = ''): Manifests {
    const manifests = this.read(this.entries);
    if (manifests.objects.size > 0) return manifests;
    const message = `holds no objects. Check the command that wrote it.${hint}`;
    throw new GroundworkError({ where: this.tree.nameOf(this.tree.start), message });
  }

  /** Some entries as one cluster. */
  read(entries: readonly string[]): Manifests {
    // Charts do repeat keys, and Helm lets them.
    const objects = byIdentity(readEntries(this.tree, entries, { ...this.known, dialect: { lastKeyWins: true } }));
    const fileOf = (identity: string): string | undefined => {
      const object = objects.get(identity);
      return object && pathFrom(this.tree.start, object.file);
    };
    return {
      objects,
      layout: { fileOf, resourcesOf: (folder) => this.resourcesOf(folder) },
    };
  }

  private resourcesOf(folder: string): string[] | undefined {
    const file = folder.startsWith('..') ? undefined : kustomizationIn(join(this.tree.start, folder));
    if (file === undefined) return undefined;
    return readDocuments(file).flatMap(({ value }) => listAt(value, 'resources').map(String));
  }
}

export function objectsOf({ objects }: Manifests): KubeObject[] {
  return [...objects.values()].map(({ json }) => json);
}

/** Two different objects of one name are refused, since one would be missed. */
export function byIdentity<T extends InputObject>(sources: readonly T[]): Map<string, T> {
  const objects = new Map<string, T>();
  const problems: Problem[] = [];
  for (const source of sources) {
    const { kind, metadata } = source.json;
    if (isCiphertext(kind) || isCiphertext(metadata.name) || isCiphertext(metadata.namespace)) {
      const message =
        "has its kind or name encrypted, so it matches nothing. Encrypt it with --encrypted-regex '^(data|stringData)$'.";
      throw new GroundworkError({ where: source.locate([]), message });
    }
    const json = named(asStored(source.json), objects);
    const identity = identityOf(json);
    const first = objects.get(identity);
    if (!first) objects.set(identity, json === source.json ? source : { ...source, json });
    else if (problems.length < MAX_LISTED && differences(first.json, json).length > 0) {
      const clash = `${describeObject(json)} is also at ${first.locate([])}, with other content.`;
      const fix = "Give one cluster's folder, or remove one; diff takes a folder of clusters with --clusters.";
      problems.push({ where: source.locate([]), message: `${clash} ${fix}` });
    }
  }
  throwIfAny(problems);
  return objects;
}

/** Objects that the server is to name are matched by their `generateName`, in their order. */
function named(object: KubeObject, earlier: ReadonlyMap<string, unknown>): KubeObject {
  const { name, generateName } = object.metadata;
  if (name || generateName === undefined) return object;
  for (let count = 1; ; count++) {
    const numbered = { ...object, metadata: { ...object.metadata, name: `${generateName}(${count})` } };
    if (!earlier.has(identityOf(numbered))) return numbered;
  }
}
