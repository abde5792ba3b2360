/** Regular expressions, in Go's syntax and in linear time. */
import { createRequire } from 'node:module';
import type * as Re2 from 're2js';
import { messageOf } from '../../../kube/errors';
import { asInteger, asText, Refusal, refuse } from '../go/values';
import { currentPatterns } from '../rendering';

interface Match {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** By number and by name. */
  readonly groups: ReadonlyMap<string, string | null>;
}

function compiled(given: unknown): Re2.RE2JS {
  const source = asText(given);
  const known = currentPatterns();
  try {
    // Half of all charts never need it.
    const pattern = known?.get(source) ?? (createRequire(__filename)('re2js') as typeof Re2).RE2JS.compile(source);
    known?.set(source, pattern);
    return pattern;
  } catch (error) {
    return refuse(messageOf(error));
  }
}

function matchesOf(source: unknown, text: unknown): Match[] {
  const pattern = compiled(source);
  const matcher = pattern.matcher(asText(text));
  const names = [...Array(pattern.groupCount() + 1).keys(), ...Object.keys(pattern.namedGroups())];
  const matches: Match[] = [];
  while (matcher.find()) {
    const [start, end] = [matcher.start(), matcher.end()];
    // Go skips an empty match that touches the one before.
    if (end === matches.at(-1)?.end) continue;
    const groups = new Map(names.map((name) => [String(name), matcher.group(name)]));
    matches.push({ start, end, text: groups.get('0') ?? '', groups });
  }
  return matches;
}

function replaced(source: unknown, text: unknown, replacement: (match: Match) => string): string {
  const whole = asText(text);
  const matches = matchesOf(source, whole);
  const parts = matches.map((match, at) => whole.slice(matches[at - 1]?.end ?? 0, match.start) + replacement(match));
  return parts.join('') + whole.slice(matches.at(-1)?.end ?? 0);
}

export function mustRegexMatch(pattern: unknown, text: unknown): boolean {
  return compiled(pattern).test(asText(text));
}

/** A pattern that is not valid matches nothing. */
export function regexMatch(pattern: unknown, text: unknown): boolean {
  const args = [asText(pattern), asText(text)] as const;
  try {
    return mustRegexMatch(...args);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function regexFind(pattern: unknown, text: unknown): string {
  return matchesOf(pattern, text)[0]?.text ?? '';
}

export function regexFindAll(pattern: unknown, text: unknown, count: unknown): string[] {
  return matchesOf(pattern, text)
    .slice(0, asInteger(count) < 0 ? undefined : asInteger(count))
    .map((match) => match.text);
}

export function regexReplaceAll(pattern: unknown, text: unknown, replacement: unknown): string {
  const template = asText(replacement);
  return replaced(pattern, text, ({ groups }) =>
    template.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare?: string, braced?: string) => {
      const name = bare ?? braced;
      return name === undefined ? '$' : (groups.get(name) ?? '');
    }),
  );
}

export function regexReplaceAllLiteral(pattern: unknown, text: unknown, replacement: unknown): string {
  return replaced(pattern, text, () => asText(replacement));
}

export function regexSplit(pattern: unknown, text: unknown, count: unknown): string[] {
  const [whole, limit] = [asText(text), asInteger(count)];
  if (limit === 0 || whole === '') return limit === 0 || pattern === '' ? [] : [''];
  const cuts = matchesOf(pattern, whole)
    .filter(({ end }) => end > 0)
    .slice(0, limit < 0 ? undefined : limit - 1);
  const parts = cuts.map(({ start }, at) => whole.slice(cuts[at - 1]?.end ?? 0, start));
  return cuts.at(-1)?.start === whole.length ? parts : [...parts, whole.slice(cuts.at(-1)?.end ?? 0)];
}

export function regexQuoteMeta(text: unknown): string {
  return asText(text).replace(/[\\.+*?()|[\]{}^$]/g, '\\$&');
}
