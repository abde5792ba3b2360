/** What the runtime's functions return, and what their arguments say of a value. */
import { ANY_LIST, ANY_MAP, BOOLEAN, INT, NUMBER, STRING, UNKNOWN, type Type, type Use } from '../code/types';
import type * as functions from '../runtime/functions';
import { INT_FUNCTIONS } from '../runtime/functions/table';

type Functions = typeof functions;
type Returning<T> = {
  [Name in keyof Functions]: ReturnType<Functions[Name]> extends T ? Name : never;
}[keyof Functions];

// prettier-ignore
const TEXTS: readonly Returning<string>[] = [
  'abbrev', 'adler32sum', 'b32dec', 'b32enc', 'b64dec', 'b64enc', 'base', 'bcrypt', 'camelcase', 'cat', 'clean', 'date',
  'dateInZone', 'dir', 'duration', 'ext', 'genPrivateKey', 'html', 'htpasswd', 'include', 'indent', 'initials', 'join',
  'js', 'kebabcase', 'kindOf', 'lower', 'nindent', 'nospace', 'plural', 'print', 'printf', 'println', 'quote',
  'randAlpha', 'randAlphaNum', 'randAscii', 'randBytes', 'randNumeric', 'regexFind', 'regexQuoteMeta',
  'regexReplaceAll', 'regexReplaceAllLiteral', 'repeat', 'replace', 'seq', 'sha1sum', 'sha256sum', 'sha512sum',
  'snakecase', 'squote', 'substr', 'title', 'toJson', 'toPrettyJson', 'toRawJson', 'toString', 'toToml', 'toYaml',
  'toYamlPretty', 'tpl', 'trim', 'trimAll', 'trimPrefix', 'trimSuffix', 'trunc', 'typeOf', 'unixEpoch', 'untitle',
  'upper', 'urlJoin', 'urlquery', 'uuidv4', 'wrap', 'wrapWith',
];
// prettier-ignore
const TESTS: readonly Returning<boolean>[] = [
  'all', 'any', 'contains', 'deepEqual', 'has', 'hasKey', 'hasPrefix', 'hasSuffix', 'isAbs', 'kindIs', 'regexMatch',
  'semverCompare', 'typeIs', 'typeIsLike',
];
// prettier-ignore
const LISTS: readonly Returning<unknown[]>[] = [
  'append', 'chunk', 'compact', 'concat', 'fromJsonArray', 'fromYamlArray', 'initial', 'pluck', 'prepend', 'push',
  'rest', 'reverse', 'slice', 'uniq', 'values', 'without',
];
// prettier-ignore
const MAPS: readonly Returning<Record<string, unknown>>[] = [
  'dict', 'fromToml', 'fromYaml', 'lookup', 'merge', 'mergeOverwrite', 'omit', 'pick', 'set', 'split', 'splitn',
  'unset', 'urlParse',
];
const TEXT_LISTS: readonly Returning<string[]>[] = [
  'keys',
  'regexFindAll',
  'regexSplit',
  'sortAlpha',
  'splitList',
  'toStrings',
];
const INT_LISTS: readonly Returning<number[]>[] = ['until', 'untilStep'];
const FLOATS: readonly Returning<number>[] = [
  'addf',
  'ceil',
  'divf',
  'float64',
  'floor',
  'maxf',
  'minf',
  'mulf',
  'round',
  'subf',
];

const RESULTS: readonly (readonly [Iterable<string>, Type])[] = [
  [TEXTS, STRING],
  [TESTS, BOOLEAN],
  [INT_FUNCTIONS, INT],
  [FLOATS, NUMBER],
  [LISTS, ANY_LIST],
  [MAPS, ANY_MAP],
  [TEXT_LISTS, { kind: 'list', item: STRING }],
  [INT_LISTS, { kind: 'list', item: INT }],
];

/** A pattern for the name, the use, and the argument that it is of: all, if that is missing. */
const USES: readonly (readonly [RegExp, Use, at?: number])[] = [
  [/^(?:b64|trim|sha\d|regexMatch|has(?:Pre|Suf)fix|contains|replace|upper|lower|title|semver|split)/, 'string'],
  [/^(?:trunc|n?indent|substr)$/, 'string', -1],
  [/^tpl$/, 'string', 0],
  [/^(?:quote|squote|toString|print|printf|cat)$/, 'printed'],
  [/^(?:int|int64|float64|add1?|sub|mul|div|mod|max|min)$/, 'number'],
  [/^(?:has|join)$/, 'list', -1],
  [/^(?:append|prepend|first|last|uniq|compact|without|sortAlpha)$/, 'list', 0],
  [/^concat$/, 'list'],
  [/^(?:hasKey|get|set|unset|omit|pick|values)$/, 'map', 0],
  [/^(?:merge|mergeOverwrite|keys)$/, 'map'],
  [/^(?:kind|type)(?:Is|Of)/, 'inspected', -1],
  [/^to(?:Yaml|\w*Json|Toml)/, 'serialized'],
];

/** `mustFirst` is `first`, but for how it fails. */
function plainName(name: string): string {
  return name.replace(/^must(.)/, (_, first: string) => first.toLowerCase());
}

export function resultOf(name: string): Type {
  return RESULTS.find(([names]) => [...names].includes(plainName(name)))?.[1] ?? UNKNOWN;
}

export function usesOf(name: string, count: number): (Use | undefined)[] {
  const [, use, at] = USES.find(([pattern]) => pattern.test(plainName(name))) ?? [];
  return Array.from({ length: count }, (_, index) =>
    at === undefined || index === (at + count) % count ? use : undefined,
  );
}
