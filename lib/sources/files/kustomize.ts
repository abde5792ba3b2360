/** Kustomizations: what they list, and what kustomize builds of them without the network. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { GroundworkError } from '../../kube/errors';
import { listAt, textAt } from '../../kube/fields';
import { isList, isMap, valueAt } from '../../kube/json';
import type { KubeObject } from '../../kube/object';
import { shellCommand } from '../../kube/shell';
import { parseDocuments, type SourceDocument } from '../../yaml/documents';
import { objectsIn } from '../../yaml/manifests';
import { readText } from '../../yaml/text';
import { findProgram, run } from './programs';

const NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
/** Lists whose items name folders or files. */
const SOURCES = ['resources', 'bases', 'components'];
/** Fields that change no object. */
const IDLE = ['apiVersion', 'kind', 'metadata', 'sortOptions'];
/** Lists whose items may be, or may hold, the address of a file. */
const OTHER_FILES = ['crds', 'configurations', 'generators', 'transformers', 'validators', 'patchesStrategicMerge'];
const WITH_PATHS = ['patches', 'patchesJson6902', 'replacements'];
const GENERATORS = ['configMapGenerator', 'secretGenerator'];
const URL = /^(?:[^=\n]*=)?[a-z]+:\/\//i;
/** What kustomize clones when it is given as a generator, a transformer or a validator. */
const REPOSITORY = /^(?:git::|[\w.-]+@[\w.-]+[:/]|github\.com[:/])/i;

/** A kustomization, with those that it includes. */
export interface Kustomization {
  readonly file: string;
  /** What messages call it. */
  readonly name: string;
  readonly document?: SourceDocument;
  /** Its files of objects and its kustomizations, in the order in which it lists them. */
  readonly parts: readonly (string | Kustomization)[];
  /** Whether it gives its parts as they are, and nothing else. */
  readonly onlyLists: boolean;
}

export function isKustomizationFile(path: string): boolean {
  return /(?:^|[/\\])(?:kustomization\.ya?ml|Kustomization)$/.test(path);
}

/** The kustomization of a folder, if it has one. */
export function kustomizationIn(folder: string): string | undefined {
  return NAMES.map((name) => join(folder, name)).find((file) => existsSync(file));
}

/** Refuses what kustomize would fetch from the network, and a kustomization that includes itself. */
export function readKustomization(file: string, nameOf: (file: string) => string = String): Kustomization {
  // By real path. One that is still being read has no value.
  const known = new Map<string, Kustomization | undefined>();
  const byHand = buildByHand(nameOf(file));

  const read = (path: string): Kustomization => {
    const [name, real] = [nameOf(path), realpathSync.native(path)];
    const earlier = known.get(real);
    if (earlier) return earlier;
    if (known.has(real))
      throw new GroundworkError({ where: name, message: 'includes itself. Remove the entry that leads back to it.' });
    known.set(real, undefined);

    const [document] = parseDocuments(readText(path), name);
    const root = document?.value ?? {};
    const refuse = (at: readonly PropertyKey[], entry: unknown, problem: string): never => {
      throw new GroundworkError({
        where: document?.locate(at) ?? name,
        message: `${JSON.stringify(entry)} ${problem}`,
      });
    };
    const absent = `is not in the project, and no network is used. Copy it there, or ${byHand}`;
    const onlyLists = isMap(root) && Object.entries(root).every(isIdle);
    for (const [key, entry] of onlyLists ? [] : remoteFiles(root)) refuse([key], entry, absent);

    // kustomize goes up from where a linked folder really is.
    const folderFor = (entry: string): string => (entry.includes('..') ? upFrom(dirname(path)) : dirname(path));
    const parts = SOURCES.flatMap((key) =>
      listAt(root, key).map((entry) => {
        const target = isAbsolute(String(entry)) ? String(entry) : join(folderFor(String(entry)), String(entry));
        const stats = statSync(target, { throwIfNoEntry: false }) ?? refuse([key], entry, absent);
        if (!stats.isDirectory()) return target;
        return read(
          kustomizationIn(target) ?? refuse([key], entry, 'has no kustomization.yaml. Add one, or list its files.'),
        );
      }),
    );
    const kustomization = { file: path, name, document, parts, onlyLists };
    known.set(real, kustomization);
    return kustomization;
  };
  return read(file);
}

/** The folder's real path if it is reached through a link, and otherwise the path as the user wrote it. */
function upFrom(folder: string): string {
  const real = realpathSync.native(folder);
  return real === resolve(folder) ? folder : real;
}

function isIdle([key, value]: [string, unknown]): boolean {
  return IDLE.includes(key) || (key === 'resources' && (value === null || isList(value)));
}

function remoteFiles(root: unknown): [key: string, address: string][] {
  return [...OTHER_FILES, ...WITH_PATHS, ...GENERATORS, 'openapi'].flatMap((key) =>
    [valueAt(root, [key])]
      .flat()
      .flatMap((one) => [one, textAt(one, 'path'), ...listAt(one, 'files'), ...listAt(one, 'envs')])
      .filter((path): path is string => typeof path === 'string' && (URL.test(path) || REPOSITORY.test(path)))
      .map((path): [string, string] => [key, path]),
  );
}

/** The files of objects that a kustomization leads to, and the kustomizations on the way, its own among them. */
export function reachOf(root: Kustomization): { files: string[]; kustomizations: Kustomization[] } {
  const files = new Set<string>();
  // A set visits what is added while it is iterated.
  const kustomizations = new Set([root]);
  for (const { parts } of kustomizations) {
    for (const part of parts) {
      if (typeof part === 'string') files.add(part);
      else kustomizations.add(part);
    }
  }
  return { files: [...files], kustomizations: [...kustomizations] };
}

/** The objects that kustomize builds. It runs no plugin. */
export function buildKustomization({ file, name }: Kustomization): KubeObject[] {
  const kustomize = findProgram('kustomize');
  const program = kustomize ?? findProgram('kubectl');
  if (!program) {
    const message = `needs kustomize or kubectl on the PATH. Install one, or ${buildByHand(name)}`;
    throw new GroundworkError({ where: name, message });
  }
  const { output, failure } = run(program, [kustomize ? 'build' : 'kustomize', resolve(dirname(file))]);
  if (failure) throw new GroundworkError({ where: name, message: `kustomize cannot build it: ${failure}` });
  return objectsIn(parseDocuments(output, `what kustomize builds of ${dirname(name)}`)).map(({ json }) => json);
}

function buildByHand(file: string): string {
  return `run "${shellCommand(['kustomize', 'build', dirname(file)])} > built.yaml" and give that file as the path.`;
}
