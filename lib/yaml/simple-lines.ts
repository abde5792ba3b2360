/** The lines that most manifests consist of, and on which all YAML parsers agree. */
import { plainScalar } from './scalars';

type Scalar = string | number | boolean | null;

/** What follows a dash or a key on its line. */
export type Rest =
  | { readonly form: 'scalar'; readonly value: Scalar }
  | { readonly form: 'list'; readonly items: readonly Scalar[] }
  | { readonly form: 'block'; readonly endsInBreak: boolean }
  | { readonly form: 'emptyMap' | 'nothing' };

export interface Line {
  readonly indent: number;
  readonly isItem: boolean;
  /** The column of its key. */
  readonly column: number;
  readonly key: string | undefined;
  readonly rest: Rest;
}

const DOUBLE_QUOTED = String.raw`"[^"\\]*(?:\\["\\nrt][^"\\]*)*"`;
const SINGLE_QUOTED = String.raw`'[^']*(?:''[^']*)*'`;
const QUOTED = `${DOUBLE_QUOTED}|${SINGLE_QUOTED}`;
const ITEM = String.raw`${QUOTED}|[\w/][\w./*-]*`;
const END = '(?: +#.*| *)$';

const HEAD = new RegExp(String.raw`^( *)(-(?: +|$))?(?:([\w./][\w./-]*(?::[\w./-]+)*|${QUOTED}):(?: +|$))?`);
const CLOSED = new RegExp(String.raw`^(${QUOTED}|\{\}|\|-?|\[ *(?:(?:${ITEM}) *(?:, *(?:${ITEM}) *)*)?\])${END}`);
const ITEMS = new RegExp(ITEM, 'g');
const PLAIN_START = /^(?:[^-?:,[\]{}#&*!|>'"%@`]|-[^ ])/;
/** YAML allows no longer key on the line of its value. */
const LONGEST_KEY = 1000;
/** A longer line with quotes or brackets would overflow the stack of the expressions above. */
const LONGEST_LINE = 100_000;

/** `blank` for a line of spaces or a comment, and nothing for one that needs the whole parser. */
export function parseLine(text: string): Line | 'blank' | undefined {
  if (text.includes('\t') || text.length > LONGEST_LINE) return undefined;
  const [head = '', spaces = '', dash = '', written] = HEAD.exec(text) ?? [];
  const rest = parseRest(text.slice(head.length));
  const key = written === undefined ? undefined : scalarOf(written);
  if (written !== undefined && (typeof key !== 'string' || key === '<<' || written.length > LONGEST_KEY))
    return undefined;
  // Helm's toYaml puts an empty map or list on a line of its own.
  const mayStandAlone = rest?.form === 'emptyMap' || rest?.form === 'list';
  if (!dash && written === undefined && !mayStandAlone) return rest?.form === 'nothing' ? 'blank' : undefined;
  const column = spaces.length + dash.length;
  return (
    rest && { indent: spaces.length, isItem: dash !== '', column, key: typeof key === 'string' ? key : undefined, rest }
  );
}

function parseRest(text: string): Rest | undefined {
  if (text === '' || text.startsWith('#')) return { form: 'nothing' };
  const written = PLAIN_START.test(text) ? plainPart(text) : CLOSED.exec(text)?.[1];
  if (written === undefined) return undefined;
  if (written === '{}') return { form: 'emptyMap' };
  if (written.startsWith('|')) return { form: 'block', endsInBreak: written === '|' };
  if (written.startsWith('[')) {
    const items = (written.match(ITEMS) ?? []).map(scalarOf);
    return items.every((item) => item !== undefined) ? { form: 'list', items } : undefined;
  }
  const value = scalarOf(written);
  return value === undefined ? undefined : { form: 'scalar', value };
}

function plainPart(text: string): string | undefined {
  const comment = text.indexOf(' #');
  let end = comment === -1 ? text.length : comment;
  while (text[end - 1] === ' ') end--;
  const written = text.slice(0, end);
  return written.includes(': ') || written.endsWith(':') ? undefined : written;
}

/** Nothing for a number that may have to be refused. */
function scalarOf(written: string): Scalar | undefined {
  if (written.startsWith('"')) return String(JSON.parse(written));
  if (written.startsWith("'")) return written.slice(1, -1).replaceAll("''", "'");
  const value = plainScalar(written);
  return typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : undefined;
}
