/** Secrets that a name in a text gives away: in a configuration file, a script, a command line or SQL. */
import { extentAt, lineEnd, matchAt, quotedAt } from './extent';
import { claimOf, nameAt, secrecyUnder } from './names';
import { isLiteral, looksGenerated, type Secrecy, type Span } from './values';

const HINT =
  /pass|pw|psk|secret|token|key|auth|cred|dsn|sig=|pin|community|salt|pepper|cookie|docker|encrypted|secure|webhook|slack|discord|teams|\/(?:data|stringData|env)\b/i;
const NAME = /(?<![\w.-])[\w.-]{2,100}(?![\w.-])/g;
/** `a=`, `"a": `, `['a'] => `, and before a quote `'a', ` or `a(`. */
const SIGN = /(?:\\?["'])?\]?[ \t]*(?:=>|:=|=(?!=)|::(?= )|:(?!:|\/\/))[ \t]*|\((?=["'])/y;
const SECOND_ARGUMENT = /["'],[ \t]*(?=["'])/y;
/** From a flag to the next item of a list of arguments, in YAML or JSON. */
const NEXT_ITEM = /["']?(?:,\s*|\r?\n[ \t]*- +)(?!\s|["']?--)/y;
const SPACE = /[ \t]+(?:\\\n[ \t]*)?(?=\S)(?!--[a-z])/y;
/** Without an end tag it is a placeholder: `<password>@host`. */
const ELEMENT = /["']?(?:\s[^<>]*)?(?<!\/)>\s*(<!\[CDATA\[[^]{0,1000}?\]\]>|[^<]*)(?=\s*<\/)/dy;
/** What comes before the name of an element: `<`, `<ns:` or `<entry key="`. */
const TAG = /<(?:\w+:|\w+ (?:name|key)=["'])?$/;
/** The name that a `value` goes by, before it or after it. */
const NAME_BEFORE = /\b(?:name|key)\\?["']?\s*[:=>]\s*\\?["']?([\w.-]+)(?:<\/\w+>)?\W*$/i;
const NAME_AFTER = /[^\n}]*?(?:\n[ \t]*)?["']?\b(?:name|key)["']?\s*[:=]\s*["']?([\w.-]+)/iy;
/** The target of an operation of a JSON patch. */
const POINTER = /\bpath\\?["']?\s*:\s*\\?["']?(\/[^\s"'\\,}]*)/;
const OPERATION = /\bop\\?["']?\s*:\s*\\?["']?(?:add|replace|test)\b/;
/** What starts an item of a list, in YAML or JSON. */
const ITEM = /(?:^|\n)[ \t]*- |\{(?=\s*\\?["']?(?:op|path|value)\b)/;
const SECRET_MANIFEST = /\bkind\\?["']?:\s*\\?["']?Secret\b/;
const PROSE = /^(?:is|was|has|will|must|for|from|to|in|of|and|or|not|the|that|with|as|by|if)\b|^[{|&<>)]/;

export function assignedSecrets(text: string): Span[] {
  if (!HINT.test(text)) return [];
  const holdsManifest = SECRET_MANIFEST.test(text);
  const spans: Span[] = [];
  for (const { 0: word, index } of text.matchAll(NAME)) {
    const after = index + word.length;
    const name = /^value$/i.test(word) ? labelOf(text, index) : word;
    const claim = claimOf(name);
    let span: Span | undefined;
    if (holdsManifest && /^(?:data|stringData)$/.test(word)) span = secretData(text, index, after);
    else if (claim === undefined || claim === 'reference') continue;
    else {
      const inTag = TAG.test(text.slice(Math.max(0, index - 80), index));
      span =
        signed(text, name, index, after) ?? (inTag ? element(text, name, after) : spaced(text, name, index, after));
    }
    if (span && span.end > span.start) spans.push(span);
  }
  return spans;
}

function labelOf(text: string, index: number): string {
  const [head = '', tail = ''] = [
    text
      .slice(Math.max(0, index - 400), index)
      .split(ITEM)
      .at(-1),
    text.slice(index, index + 4000).split(ITEM, 1)[0],
  ];
  const pointer = OPERATION.test(head + tail) && POINTER.exec(`${head}\n${tail}`)?.[1];
  if (pointer) return nameAt(pointer);
  const before = NAME_BEFORE.exec(text.slice(Math.max(0, index - 160), index));
  const startsItem = /(?:- |\{\s*)["']?$/.test(text.slice(Math.max(0, index - 20), index));
  return (startsItem ? matchAt(NAME_AFTER, text.slice(index, index + 1000), 0) : before)?.[1] ?? '';
}

/** The column of a name that starts its line; nothing for one that does not. */
function columnOf(text: string, index: number): number | undefined {
  return /(?:^|\n)([ \t]*(?:- +)*)["']?$/.exec(text.slice(Math.max(0, index - 120), index))?.[1]?.length;
}

function spanOf(start: number, end: number, secrecy: Secrecy | undefined): Span | undefined {
  return secrecy && { start, end, secrecy };
}

/** `<password>x</password>`. */
function element(text: string, name: string, after: number): Span | undefined {
  const [start = 0, end = 0] = matchAt(ELEMENT, text, after)?.indices?.[1] ?? [];
  const value = text.slice(start, end).replace(/^<!\[CDATA\[|\]\]>$/g, '');
  return spanOf(start, end, secrecyUnder(name, value.trim()));
}

/** `password = x`. */
function signed(text: string, name: string, index: number, after: number): Span | undefined {
  const inCall = /\(\s*["']$/.test(text.slice(Math.max(0, index - 4), index));
  const other = inCall ? SECOND_ARGUMENT : text[index] === '-' ? NEXT_ITEM : undefined;
  const [sign] = matchAt(SIGN, text, after) ?? (other && matchAt(other, text, after)) ?? [];
  // The last part of an image's name is followed by its tag.
  const isTag = sign === ':' && /^[\w.-]\/$/.test(text.slice(Math.max(0, index - 2), index));
  // What follows in `${TOKEN:?unset}` and `${TOKEN:+--login}` is not the variable's value.
  const isTest = text.startsWith('${', index - 2) && /^:[?+]/.test(text.slice(after, after + 2));
  if (sign === undefined || isTag || isTest) return undefined;
  const start = after + sign.length;
  const column = columnOf(text, index);
  const { value, end } = extentAt(text, start, column);
  // What holds other settings is not one secret, though it may have some.
  const holdsMore = /^[[{]|^[\w"'.-]+:(?:\s|$)/.test(value) && !/["']/.test(text[start] ?? '');
  const inSentence = column === undefined && /^: +$/.test(sign) && /^[A-Za-z][a-z]*\.?$/.test(value);
  if (claimOf(name) === 'key') {
    const isSetting = column !== undefined && sign.includes('=') && isLiteral(value);
    return spanOf(start, end, isSetting ? 'possible' : secrecyUnder(name, value));
  }
  const secrecy = value === '' && end > start + 2 ? 'possible' : secrecyUnder(name, value);
  return spanOf(start, end, secrecy && (holdsMore || inSentence ? 'possible' : secrecy));
}

/** `requirepass x`, `--token x` and `WITH PASSWORD 'x'`. A sentence has this form too. */
function spaced(text: string, name: string, index: number, after: number): Span | undefined {
  const [space] = matchAt(SPACE, text, after) ?? [];
  if (space === undefined || text[index - 1] === '/' || text[index - 1] === '$') return undefined;
  const start = after + space.length;
  const { value, end } = extentAt(text, start);
  const secrecy = secrecyUnder(name, value);
  if (text[index] === '-') return spanOf(start, end, secrecy && (text[start] === '-' ? 'possible' : secrecy));
  const rest = text.slice(start, lineEnd(text, start));
  if (looksGenerated(value)) return spanOf(start, end, secrecy);
  if (claimOf(name) !== 'credential') return /^["']|^\w+:\S/.test(rest) ? spanOf(start, end, secrecy) : undefined;
  if (PROSE.test(rest) && /\s/.test(rest)) return undefined;
  const isDirective = columnOf(text, index) !== undefined && /^\S+\s*$/.test(rest) && !/^token$/i.test(name);
  const isQuoted = quotedAt(text, start) !== undefined && !/^\s/.test(rest.slice(1));
  return spanOf(start, end, secrecy && (isDirective || isQuoted ? secrecy : 'possible'));
}

/** The entries of a Secret that is written out in the text, whatever they are called. */
function secretData(text: string, index: number, after: number): Span | undefined {
  const [sign] = matchAt(SIGN, text, after) ?? [];
  if (sign === undefined) return undefined;
  const start = after + sign.length;
  const { end } = extentAt(text, start, columnOf(text, index));
  const values = [...text.slice(start, end).matchAll(/:[ \t]*["']?([^\n"']+)/g)].map(([, value = '']) => value);
  return { start, end, secrecy: values.some(isLiteral) ? 'likely' : 'possible' };
}
