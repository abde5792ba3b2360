/**
 * Passwords, keys and certificates. Synthesis renders a chart more than once, and refuses every field that differs,
 * so none of these results is ever written. They only need the right form, and to differ from round to round.
 */
import { createCipheriv, createHash } from 'node:crypto';
import type { JsonMap } from '../../../kube/json';
import { asInteger, asText, refuse, withGoType } from '../go/values';
import { currentRendering, spend } from '../rendering';
import { b64dec } from './encodings';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DIGITS = '0123456789';

/** Each number differs from its like in the round before. */
function draw(count: number, below: number): number[] {
  const rendering = currentRendering();
  const outputLength = Math.max(count, 0);
  spend(outputLength);
  const bytes = createHash('shake256', { outputLength }).update(String(rendering.draws++)).digest();
  return [...bytes].map((byte) => (byte + rendering.round()) % below);
}

function drawText(count: unknown, alphabet: string): string {
  return draw(asInteger(count), alphabet.length)
    .map((at) => alphabet.charAt(at))
    .join('');
}

export function randAlphaNum(count: unknown): string {
  return drawText(count, LETTERS + DIGITS);
}

export function randAlpha(count: unknown): string {
  return drawText(count, LETTERS);
}

export function randNumeric(count: unknown): string {
  return drawText(count, DIGITS);
}

export function randAscii(count: unknown): string {
  return drawText(count, `${LETTERS}${DIGITS}+./_`);
}

export function randBytes(count: unknown): string {
  return Buffer.from(draw(asInteger(count), 256)).toString('base64');
}

export function randInt(from: unknown, below: unknown): number {
  const size = asInteger(below) - asInteger(from);
  return size > 0 ? asInteger(from) + (draw(1, size)[0] ?? 0) : refuse('randInt needs a range that is not empty');
}

export function shuffle(text: unknown): string {
  const chars = [...asText(text)];
  const [cut = 0] = draw(1, chars.length || 1);
  return [...chars.slice(cut), ...chars.slice(0, cut)].join('');
}

export function uuidv4(): string {
  return [8, 4, 4, 4, 12].map((count) => drawText(count, `${DIGITS}abcdef`)).join('-');
}

export const bcrypt: (password: unknown) => string = () => `$2a$10$${randAlphaNum(53)}`;

export function htpasswd(user: unknown, password: unknown): string {
  return asText(user).includes(':') ? `invalid username: ${asText(user)}` : `${asText(user)}:${bcrypt(password)}`;
}

export function encryptAES(password: unknown, text: unknown): string {
  if (text === '') return '';
  const start = Buffer.from(draw(16, 256));
  const cipher = createCipheriv('aes-256-cbc', Buffer.concat([Buffer.from(asText(password))], 32), start);
  return Buffer.concat([start, cipher.update(asText(text)), cipher.final()]).toString('base64');
}

function pem(label: string): string {
  return `-----BEGIN ${label}-----\n${randBytes(48)}\n-----END ${label}-----\n`;
}

function certificate(Cert: string, Key: string): JsonMap {
  return withGoType({ Cert, Key }, { name: 'sprig.certificate', kind: 'struct' });
}

export const genPrivateKey: (type: unknown) => string = () => pem('PRIVATE KEY');

/** It has `Cert` and `Key`. */
export const genCA: (...args: unknown[]) => JsonMap = () => certificate(pem('CERTIFICATE'), pem('PRIVATE KEY'));

/** The one that is not random: a certificate and its key, both in Base64. */
export function buildCustomCert(cert: unknown, key: unknown): JsonMap {
  const parts = [b64dec(cert), b64dec(key)] as const;
  if (!parts.every((part) => part.includes('-----BEGIN '))) refuse('buildCustomCert needs PEM in Base64');
  return certificate(...parts);
}
