import { statSync } from 'node:fs';
import { posix } from 'node:path';
import { GroundworkError, throwIfAny, type Problem } from '../kube/errors';
import { reportProgress } from '../kube/progress';
import { differences, type Layout } from '../review/diff';
import { asStored } from '../review/diff/comparison';
import { listAt } from '../kube/fields';
import { describeObject, identityOf, type KubeObject } from '../kube/object';
import { isCiphertext } from '../kube/sops';
import { RECORD } from '../output/record';
import { parseDocuments, SourceDocument } from '../yaml/documents';
import { objectsIn, type SourceObject } from '../yaml/manifests';
import { readTree, type Tree, type TreeFile } from './tree';

const MAX_LISTED = 10;
const KUSTOMIZATION = 'kustomization.yaml';
/** The one way to say that a side is meant to be empty. */
const NOTHING = '/dev/null';

export const SIDE_HELP = 'a file, a folder, - for standard input, or a git REV:PATH';

/** One cluster's objects, and where they lie. */
export interface Manifests {
  readonly objects: KubeObject[];
  readonly layout: Layout;
}

/** Standard input, and the pipe behind a shell's `<(command)`, can be read only once. */
export function canReadAgain(side: string): boolean {
  return side !== '-' && !side.startsWith('/dev/') && !statSync(side, { throwIfNoEntry: false })?.isFIFO();
}

export function openSides(oldSide: string, newSide: string): [SideReader, SideReader] {
  if (oldSide === '-' && newSide === '-') {
    throw new GroundworkError({ where: '', message: 'only one side can be standard input. Save the other to a file.' });
  }
  const parsed = new Map<string, SourceDocument[]>();
  return [new SideReader(oldSide, parsed), new SideReader(newSide, parsed)];
}

/** One side of a comparison. */
export class SideReader {
  readonly tree: Tree;

  /** @param parsed Files by their text. Most are the same on both sides, and parsing is most of the work. */
  constructor(
    private readonly side: string,
    private readonly parsed = new Map<string, SourceDocument[]>(),
  ) {
    this.tree = readTree(side, [KUSTOMIZATION, RECORD]);
  }

  get isNothing(): boolean {
    return this.side === NOTHING;
  }

  /** All of the side. An empty one is refused, since that is what a failed command leaves behind. */
  readAll(hint: string = ''): Manifests {
    const manifests = this.read(this.tree.manifests);
    if (manifests.objects.length > 0) return manifests;
    const where = this.tree.manifests.find(({ path }) => !path)?.name ?? this.side;
    throw new GroundworkError({ where, message: `holds no objects. Check the command that wrote it.${hint}` });
  }

  /** Some files as one cluster. Two different objects of one name are refused, since one would be missed. */
  read(files: readonly TreeFile[]): Manifests {
    const objects = new Map<string, SourceObject>();
    const paths = new Map<string, string>();
    const problems: Problem[] = [];
    for (const file of files) {
      for (const source of objectsIn(this.parse(file))) {
        const { kind, metadata } = source.json;
        if ([kind, metadata.name, metadata.namespace].some(isCiphertext)) {
          const message =
            "has its kind or name encrypted, so it matches nothing. Encrypt it with --encrypted-regex '^(data|stringData)$'.";
          throw new GroundworkError({ where: source.locate([]), message });
        }
        const json = named(asStored(source.json), objects);
        const identity = identityOf(json);
        const first = objects.get(identity);
        if (!first) {
          objects.set(identity, { ...source, json });
          paths.set(identity, file.path);
        } else if (problems.length < MAX_LISTED && differences(first.json, json).length > 0) {
          const clash = `${describeObject(json)} is also at ${first.locate([])}, with other content.`;
          const fix = "Give one cluster's folder, or remove one; diff takes a folder of clusters with --clusters.";
          problems.push({ where: source.locate([]), message: `${clash} ${fix}` });
        }
      }
    }
    throwIfAny(problems);
    return {
      objects: [...objects.values()].map(({ json }) => json),
      layout: { files: paths, resourcesOf: (folder) => this.resourcesOf(folder) },
    };
  }

  private resourcesOf(folder: string): string[] | undefined {
    const file = folder.startsWith('..') ? undefined : this.tree.find(posix.join(folder, KUSTOMIZATION));
    return file && this.parse(file).flatMap(({ value }) => listAt(value, 'resources').map(String));
  }

  private parse({ name, read }: TreeFile): SourceDocument[] {
    reportProgress('reading', name);
    const text = read();
    // Charts do repeat keys, and Helm lets them.
    const documents = this.parsed.get(text) ?? parseDocuments(text, name, { lastKeyWins: true });
    this.parsed.set(text, documents);
    const here = (place: string): string => name + place.slice(place.lastIndexOf(':'));
    return documents.map(({ value, locate }) => new SourceDocument(value, (path) => here(locate(path))));
  }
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
