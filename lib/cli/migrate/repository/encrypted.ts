/** SOPS files, which go into the program as they are so that `sops edit` still opens them. */
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { valueAt } from '../../../kube/json';
import { append } from '../../../kube/multimap';
import { isEncrypted } from '../../../kube/sops';
import type { FollowedObject } from '../../../sources/repository';
import { readDocuments } from '../../../yaml/documents';
import { fileOf } from './applications';

export interface EncryptedCopy {
  readonly name: string;
  readonly content: Buffer;
  /** What the file leaves to its Kustomization. */
  readonly namespace?: string;
  readonly objects: readonly FollowedObject[];
}

/** The files that give some of the objects with nothing added but a namespace, labels and annotations. */
export function encryptedCopies(objects: readonly FollowedObject[]): EncryptedCopy[] {
  const byFile = new Map<string, FollowedObject[]>();
  for (const object of objects.filter(({ json, written }) => isEncrypted(json) && !written)) {
    // One file may be applied to many namespaces.
    append(byFile, `${object.json.metadata.namespace ?? ''} ${fileOf(object)}`, object);
  }
  return [...byFile].flatMap(([key, own]) => {
    const file = key.slice(key.indexOf(' ') + 1);
    const documents = existsSync(file) ? readDocuments(file).map(({ value }) => value) : [];
    const namespace = own[0]?.json.metadata.namespace;
    const isWritten = ({ json }: FollowedObject): boolean =>
      documents.some(
        (value) =>
          ['kind', 'data', 'stringData', 'spec'].every((field) =>
            isDeepStrictEqual(valueAt(value, [field]), json[field]),
          ) &&
          valueAt(value, ['metadata', 'name']) === json.metadata.name &&
          (valueAt(value, ['metadata', 'namespace']) ?? namespace) === json.metadata.namespace,
      );
    if (documents.length !== own.length || !own.every(isWritten)) return [];
    const statesIt = documents.every((value) => valueAt(value, ['metadata', 'namespace']));
    return {
      name: posix.basename(file),
      content: readFileSync(file),
      namespace: statesIt ? undefined : namespace,
      objects: own,
    };
  });
}
