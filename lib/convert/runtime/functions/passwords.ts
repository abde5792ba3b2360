/** Secrets that follow from their arguments. */
import { createDecipheriv, createHmac, scryptSync } from 'node:crypto';
import { asInteger, asText, refuse } from '../go/values';
import { textOf } from './encodings';

const LONG_WORDS = 'vvv cvv vcv vvc ccv vcc cvc'.split(' ').map((ends) => [...ends].map((end) => `Cvc${end}`));
/** The forms of the Master Password algorithm. Each letter stands for a class of characters. */
const FORMS = new Map(
  Object.entries({
    maximum: [`ano${'x'.repeat(17)}`, `a${'x'.repeat(17)}no`],
    long: LONG_WORDS.flatMap((words) => [1, 2, 3].map((at) => words.toSpliced(at, 0, 'no').join(''))),
    medium: ['CvcnoCvc', 'CvcCvcno'],
    short: ['Cvcn'],
    basic: ['aaanaaan', 'aannaaan', 'aaannaaa'],
    pin: ['nnnn'],
  }),
);
const [CONSONANTS, DIGITS] = ['bcdfghjklmnpqrstvwxyz', '0123456789'];
const LETTERS = `AEIOUaeiou${CONSONANTS.toUpperCase()}${CONSONANTS}`;
const CLASSES = new Map(
  Object.entries({
    C: CONSONANTS.toUpperCase(),
    c: CONSONANTS,
    v: 'aeiou',
    a: LETTERS,
    n: DIGITS,
    o: "@&%?,=[]_:-+*$#!'^~;()/.",
    x: `${LETTERS}${DIGITS}!@#$%^&*()`,
  }),
);

/** Each takes a fifth of a second on purpose, and the search for inputs asks for the same one hundreds of times. */
const masterKeys = new Map<string, Buffer>();

function fourBytes(value: number): Buffer {
  return Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
}

function scoped(text: unknown): Buffer {
  const bytes = Buffer.from(asText(text));
  return Buffer.concat([Buffer.from('com.lyndir.masterpassword'), fourBytes(bytes.length), bytes]);
}

export function derivePassword(
  counter: unknown,
  type: unknown,
  password: unknown,
  user: unknown,
  site: unknown,
): string {
  const forms = FORMS.get(asText(type));
  if (!forms) return `cannot find password template ${asText(type)}`;
  const id = JSON.stringify([password, user]);
  const key =
    masterKeys.get(id) ?? scryptSync(asText(password), scoped(user), 64, { N: 2 ** 15, p: 2, maxmem: 2 ** 26 });
  masterKeys.set(id, key);
  const seed = createHmac('sha256', key)
    .update(scoped(site))
    .update(fourBytes(asInteger(counter)))
    .digest();
  return (forms[seed.readUInt8(0) % forms.length] ?? '').replace(/./g, (name, at: number) => {
    const characters = CLASSES.get(name) ?? '';
    return characters.charAt(seed.readUInt8(at + 1) % characters.length);
  });
}

export function decryptAES(password: unknown, encrypted: unknown): string {
  const bytes = Buffer.from(asText(encrypted), 'base64');
  if (bytes.length === 0) return '';
  const key = Buffer.concat([Buffer.from(asText(password))], 32);
  try {
    const cipher = createDecipheriv('aes-256-cbc', key, bytes.subarray(0, 16));
    return textOf(Buffer.concat([cipher.update(bytes.subarray(16)), cipher.final()]));
  } catch {
    return refuse('decryptAES was given a text that this password did not encrypt');
  }
}
