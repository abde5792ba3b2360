/** The data of a Secret. Whether it is secret is not guessed: all of it is. */
import { entriesAt } from '../fields';
import { isMap } from '../json';
import { typeOf, type KubeObject } from '../object';
import { isCiphertext, isEncrypted, isSopsFile } from '../sops';

export interface SecretEntry {
  readonly field: 'data' | 'stringData';
  readonly key: string;
  /** Decoded, with a character for each byte. */
  readonly bytes: string;
}

/** A variable that Flux fills in. With a default, that default is in clear. */
const VARIABLE = /^\$\{\w+\}$/;

/** The entries of a Secret that SOPS has not encrypted in place. Any other kind has none. */
export function secretEntries(object: KubeObject): SecretEntry[] {
  if (object.kind !== 'Secret' || typeOf(object) !== '/Secret') return [];
  return (['data', 'stringData'] as const).flatMap((field) =>
    entriesAt(object, field).flatMap(([key, value]) => {
      if (typeof value !== 'string' || VARIABLE.test(value) || (isCiphertext(value) && isEncrypted(object))) return [];
      const isAscii = field === 'stringData' && Buffer.byteLength(value) === value.length;
      const bytes = isAscii ? value : Buffer.from(value, field === 'data' ? 'base64' : 'utf8').toString('latin1');
      return { field, key, bytes };
    }),
  );
}

/** The entries that whoever can read the file can read. */
export function clearEntries(object: KubeObject): SecretEntry[] {
  return secretEntries(object).filter(({ bytes }) => bytes !== '' && !isSopsFile(bytes));
}

/**
 * A Secret as the API server stores it. The server knows no owner of what `stringData` has put into `data`, so a key
 * that is removed from there would stay for good.
 */
export function withoutStringData(object: KubeObject): KubeObject {
  if (!isMap(object.stringData) || typeOf(object) !== '/Secret' || isEncrypted(object)) return object;
  const { stringData, ...rest } = object;
  const encode = (text: unknown): string => Buffer.from(typeof text === 'string' ? text : '').toString('base64');
  const encoded = entriesAt(stringData).map(([key, text]): [string, unknown] => [key, encode(text)]);
  return { ...rest, data: Object.fromEntries([...entriesAt(object, 'data'), ...encoded]) };
}
