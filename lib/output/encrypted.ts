/** What SOPS has encrypted has files of its own, since apply.sh must decrypt them. */
import type { FluxDelivery } from '../core/delivery-props';
import type { JsonMap } from '../kube/json';
import type { EncryptedFile } from '../kube/loaded-manifest';
import { withoutStringData } from '../kube/secrets';
import { needsDecryption } from '../synth/decryption';
import type { PlainObject, PlainRelease } from '../synth/model';
import { toYaml } from '../yaml/write';
import { fileNameOf } from './file-names';

/** The name and the text of the encrypted files of a stage. A file of several objects is named for its first. */
export function encryptedFiles(release: PlainRelease, stage: readonly PlainObject[]): [name: string, text: string][] {
  const firstOf = (file: EncryptedFile): unknown => release.objects.find(({ encrypted }) => encrypted === file)?.json;
  return stage.flatMap(({ json, encrypted }): [string, string][] => {
    if (!encrypted) return needsDecryption(json) ? [[fileNameOf(json), toYaml(withoutStringData(json))]] : [];
    return firstOf(encrypted) === json
      ? [[fileNameOf(json).replace(/yaml$/, encrypted.extension), encrypted.text]]
      : [];
  });
}

/** The `decryption` of a Flux Kustomization that applies some objects, if they need one. */
export function fluxDecryption(objects: readonly PlainObject[], { decryption }: FluxDelivery): JsonMap | undefined {
  if (!decryption || !objects.some(({ json }) => needsDecryption(json))) return undefined;
  return { provider: 'sops', secretRef: decryption.secret && { name: decryption.secret } };
}
