import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { GroundworkError } from '../../kube/errors';
import { entriesAt, listAt, textAt } from '../../kube/fields';
import { valueAt } from '../../kube/json';
import { describeObject } from '../../kube/object';
import { shellCommand } from '../../kube/shell';
import { isEncrypted } from '../../kube/sops';
import { parseDocuments, readDocuments } from '../../yaml/documents';
import { objectsIn } from '../../yaml/manifests';
import type { Loaded } from './objects';
import { findProgram, run } from './programs';

const NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
/** Lists whose items name folders or files. */
const SOURCES = ['resources', 'bases', 'components'];
/** Lists whose items may be, or may hold, the address of a file. */
const OTHER_FILES = ['crds', 'configurations', 'generators', 'transformers', 'validators', 'patchesStrategicMerge'];
const WITH_PATHS = ['patches', 'patchesJson6902', 'replacements'];
const GENERATORS = ['configMapGenerator', 'secretGenerator'];
const URL = /^(?:[^=\n]*=)?[a-z]+:\/\//i;

/** The kustomization of a folder, if it has one. */
export function kustomizationIn(folder: string): string | undefined {
  return NAMES.map((name) => join(folder, name)).find((file) => existsSync(file));
}

/** The objects that kustomize builds. `read` reads one of the files that it lists. */
export function buildKustomization(file: string, read: (file: string) => Loaded[]): Loaded[] {
  const folder = dirname(file);
  const byHand = `run "${shellCommand(['kustomize', 'build', folder])} > built.yaml" and give that file as the path.`;
  const sources = sourcesOf(file, byHand, new Set());
  const kustomize = findProgram('kustomize');
  const program = kustomize ?? findProgram('kubectl');
  if (!program) {
    throw new GroundworkError({
      where: file,
      message: `needs kustomize or kubectl on the PATH. Install one, or ${byHand}`,
    });
  }
  const { output, failure } = run(program, [kustomize ? 'build' : 'kustomize', resolve(folder)]);
  if (failure) throw new GroundworkError({ where: file, message: `kustomize cannot build it: ${failure}` });

  let originals: Loaded[] | undefined;
  return objectsIn(parseDocuments(output, `what kustomize builds of ${folder}`)).map(({ json }) => {
    if (entriesAt(json, 'data').some(([, value]) => holdsCiphertext(value)) && !isEncrypted(json)) {
      const message = `generates ${describeObject(json)} from an encrypted file, which would stay encrypted in the cluster. Write it as a manifest, and encrypt that.`;
      throw new GroundworkError({ where: file, message });
    }
    if (!isEncrypted(json)) return { json, locate: () => file };
    // kustomize sorts the keys, which breaks the MAC, so the file itself is delivered.
    originals ??= sources.flatMap(read);
    const original = originals.find((one) => isDeepStrictEqual(one.json, json));
    if (original) return original;
    const message = `changes the encrypted ${describeObject(json)}, which SOPS would then refuse. Make that change with sops edit, or deliver its file with another YamlFiles.`;
    throw new GroundworkError({ where: file, message });
  });
}

function holdsCiphertext(base64: unknown): boolean {
  return Buffer.from(String(base64), 'base64').includes('ENC[AES256_GCM,');
}

/** The files of objects that a kustomization leads to. Refuses what kustomize would fetch from the network. */
function sourcesOf(file: string, byHand: string, seen: Set<string>): string[] {
  if (seen.has(realpathSync(file))) return [];
  seen.add(realpathSync(file));
  const [document] = readDocuments(file);
  const root = document?.value;
  const refuse = (key: string, entry: unknown): never => {
    const message = `${JSON.stringify(entry)} is not in the project, and synthesis uses no network. Copy it there, or ${byHand}`;
    throw new GroundworkError({ where: document?.locate([key]) ?? file, message });
  };
  const isRemote = (entry: unknown): boolean => typeof entry === 'string' && URL.test(entry);
  for (const key of [...OTHER_FILES, ...WITH_PATHS, ...GENERATORS, 'openapi']) {
    const entries = [valueAt(root, [key])].flat();
    const paths = entries.flatMap((one) => [one, textAt(one, 'path'), ...listAt(one, 'files'), ...listAt(one, 'envs')]);
    if (paths.some(isRemote)) refuse(key, paths.find(isRemote));
  }
  return SOURCES.flatMap((key) =>
    listAt(root, key).flatMap((entry) => {
      const path = relative('', resolve(dirname(file), String(entry))) || '.';
      const stats = statSync(path, { throwIfNoEntry: false }) ?? refuse(key, entry);
      if (!stats.isDirectory()) return path;
      const inner = kustomizationIn(path);
      return inner ? sourcesOf(inner, byHand, seen) : [];
    }),
  );
}
