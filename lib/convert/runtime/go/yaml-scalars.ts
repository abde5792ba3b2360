/** How go-yaml writes a string. */
import { plainScalar } from '../../../yaml/scalars';

export interface Place {
  /** The column at which the scalar starts, and that of its further lines. */
  readonly column: number;
  readonly indent: number;
  /** A line is broken at its first space past this column. */
  readonly width: number;
}

const SIMPLE = /^[a-zA-Z/][\w./-]{5,}$/;
const UNPRINTABLE = /[^\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const NOT_PLAIN = /^(?:---|\.\.\.|[ #,[\]{}&*!|>'"%@`]|[-?](?: |$))|:(?: |$)| #| $/;
const BASE_60 = /^[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?$/;
const TIMESTAMP =
  /^\d{4}-(?:0?[1-9]|1[0-2])-(?:0?[1-9]|[12]\d|3[01])(?:[Tt]\d\d?:\d\d?:\d\d?(?:\.\d+)?(?:Z|[-+]\d\d:\d\d)| \d\d?:\d\d?:\d\d?(?:\.\d+)?)?$/;
const ESCAPES = new Map(
  Object.entries({
    ...{ '\0': '0', '\x07': 'a', '\b': 'b', '\t': 't', '\n': 'n', '\v': 'v', '\f': 'f', '\r': 'r', '\x1b': 'e' },
    ...{ '"': '"', '\\': '\\', '\x85': 'N', '\u2028': 'L', '\u2029': 'P' },
  }),
);

export function writeString(text: string, place: Place): string {
  if (SIMPLE.test(text)) return text;
  if (UNPRINTABLE.test(text)) return doubleQuoted(text, place);
  if (text.includes('\n')) return / (?:\n|$)/.test(text) ? doubleQuoted(text, place) : literal(text, place.indent);
  if (plainScalar(text) !== text || BASE_60.test(text) || TIMESTAMP.test(text)) return doubleQuoted(text, place);
  return NOT_PLAIN.test(text)
    ? folded(`'${text.replaceAll("'", "''")}'`, /(?<!^'| ) (?! |'$)/g, place)
    : folded(text, /(?<! ) (?! )/g, place);
}

function literal(text: string, indent: number): string {
  const chomping = !text.endsWith('\n') ? '-' : /(?:^|\n)\n$/.test(text) ? '+' : '';
  const lines = text.replace(/\n$/, '').split('\n');
  const margin = ' '.repeat(indent);
  return [`|${/^[ \n]/.test(text) ? '2' : ''}${chomping}`, ...lines.map((line) => line && margin + line)].join('\n');
}

function doubleQuoted(text: string, place: Place): string {
  const escaped = text.replace(new RegExp(`${UNPRINTABLE.source}|["\\\\\n\u2028\u2029]`, 'gu'), (char) => {
    const point = char.codePointAt(0) ?? 0;
    const [letter, digits] = point < 0x100 ? ['x', 2] : point < 0x10000 ? ['u', 4] : ['U', 8];
    return `\\${ESCAPES.get(char) ?? letter + point.toString(16).toUpperCase().padStart(digits, '0')}`;
  });
  return folded(`"${escaped}"`, /(?<!^"| ) (?!"$)/g, place);
}

/** Breaks lines at those `spaces` that stand past the width. */
function folded(text: string, spaces: RegExp, { column, indent, width }: Place): string {
  if (column + text.length <= width) return text;
  let lineStart = -column;
  return text.replace(spaces, (space, offset: number) => {
    if (offset - lineStart <= width) return space;
    // A space at the start of a line would be lost without a backslash.
    const start = ' '.repeat(indent) + (text[offset + 1] === ' ' ? '\\' : '');
    lineStart = offset + 1 - start.length;
    return `\n${start}`;
  });
}
