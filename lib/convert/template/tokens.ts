/** Cuts a Go template into text, comments and the words of its actions. */

export type TokenKind =
  | 'text'
  | 'comment'
  | 'open'
  | 'close'
  | 'space'
  | 'field'
  | 'variable'
  | 'word'
  | 'string'
  | 'character'
  | 'number'
  | 'sign'
  | 'end of file';

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly offset: number;
  readonly end: number;
}

export type Fail = (offset: number, message: string) => never;

const SPACE = ' \t\r\n';
const OPEN = /\{\{(-[ \t\r\n])?/g;
const CLOSE = /([ \t\r\n]+-)?\}\}/y;
const COMMENT_CLOSE = /([ \t\r\n]-)?\}\}/y;
/** A name ends where Go's does, so that `.a-b` is a mistake rather than a field and a number. */
const AFTER_NAME = /[ \t\r\n.,|:()]|\}\}|$/y;
const WORDS: readonly (readonly [TokenKind, RegExp])[] = [
  ['space', /[ \t\r\n]+/y],
  [
    'number',
    /(?:[-+]|(?=\.?\d))(?:0[xX][\da-fA-F_.]*(?:[pP][-+]?)?|0[bo][\d_]*|[\d_]*(?:\.[\d_]*)?(?:[eE][-+]?[\d_]*)?)\w*/y,
  ],
  ['field', /\.[\p{L}\p{Nd}_]*/uy],
  ['variable', /\$[\p{L}\p{Nd}_]*/uy],
  ['word', /[\p{L}\p{Nd}_]+/uy],
  ['string', /"(?:[^"\\\n]|\\[^\n])*"|`[^`]*`/y],
  ['character', /'(?:[^'\\\n]|\\[^\n])*'/y],
  ['sign', /:=|[=|,()]/y],
];
const NAMES: readonly TokenKind[] = ['field', 'variable', 'word'];

export function tokenize(source: string, fail: Fail): Token[] {
  const tokens: Token[] = [];
  const matchAt = (pattern: RegExp, offset: number): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    return pattern.exec(source);
  };
  const add = (kind: TokenKind, offset: number, end: number, text = source.slice(offset, end)): number => {
    tokens.push({ kind, text, offset, end });
    return end;
  };

  function word(offset: number): number {
    for (const [kind, pattern] of WORDS) {
      const end = offset + (matchAt(pattern, offset)?.[0].length ?? 0);
      if (end === offset) continue;
      if (NAMES.includes(kind) && !matchAt(AFTER_NAME, end)) fail(end, `a name cannot hold "${source.charAt(end)}"`);
      return add(kind, offset, end);
    }
    const char = source.charAt(offset);
    return fail(offset, /["'`]/.test(char) ? `the quote ${char} is not closed` : `"${char}" cannot stand in an action`);
  }

  /** These two return their closing braces. */
  function action(open: number, inside: number): RegExpExecArray {
    for (let offset = add('open', open, inside); offset < source.length; offset = word(offset)) {
      const close = matchAt(CLOSE, offset);
      if (!close) continue;
      add('close', offset, offset + close[0].length, '}}');
      return close;
    }
    return fail(open, '"{{" is not closed');
  }

  function comment(open: number, inside: number): RegExpExecArray {
    const end = source.indexOf('*/', inside + 2);
    if (end === -1) fail(open, 'the comment is not closed');
    const close = matchAt(COMMENT_CLOSE, end + 2) ?? fail(end, 'a comment must end with "*/}}" or "*/ -}}"');
    add('comment', open, close.index + close[0].length, source.slice(inside + 2, end));
    return close;
  }

  for (let offset = 0; offset < source.length;) {
    const open = matchAt(OPEN, offset);
    let end = open?.index ?? source.length;
    while (open?.[1] && end > offset && SPACE.includes(source.charAt(end - 1))) end--;
    if (end > offset) add('text', offset, end);
    if (!open) break;
    const inside = open.index + open[0].length;
    const close = (source.startsWith('/*', inside) ? comment : action)(open.index, inside);
    offset = close.index + close[0].length;
    while (close[1] && offset < source.length && SPACE.includes(source.charAt(offset))) offset++;
  }
  return tokens;
}
