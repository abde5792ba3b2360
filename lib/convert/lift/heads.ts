/** What a line starts: an entry of a map, an element of a list, or neither. */
import type { Piece } from '../program/pieces';
import type { Line } from './items';

export type Head =
  | { readonly kind: 'entry'; readonly key: readonly Piece[]; readonly value: readonly Piece[] }
  | { readonly kind: 'element'; readonly rest: Line | undefined }
  | { readonly kind: 'other' };

/** The pieces with adjacent texts joined, and without notes and the white space at both ends. */
export function trimmed(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (piece.kind === 'text' && last?.kind === 'text')
      joined[joined.length - 1] = { ...last, text: last.text + piece.text };
    else if (piece.kind !== 'note') joined.push(piece);
  }
  return joined.flatMap((piece, index): Piece | [] => {
    if (piece.kind !== 'text') return piece;
    const started = index === 0 ? piece.text.replace(/^[ \t\r\n]+/, '') : piece.text;
    const text = index === joined.length - 1 ? started.replace(/(?<![ \t\r\n])[ \t\r\n]+$/, '') : started;
    return text === '' ? [] : { ...piece, text };
  });
}

/** Their text, if nothing in it is computed. */
export function staticText(pieces: readonly Piece[]): string | undefined {
  const texts = pieces.map((piece) => (piece.kind === 'text' ? piece.text : piece.kind === 'note' ? '' : undefined));
  return texts.includes(undefined) ? undefined : texts.join('');
}

/** Their text, with one character for each piece that is computed. */
export function sketch(pieces: readonly Piece[]): string {
  return pieces.map((piece) => (piece.kind === 'text' ? piece.text : '\ufffc')).join('');
}

/** The pieces between two offsets of their sketch. */
export function sliced(pieces: readonly Piece[], start: number, end = Infinity): Piece[] {
  let offset = 0;
  return pieces.flatMap((piece): Piece | [] => {
    const from = offset;
    offset += piece.kind === 'text' ? piece.text.length : 1;
    if (offset <= start || from >= end) return [];
    return piece.kind === 'text' ? { ...piece, text: piece.text.slice(Math.max(start - from, 0), end - from) } : piece;
  });
}

const KEY = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|(?![[{|>"'#]|\? )(?:(?![ \t]#).)+?)[ \t]*:(?=[ \t]|$)/;

export function headOf(line: Line): Head {
  if (line.role !== 'yaml' || line.column === undefined) return { kind: 'other' };
  const pieces = trimmed(line.pieces);
  const text = sketch(pieces);
  const dash = /^-(?:[ \t]+|$)/.exec(text)?.[0].length;
  if (dash !== undefined) {
    const role = text[dash] === '#' ? 'comment' : 'yaml';
    const rest: Line = { ...line, role, column: line.column + dash, pieces: sliced(pieces, dash) };
    return { kind: 'element', rest: dash < text.length ? rest : undefined };
  }
  const colon = KEY.exec(text)?.[0].length;
  if (colon === undefined) return { kind: 'other' };
  return { kind: 'entry', key: trimmed(sliced(pieces, 0, colon - 1)), value: trimmed(sliced(pieces, colon)) };
}

/** A value and the comment after it, where it is clear that it is one. */
export function splitComment(pieces: readonly Piece[]): { value: readonly Piece[]; comment: string } {
  const text = sketch(pieces);
  const start = /^(?:"[^"\\]*"|'[^']*'|[^"'#][^"']*?)(?=[ \t]+#)|^(?=#)/.exec(text)?.[0].length;
  if (start === undefined) return { value: pieces, comment: '' };
  const comment = text
    .slice(start)
    .replace(/^\s*#+/, '')
    .replaceAll('\ufffc', '...');
  return { value: trimmed(sliced(pieces, 0, start)), comment };
}
