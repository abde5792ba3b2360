/** YAML's syntax, as loose as Helm and kubectl have it. No message here quotes the text, which may be a password. */
import { parseEvents, YAMLException, type Event } from 'js-yaml';
import { LIMITS } from './limits';

/** Reports a problem at an offset of the text, by throwing. */
export type Fail = (text: string, offset: number, message: string) => never;

/** The events, and the text that their offsets refer to. It has the lines of the original. */
export interface Syntax {
  readonly text: string;
  /** @internal */
  readonly events: readonly Event[];
}

interface Fault {
  readonly reason: string;
  readonly offset: number;
}

export const TOO_DEEP = `is nested more than ${LIMITS.nesting} levels deep. Flatten it.`;
export const BAD_TAG =
  'a value starts with "!", which makes it a tag, and that tag is not supported. Put text in quotes, or write the value itself.';
const UNDER_INDENTED = 'deficient indentation';

/**
 * The specification wants each line inside brackets or quotes indented past their key. Helm and kubectl do not, and
 * that indentation means nothing, so it is added where the parser misses it.
 */
export function parseSyntax(source: string, fail: Fail): Syntax {
  let text = source;
  for (let parsed = 0; ; parsed += text.length) {
    const result = attempt(text);
    if (!('reason' in result)) return { text, events: result };
    if (result.reason !== UNDER_INDENTED) fail(text, result.offset, explain(text, result));
    if (parsed > LIMITS.reparsedMebibytes * 2 ** 20) {
      fail(text, result.offset, 'too many brackets or quotes go on in a line that is not indented. Indent such lines.');
    }
    text =
      indented(text, result.offset) ??
      fail(text, result.offset, 'is not valid YAML: a bracket or quote above this line is not closed.');
  }
}

function attempt(text: string): Event[] | Fault {
  try {
    // The parser's depth also counts the scalar at the bottom, and its try at reading that as a key.
    return parseEvents(text, { maxDepth: LIMITS.nesting + 2 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return { reason: error.reason, offset: error.mark?.position ?? 0 };
  }
}

/** With all the rest indented, the first line that the parser objects to is the one after the closing bracket or quote. */
function indented(text: string, offset: number): string | undefined {
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  const [head, lines] = [text.slice(0, start), text.slice(start).split('\n')];
  const deepest = (head.match(/^[-?: ]*(?=.*[[{"'])/gm) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  const padded = lines.map((line) => ' '.repeat(deepest + 1) + line);
  const probe = head + padded.join('\n');
  const result = attempt(probe);
  if (!('reason' in result)) return probe;
  const inside = probe.slice(start, result.offset).split('\n').length - 1;
  if (inside === 0 || result.reason.startsWith('unexpected end')) return undefined;
  return head + [...padded.slice(0, inside), ...lines.slice(inside)].join('\n');
}

function explain(text: string, { reason, offset }: Fault): string {
  if (reason.startsWith('nesting')) return TOO_DEEP;
  // These are the only reasons that hold some of the text.
  if (/\btag\b/.test(reason)) return BAD_TAG;
  return `is not valid YAML: ${reason}.${hintAt(text, offset)}`;
}

/** What pasting from a web page or a chat leaves behind, and the parser's message would not name. */
function hintAt(text: string, offset: number): string {
  const end = text.indexOf('\n', offset);
  const near = text
    .slice(0, end === -1 ? undefined : end)
    .split('\n')
    .slice(-2);
  if (near.some((line) => line.includes('\u00a0'))) return ' There is a no-break space. Type a plain space instead.';
  if (near.some((line) => line.startsWith('```'))) return ' There is a Markdown fence. Remove it.';
  return near.some((line) => /^ *\t/.test(line)) ? ' Indent with spaces, not tabs.' : '';
}
