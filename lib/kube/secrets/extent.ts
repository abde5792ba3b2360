/** Where a value in a text ends. The text's language is unknown, so in doubt the value goes on. */

/** A value, without its quotes, and the offset after all that may belong to it. */
export interface Extent {
  readonly value: string;
  readonly end: number;
}

const QUOTED = [
  /"""([^]*?)(?:"{3,}|$)/y,
  /'''([^]*?)(?:'{3,}|$)/y,
  /"((?:[^"\\]|\\[^])*)"(?=$|[\s,;)}\]/>])/y,
  /'((?:[^'\\]|''|\\[^])*)'(?=$|[\s,;)}\]/>])/y,
  /<<[-~]?["']?(?<end>\w+)["']?\n([^]*?)(?:\n\s*\k<end>\b|$)/y,
];
const FIRST_WORD = /\\?["']?((?:\{\{|[^\s"',;&\\]){0,200})/y;
/** What opens a value that the next lines hold. */
const OPENER = /^(?:[|>][-+\d]*|[[{(\\])?\s*(?:#.*)?$/;

export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

export function quotedAt(text: string, start: number): Extent | undefined {
  for (const pattern of QUOTED) {
    const match = matchAt(pattern, text, start);
    if (match) return { value: (match.at(-1) ?? '').trim(), end: start + match[0].length };
  }
  return undefined;
}

/**
 * The value at an offset: a quoted text, or else the rest of the line and the lines that continue it.
 * @param column That of the value's name, if lines that are indented further belong to the value.
 */
export function extentAt(text: string, start: number, column: number = Infinity): Extent {
  const quoted = quotedAt(text, start);
  if (quoted) return quoted;
  let end = lineEnd(text, start);
  const rest = text.slice(start, end);
  const opens = OPENER.test(rest);
  // The items of a TOML list need no indentation.
  if (opens && rest.startsWith('[')) end = lineEnd(text, Math.max(end, text.indexOf(']', end)));
  while (end < text.length) {
    const [blank = '', indent = ''] = matchAt(/(?:\n[ \t\r]*(?=\n))*\n([ \t]*)/y, text, end) ?? [];
    const next = end + blank.length;
    // YAML lets the items of a list start in the column of its key.
    const isItem = opens && indent.length === column && text.startsWith('- ', next);
    if (indent.length <= column && !isItem && text[end - 1] !== '\\') break;
    end = lineEnd(text, next);
  }
  if (!opens || end === start + rest.length)
    return { value: /^<.*>$|^!\w+ +\S/.test(rest) ? rest : (matchAt(FIRST_WORD, text, start)?.[1] ?? ''), end };
  return { value: text.slice(start + rest.length, end).trim(), end };
}
