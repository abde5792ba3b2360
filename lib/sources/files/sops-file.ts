import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { GroundworkError } from '../../kube/errors';
import { isMap, valueAt } from '../../kube/json';
import type { EncryptedFile } from '../../kube/loaded-manifest';
import { isKubeObject } from '../../kube/object';
import { isCiphertext, isEncrypted } from '../../kube/sops';
import type { SourceDocument } from '../../yaml/documents';

const IDENTITY = [['apiVersion'], ['kind'], ['metadata', 'name'], ['metadata', 'namespace']];
const ENCRYPT = "sops --encrypt --encrypted-regex '^(data|stringData)$'";

/** The file as it is delivered, if SOPS has encrypted it. Refuses one that no tool could apply. */
export function asEncrypted(file: string, documents: readonly SourceDocument[]): EncryptedFile | undefined {
  if (!documents.some(({ value }) => isEncrypted(value))) return undefined;
  for (const { value, locate } of documents) {
    const refuse = (path: readonly string[], message: string): never => {
      throw new GroundworkError({ where: locate(path), message });
    };
    if (!isEncrypted(value)) refuse([], 'is not encrypted, as the rest of the file is. Move it to a file of its own.');
    const hidden = IDENTITY.find((path) => isCiphertext(valueAt(value, path)));
    if (hidden)
      refuse(hidden, `${hidden.join('.')} is encrypted, but names the object. Encrypt the file with ${ENCRYPT}.`);
    if (isMap(value) && value.kind === 'List') refuse(['kind'], 'is an encrypted List. Make each item a document.');
    if (!isKubeObject(value)) refuse([], 'is encrypted, and is not a Kubernetes object. Move it out of this folder.');
  }
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw new GroundworkError({ where: file, message: 'is encrypted, so save it as UTF-8.' });
  return { text: bytes.toString(), extension: file.endsWith('.json') ? 'json' : 'yaml' };
}
