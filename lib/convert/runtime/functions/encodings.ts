/** Hashes, Base64 and escapes. */
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { print } from '../go/format';
import { asText, isNil } from '../go/values';

const BASE_32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
const BASE_64 = /^(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/;

export function sha1sum(text: unknown): string {
  return createHash('sha1')
    .update(bytesOf(asText(text)))
    .digest('hex');
}

export function sha256sum(text: unknown): string {
  return createHash('sha256')
    .update(bytesOf(asText(text)))
    .digest('hex');
}

export function sha512sum(text: unknown): string {
  return createHash('sha512')
    .update(bytesOf(asText(text)))
    .digest('hex');
}

export function adler32sum(text: unknown): string {
  let [low, high] = [1, 0];
  for (const byte of Buffer.from(asText(text))) high = (high + (low = (low + byte) % 65521)) % 65521;
  return String(high * 65536 + low);
}

export function b64enc(text: unknown): string {
  return bytesOf(asText(text)).toString('base64');
}

/** What is not Base64 gives Go's message in place of a result. */
export function b64dec(text: unknown): string {
  const encoded = asText(text).replace(/[\r\n]/g, '');
  if (BASE_64.test(encoded)) return textOf(Buffer.from(encoded, 'base64'));
  const wrong = encoded.search(/[^A-Za-z\d+/]/);
  return `illegal base64 data at input byte ${wrong < 0 ? encoded.length - (encoded.length % 4) : wrong}`;
}

/** Go's strings hold any bytes. Ours keep those of a binary file as lone surrogates, until `b64enc` takes them back. */
export function textOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(/[\x80-\xff]/g, (char) => String.fromCharCode(0xdc00 + char.charCodeAt(0)));
}

function bytesOf(text: string): Buffer {
  const parts = text.split(/([\udc80-\udcff]+)/u);
  return Buffer.concat(parts.map((part, at) => Buffer.from(part, at % 2 === 0 ? 'utf8' : 'latin1')));
}

export function b32enc(text: unknown): string {
  const bits = [...bytesOf(asText(text))].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  const digits = bits.replace(/.{1,5}/g, (group) => BASE_32.charAt(parseInt(group.padEnd(5, '0'), 2)));
  return digits.padEnd(Math.ceil(digits.length / 8) * 8, '=');
}

export function b32dec(text: unknown): string {
  const digits = asText(text).replace(/=+$/, '');
  const bits = digits.replace(/./g, (digit) => BASE_32.indexOf(digit).toString(2).padStart(5, '0'));
  return textOf(Buffer.from((bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2))));
}

function printed(values: readonly unknown[]): string {
  return print(...values.map((value) => (isNil(value) ? '<no value>' : value)));
}

function hex(char: string, digits: number): string {
  return char.charCodeAt(0).toString(16).toUpperCase().padStart(digits, '0');
}

export function urlquery(...values: unknown[]): string {
  const bytes = bytesOf(printed(values)).toString('latin1');
  return bytes.replace(/[^\w.~-]/g, (char) => (char === ' ' ? '+' : `%${hex(char, 2)}`));
}

export function html(...values: unknown[]): string {
  const entities: Record<string, string> = { '"': '#34', "'": '#39', '&': 'amp', '<': 'lt', '>': 'gt' };
  return printed(values).replace(/["'&<>]/g, (char) => `&${entities[char]};`);
}

export function js(...values: unknown[]): string {
  return printed(values)
    .replace(/[\\'"]/g, '\\$&')
    .replace(/[<>&=\p{Cc}]/gu, (char) => `\\u${hex(char, 4)}`);
}
