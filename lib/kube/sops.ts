import { textAt } from './fields';
import { isList, isMap, type JsonMap } from './json';
import type { KubeObject } from './object';

/** How SOPS writes an encrypted value. */
const CIPHERTEXT = /^ENC\[AES256_GCM,data:.*,type:\w+\]$/s;

/** Whether a value is one that SOPS has encrypted. */
export function isCiphertext(value: unknown): boolean {
  return typeof value === 'string' && CIPHERTEXT.test(value);
}

/** Whether a document was encrypted with SOPS, which adds a `sops` key with a MAC over all its values. */
export function isEncrypted(document: unknown): boolean {
  return textAt(document, 'sops', 'mac') !== undefined;
}

/** Whether the fields that identify an object are encrypted too, as SOPS does unless it is told which to encrypt. */
export function hidesIdentity(object: KubeObject): boolean {
  const { apiVersion, kind, metadata } = object;
  return isEncrypted(object) && [apiVersion, kind, metadata.name, metadata.namespace].some(isCiphertext);
}

/** Go's expression as JavaScript's. One that is not valid here is left for SOPS to judge. */
function goPattern(source: string): RegExp | undefined {
  try {
    return new RegExp(source.replaceAll('(?i)', ''), source.includes('(?i)') ? 'i' : '');
  } catch {
    return undefined;
  }
}

/** Whether a text is a whole file that SOPS has encrypted, in any of its formats. Flux decrypts a Secret's. */
export function isSopsFile(text: string): boolean {
  return text.includes('ENC[') && /(?:^[ \t]+mac: |"mac": "|^sops_mac=|^mac\s*= )ENC\[AES256_GCM,/m.test(text);
}

/**
 * The fields of an encrypted document that are in clear, though its own settings say that they are encrypted. They
 * were added by hand. Nothing if comments decide, since the document no longer has them.
 */
export function fieldsAddedInClear(document: JsonMap): (string | number)[][] {
  const setting = (name: string): string => textAt(document, 'sops', name) ?? '';
  if (setting('encrypted_comment_regex') || setting('unencrypted_comment_regex')) return [];
  const [only, except] = ['encrypted', 'unencrypted'].map((way) => {
    const [suffix, source] = [setting(`${way}_suffix`), setting(`${way}_regex`)];
    const pattern = source ? goPattern(source) : undefined;
    return suffix || pattern ? (key: string): boolean => pattern?.test(key) ?? key.endsWith(suffix) : undefined;
  });
  const visit = (value: unknown, path: (string | number)[]): (string | number)[][] => {
    if (isList(value)) return value.flatMap((item, index) => visit(item, [...path, index]));
    if (isMap(value)) return Object.entries(value).flatMap(([key, item]) => visit(item, [...path, key]));
    const keys = path.filter((key) => typeof key === 'string');
    const isCovered = only ? keys.some(only) : except !== undefined && !keys.some(except);
    return isCovered && value !== '' && value !== null && !isCiphertext(value) ? [path] : [];
  };
  return visit({ ...document, sops: null }, []);
}
