import { GroundworkError } from '../../kube/errors';
import { isList, isMap, type JsonMap } from '../../kube/json';
import { parseDocuments } from '../../yaml/documents';
import { isReordered, surplus } from './lists';

/** The data in a ConfigMap's entry, where its name or its form says that it is YAML, JSON or INI. */
export function parseEmbedded(key: string, text: string): unknown {
  if (/\.(ini|conf|cfg)$/.test(key) && /^\s*\[[\w "'./-]+\]\s*$/m.test(text)) return parseIni(text);
  return /\.(ya?ml|json)$/.test(key) || /^\s*[{[]|\n/.test(text) ? parseStructure(text) : undefined;
}

/**
 * Whether the differences between two texts' data tell all that differs in the texts. A parser loses things: the last
 * digits of a long number, the zero of `1.10`, a comment, and the comma that makes JSON invalid.
 * @param told The keys and values of those differences.
 */
export function tellsAll(told: readonly string[], before: string, after: string): boolean {
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const [old, current, known] = [wordsOf(before), wordsOf(after), new Set(told.flatMap(wordsOf))];
  const changed = [...surplus(old, current), ...surplus(current, old)];
  return changed.every((word) => known.has(word)) && isJson(before) === isJson(after);
}

export function linesMove(before: string, after: string): boolean {
  return isReordered(before.split('\n'), after.split('\n'));
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The map or list that some text holds as YAML, if it holds one. */
function parseStructure(text: string): unknown {
  try {
    const values = parseDocuments(text, '').map(({ value }) => value);
    if (!values.every((value) => isMap(value) || isList(value))) return undefined;
    return values.length > 1 ? values : values[0];
  } catch (error) {
    if (GroundworkError.is(error)) return undefined;
    throw error;
  }
}

function parseIni(text: string): JsonMap | undefined {
  if (/^[ \t]+\S/m.test(text)) return undefined;
  const settings = new Map<string, string>();
  let section = '';
  for (const line of text.split('\n').map((untrimmed) => untrimmed.trim())) {
    const equals = line.indexOf('=');
    if (/^([#;]|$)/.test(line)) continue;
    // The next lines would be a part of this value.
    if (/"""|'''|\\$/.test(line)) return undefined;
    if (/^\[.*\]$/.test(line)) settings.set((section = `${line.slice(1, -1)}/`), '');
    else if (equals < 1) return undefined;
    else {
      // Some programs read a repeated key as a list.
      const [key, value] = [section + line.slice(0, equals).trim(), line.slice(equals + 1).trim()];
      settings.set(key, settings.has(key) ? `${settings.get(key) ?? ''}, ${value}` : value);
    }
  }
  return Object.fromEntries(settings);
}
