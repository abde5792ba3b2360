import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { GroundworkError } from '../../kube/errors';
import { compareText } from '../../kube/json';
import { isEncrypted } from '../../kube/sops';
import { readDocuments } from '../../yaml/documents';
import { isManifestFile, objectsIn } from '../../yaml/manifests';
import { buildKustomization, kustomizationIn, reachOf, readKustomization } from './kustomize';
import type { Loaded } from './objects';
import { asEncrypted } from './sops-file';

/** The objects of a file, or of a folder and those below it. A folder with a kustomization is what that builds. */
export function readPath(path: string, seen: Set<string> = new Set()): Loaded[] {
  if (!isFolder(path)) {
    const kustomization = kustomizationIn(dirname(path));
    return kustomization && basename(kustomization) === basename(path) ? readBuilt(path) : readFile(path);
  }
  // A link may lead back to a folder above.
  if (seen.has(realpathSync(path))) return [];
  seen.add(realpathSync(path));
  const kustomization = kustomizationIn(path);
  if (kustomization) return readBuilt(kustomization);

  const names = readdirSync(path).sort(compareText);
  if (names.includes('Chart.yaml')) {
    const message = 'is a Helm chart. Give it to a RenderedChart, and keep it out of the folder of a YamlFiles.';
    throw new GroundworkError({ where: path, message });
  }
  return names
    .filter((name) => !name.startsWith('.'))
    .map((name) => join(path, name))
    .flatMap((entry) => (isFolder(entry) ? readPath(entry, seen) : isManifestFile(entry) ? readFile(entry) : []));
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function readFile(file: string): Loaded[] {
  const documents = readDocuments(file);
  const encrypted = asEncrypted(file, documents);
  return objectsIn(documents).map(({ json, locate }) => ({ json, locate, encrypted }));
}

function readBuilt(file: string): Loaded[] {
  const kustomization = readKustomization(file);
  const built = buildKustomization(kustomization);
  const sealed = built.filter(isEncrypted);
  // kustomize sorts the keys, which breaks the MAC. So a file of which it has changed nothing is delivered itself.
  const intact = (sealed.length > 0 ? reachOf(kustomization).files.map(readFile) : [])
    .filter((objects) => objects.every((one) => sealed.some((json) => isDeepStrictEqual(one.json, json))))
    .flat();
  return built.map((json) => intact.find((one) => isDeepStrictEqual(one.json, json)) ?? { json, locate: () => file });
}
