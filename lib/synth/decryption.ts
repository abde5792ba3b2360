/** Whether the cluster's tool can decrypt what is encrypted. Synthesis itself never does. */
import type { Delivery } from '../core/delivery-props';
import type { Problem } from '../kube/errors';
import { textAt } from '../kube/fields';
import { formatPath } from '../kube/field-path';
import { isMap, setKey, type JsonMap } from '../kube/json';
import { describeObject, type KubeObject } from '../kube/object';
import { secretEntries } from '../kube/secrets';
import { fieldsAddedInClear, isCiphertext, isEncrypted, isSopsFile } from '../kube/sops';
import { parseDocuments } from '../yaml/documents';
import type { PlainCluster, PlainObject } from './model';

const KEEPS_CIPHERTEXT = ['metadata', 'annotations', 'kustomize.toolkit.fluxcd.io/decrypt'];

/** Whether a value of a Secret is a whole file of SOPS's, which is meant to reach the cluster in clear. */
export function holdsSopsFile(object: KubeObject): boolean {
  const isWanted = object.kind === 'Secret' && textAt(object, ...KEEPS_CIPHERTEXT)?.toLowerCase() !== 'disabled';
  return isWanted && secretEntries(object).some(({ bytes }) => isSopsFile(bytes));
}

export function needsDecryption(object: KubeObject): boolean {
  return isEncrypted(object) || holdsSopsFile(object);
}

export function decryptionProblems({ facts, releases }: PlainCluster): Problem[] {
  return releases.flatMap(({ objects }) =>
    objects.flatMap((object) => {
      const { json, locate, place } = object;
      const [added] = addedInClear(json);
      const message = added
        ? `has ${formatPath(added)} in clear, where SOPS expects ciphertext. Take it out, and add it with sops edit.`
        : obstacleTo(object, facts.delivery);
      return message
        ? { where: locate?.(added?.slice(0, 2) ?? []) ?? place, message: `${describeObject(json)} ${message}` }
        : [];
    }),
  );
}

/** The fields in clear that SOPS would have encrypted, in an object or in a file that it holds. */
function addedInClear(object: KubeObject): (string | number)[][] {
  if (isEncrypted(object)) return fieldsAddedInClear(object);
  return secretEntries(object).flatMap(({ field, key, bytes }) => {
    const documents = isSopsFile(bytes) ? sopsDocumentsIn(bytes) : [];
    // A document that was appended has no settings of its own.
    const { sops } = documents.find(isEncrypted) ?? {};
    return documents.flatMap((one) => fieldsAddedInClear({ sops, ...one })).map((path) => [field, key, ...path]);
  });
}

/** The documents of a file of SOPS's, in any of its formats. */
function sopsDocumentsIn(text: string): JsonMap[] {
  if (/^sops_mac=/m.test(text)) {
    const entries = assignmentsIn(text);
    const sops = entries.flatMap(([key, value]) => (key.startsWith('sops_') ? [[key.slice(5), value] as const] : []));
    const own = entries.filter(([key]) => !key.startsWith('sops_'));
    return [{ ...Object.fromEntries(own), sops: Object.fromEntries(sops) }];
  }
  if (/^\[sops\]/m.test(text)) {
    const sections = [...`[DEFAULT]\n${text}`.matchAll(/^\[(.*)\]([^]*?)(?=^\[|(?![^]))/gm)];
    const document: Record<string, JsonMap> = {};
    for (const [, name = '', body = ''] of sections) {
      setKey(document, name, { ...document[name], ...Object.fromEntries(assignmentsIn(body)) });
    }
    return [document];
  }
  const documents = parseDocuments(Buffer.from(text, 'latin1').toString(), "a Secret's file");
  return documents.map(({ value }) => value).filter(isMap);
}

function assignmentsIn(text: string): (readonly [key: string, value: string])[] {
  return [...text.matchAll(/^([^#;=\n]+)=(.*)$/gm)].map(([, key = '', value = '']) => [key.trim(), value.trim()]);
}

function obstacleTo({ json, encrypted }: PlainObject, delivery: Delivery): string | undefined {
  if (secretEntries(json).some(({ bytes }) => isCiphertext(bytes))) {
    return 'has values that SOPS has encrypted without the rest of their file, so nothing can decrypt them. Write the Secret as a manifest, and encrypt that.';
  }
  if (!needsDecryption(json)) return undefined;
  if (delivery.tool === 'flux') {
    return delivery.decryption
      ? undefined
      : "is encrypted with SOPS, and Flux has no key for it. Add decryption: { secret: 'sops-age' } to the cluster's delivery.";
  }
  if (!isEncrypted(json)) {
    return `holds a file that SOPS has encrypted, which only Flux decrypts. Write the Secret as a manifest, and encrypt that. If its pods decrypt the file, annotate it with ${KEEPS_CIPHERTEXT[2]}: disabled.`;
  }
  if (delivery.tool === 'argo-cd') {
    return 'is encrypted with SOPS, which Argo CD cannot decrypt. Use a SealedSecret or an ExternalSecret, or deliver with Flux or kubectl.';
  }
  // Flux alone checks no MAC.
  return encrypted
    ? undefined
    : 'is encrypted with SOPS, whose MAC would not survive being written anew. Give its file to a YamlFiles, which delivers it as it is, and make any change with sops edit, its namespace too.';
}
