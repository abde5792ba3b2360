/** Upper and lower case. */
import { asText } from '../go/values';

export function upper(text: unknown): string {
  // Go maps one letter to one letter, so ß stays.
  return asText(text).replace(/[^ß]+/g, (part) => part.toUpperCase());
}

export function lower(text: unknown): string {
  return asText(text).toLowerCase();
}

export function title(text: unknown): string {
  return asText(text).replace(/(?<![\w\P{ASCII}])\p{Ll}/gu, upper);
}

export function untitle(text: unknown): string {
  return asText(text).replace(/(?<!\S)\p{Lu}/gu, lower);
}

export function swapcase(text: unknown): string {
  return asText(text).replace(/\p{L}/gu, (letter) => (letter === lower(letter) ? upper(letter) : lower(letter)));
}

export function initials(text: unknown): string {
  return (asText(text).match(/(?<!\S)\S/gu) ?? []).join('');
}

export function camelcase(text: unknown): string {
  return asText(text).replace(/(^[-_\s]*|[-_\s])([^-_\s]+)/g, (_, before: string, word: string, offset: number) => {
    const rest = word.replace(/^\p{Lu}+/u, lower).slice(1);
    return (offset === 0 ? before : '') + upper(word.charAt(0)) + rest;
  });
}

export function snakecase(text: unknown): string {
  return joinedWords(asText(text), '_');
}

export function kebabcase(text: unknown): string {
  return joinedWords(asText(text), '-');
}

/** A number stays with the word before it (`http2`), unless small letters follow it (`http_2xx`). */
const WORD_BREAK =
  /[-_\s]|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=\p{L})(?<!\d\p{Ll}+)(?=\d+\p{Ll})/gu;

function joinedWords(text: string, connector: string): string {
  return lower(text.replace(WORD_BREAK, connector));
}
