import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { GroundworkError } from '../../kube/errors';
import { entriesAt } from '../../kube/fields';
import { compareText } from '../../kube/json';
import { describeObject } from '../../kube/object';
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
  let originals: Loaded[] | undefined;
  return buildKustomization(kustomization).map((json) => {
    if (entriesAt(json, 'data').some(([, value]) => holdsCiphertext(value)) && !isEncrypted(json)) {
      const message = `generates ${describeObject(json)} from an encrypted file, which would stay encrypted in the cluster. Write it as a manifest, and encrypt that.`;
      throw new GroundworkError({ where: file, message });
    }
    if (!isEncrypted(json)) return { json, locate: () => file };
    // kustomize sorts the keys, which breaks the MAC, so the file itself is delivered.
    originals ??= reachOf(kustomization).files.flatMap(readFile);
    const original = originals.find((one) => isDeepStrictEqual(one.json, json));
    if (original) return original;
    const message = `changes the encrypted ${describeObject(json)}, which SOPS would then refuse. Make that change with sops edit, or deliver its file with another YamlFiles.`;
    throw new GroundworkError({ where: file, message });
  });
}

function holdsCiphertext(base64: unknown): boolean {
  return Buffer.from(String(base64), 'base64').includes('ENC[AES256_GCM,');
}
