/** go-yaml's output, byte for byte: text that holds it is hashed, and lands in ConfigMaps. */
import { isList, isMap } from '../../../kube/json';
import { formatFloat } from './format';
import { marshalled } from './json';
import { keysOf } from './values';
import { writeString } from './yaml-scalars';

const MAX_SIMPLE_KEY = 128;

/** `toYaml` goes through JSON and version 2 of go-yaml. `toYamlPretty` uses version 3, which indents lists. */
export function writeYaml(root: unknown, isPretty: boolean): string {
  const width = isPretty ? Infinity : 80;

  /** `indent` is that of a collection's entries, and the first of them follows at once. */
  function node(value: unknown, column: number, indent: number): string {
    if (typeof value === 'string') return writeString(value, { column, indent: indent || 2, width });
    if (typeof value === 'number') {
      return !isPretty && Number.isInteger(value) && Math.abs(value) < 2 ** 64 ? String(value) : formatFloat(value);
    }
    const margin = `\n${' '.repeat(indent)}`;
    if (isList(value))
      return value.map((item) => `- ${node(marshalled(item), indent + 2, indent + 2)}`).join(margin) || '[]';
    if (!isMap(value)) return String(value === null ? null : value === true);
    const keys = keysOf(value).sort(compareKeys);
    return keys.map((key) => entry(key, marshalled(value[key]), indent)).join(margin) || '{}';
  }

  function entry(key: string, value: unknown, indent: number): string {
    const inner = indent + 2;
    if (key.includes('\n') || Buffer.byteLength(key) > MAX_SIMPLE_KEY) {
      return `? ${node(key, inner, inner)}\n${' '.repeat(indent)}: ${node(value, inner, inner)}`;
    }
    const head = `${writeString(key, { column: indent, indent, width: Infinity })}:`;
    const isBlock = isList(value) ? value.length > 0 : isMap(value) && keysOf(value).length > 0;
    if (!isBlock) return `${head} ${node(value, indent + head.length + 1, inner)}`;
    const own = isList(value) && !isPretty ? indent : inner;
    return `${head}\n${' '.repeat(own)}${node(value, own, own)}`;
  }

  return node(marshalled(root), 0, 0);
}

/** Signs come before letters, and runs of digits compare as numbers. */
function compareKeys(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (at === a.length || at === b.length) return a.length - b.length;
  const byCode = a.charCodeAt(at) - b.charCodeAt(at);
  const [isLetterA, isLetterB] = [a, b].map((key) => /\p{L}/u.test(key.charAt(at)));
  if (isLetterA || isLetterB) return isLetterA && isLetterB ? byCode : isLetterA ? 1 : -1;
  const isInNumber = (a[at] === '0' || b[at] === '0') && /[1-9]\d*$/.test(a.slice(0, at));
  const [digitsA = '', digitsB = ''] = [a, b].map((key) => /^\d*/.exec(key.slice(at))?.[0]);
  const size = (digits: string): number => Number((isInNumber ? '1' : '0') + digits);
  return size(digitsA) - size(digitsB) || digitsA.length - digitsB.length || byCode;
}
