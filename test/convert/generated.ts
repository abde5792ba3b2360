/** Random Go templates that mostly run, and values for them. */
import fc from 'fast-check';

const WORDS = [
  ...[
    '',
    'a',
    'shop',
    'Shop Front',
    'fooBarBaz',
    'HTTPServer',
    'http_server',
    'a-b-c',
    'a.b/c',
    ' padded ',
    'é日本',
    '😀',
  ],
  ...[
    '1',
    '007',
    '0x1F',
    '1.50',
    '1e3',
    '1_000',
    '-3',
    'true',
    'no',
    'null',
    '~',
    '12:30',
    '2026-01-02',
    '.inf',
    '<<',
    '=',
  ],
  ...[
    'a: b',
    'a #b',
    '- a',
    '? a',
    '---',
    '*a',
    '[a]',
    "it's",
    '"',
    '\\',
    '%s',
    '<a&b>',
    '${a}',
    '*/',
    '`',
    '\t',
    '\u00a0',
  ],
  ...['a\nb', 'a\n', 'a\n\n', '\na', 'a \nb', '  ', '\r\n', '\x01', 'a10', 'a9', 'A', '_a', '__proto__', 'constructor'],
];
const word = fc.constantFrom(...WORDS);
const sentence = fc
  .array(fc.oneof({ weight: 12, arbitrary: fc.constantFrom('lorem', 'ipsum-dolor', 'é', 'a', '') }, word), {
    maxLength: 40,
    size: 'max',
  })
  .map((words) => words.join(' '));
const number = fc.constantFrom(0, 1, 3, -2, 0.1, 2.5, 1e-5, 8080, 999999, 1e6, 1234567, 2 ** 40);
const key = word.filter((text) => text !== '<<');

export const json = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(word, sentence, number, fc.constantFrom(true, false, null, 1e21)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
  ),
})).value;

/** With few keys, so that two of them overlap. */
const overlapping = fc.letrec((tie) => ({
  map: fc.dictionary(
    fc.constantFrom('a', 'b', 'c'),
    fc.oneof({ maxDepth: 2 }, fc.constantFrom(0, 1, '', 'x', true, false, null, [], ['x'], {}), tie('map')),
    { noNullPrototype: true },
  ),
})).map;

const COUNT = 12;
const pool = <T>(prefix: string, item: fc.Arbitrary<T>, seed: number) =>
  fc.sample(item, { seed, numRuns: COUNT }).map((value, index) => [prefix + index, value] as const);

export const valuesFor = (seed: number) =>
  Object.fromEntries([
    ...pool('s', word, seed),
    ...pool('n', number, seed),
    ...pool('l', fc.array(fc.oneof(word, number), { maxLength: 4 }), seed),
    ...pool('m', overlapping, seed),
    ...pool('j', json, seed),
  ]);

const SIGNATURES = {
  text: [
    ...'upper lower title trim nospace b64enc b32enc sha1sum sha256sum adler32sum base dir ext clean regexQuoteMeta'
      .split(' ')
      .map((name) => `${name} ascii`),
    ...'quote squote toString toJson toRawJson toPrettyJson toYaml kindOf urlquery html'
      .split(' ')
      .map((name) => `${name} any`),
    ...'snakecase kebabcase camelcase swapcase untitle initials'.split(' ').map((name) => `${name} name`),
    ...'trimPrefix trimSuffix trimAll'.split(' ').map((name) => `${name} text text`),
    ...'trunc abbrev wrap'.split(' ').map((name) => `${name} small ascii`),
    ...[
      'indent small text',
      'nindent small text',
      'repeat small text',
      'substr small small ascii',
      'abbrevboth small (add 4 small | int) (print ascii "0123456789" ascii)',
      'decryptAES "key" (encryptAES "key" ascii)',
      'durationRound (printf "%dh%dm" int small)',
      'replace text text text',
    ],
    ...[
      'join text list',
      'cat any any',
      'print any any any',
      'println any',
      'plural text text small',
      'seq small small',
    ],
    ...[
      'printf "%s-%v" text any',
      'printf "%q %5s|%-5s|" text text text',
      'printf "%03d %x %+d" int int int',
      'printf "%s %s" text',
    ],
    ...[
      'printf "%.2f %.0f %g" float float float',
      'printf "%t %d%%" bool int text',
      'b64dec (b64enc text)',
      'tpl "{{ .Values.s1 }}" $',
    ],
    ...[
      'regexFind pattern ascii',
      'regexReplaceAll pattern ascii "<$1|${0}>"',
      'regexReplaceAllLiteral pattern ascii "$1"',
    ],
    ...[
      'toJson (urlParse url)',
      'urlJoin (urlParse url)',
      'toToml map',
      'toYamlPretty map',
      'toString (semver version)',
    ],
    ...[
      'date "2006-01-02T15:04:05Z07:00 Jan Mon 3PM" (dateModify "-1.5h" (toDate "2006-01-02" "2026-03-01"))',
      'duration "3725"',
    ],
  ],
  int: [
    ...'add sub mul div mod max min'.split(' ').map((name) => `${name} small int`),
    ...['add1 small', 'int scalar', 'atoi text', 'len text', 'len list', 'len map', 'toDecimal "0755"'],
  ],
  float: [
    ...'addf subf mulf divf maxf'.split(' ').map((name) => `${name} float float`),
    'floor float',
    'ceil float',
    'round float 1',
  ],
  bool: [
    ...'eq ne lt ge contains hasPrefix hasSuffix'.split(' ').map((name) => `${name} text text`),
    ...[
      'gt int int',
      'not any',
      'empty any',
      'has any list',
      'hasKey map "a"',
      'deepEqual map map',
      'kindIs "map" any',
      'all any any',
    ],
    ...['regexMatch pattern text', 'semverCompare range version', 'semverCompare range version'],
  ],
  list: [
    ...'rest initial reverse compact uniq'.split(' ').map((name) => `${name} list`),
    ...[
      'list text float',
      'append list text',
      'prepend list float',
      'concat list list',
      'without list text',
      'sortAlpha list',
    ],
    ...[
      'splitList text text',
      'sortAlpha (keys map)',
      'until small',
      'regexSplit pattern ascii -1',
      'regexFindAll pattern ascii 2',
    ],
  ],
  map: [
    ...[
      'merge (deepCopy map) (deepCopy map)',
      'mergeOverwrite (deepCopy map) (deepCopy map)',
      'set (deepCopy map) "b" text',
    ],
    ...[
      'dict "a" text "c" map',
      'pick map "a" "b"',
      'omit map "a"',
      'unset (deepCopy map) "a"',
      'fromYaml (toYaml map)',
      'fromJson (toJson map)',
    ],
  ],
  any: [
    'default any any',
    'coalesce any any',
    'ternary any any bool',
    'and any any',
    'or any any',
    'get map "a"',
    'index map "b"',
    'first list',
    'dig "a" "none" map',
  ],
};

const fromValues = (prefix: string) => fc.nat(COUNT - 1).map((index) => `$.Values.${prefix}${index}`);
const quoted = (...texts: string[]) => fc.constantFrom(...texts).map((text) => JSON.stringify(text));
const LEAVES: Record<string, fc.Arbitrary<string>> = {
  text: fc.oneof(fromValues('s'), quoted(...WORDS), fc.constantFrom('`a\\n"`', '"\\x41\\101\\u00e9"', '"}}"')),
  ascii: quoted(...WORDS.filter((text) => /^[\0-~]*$/.test(text)), 'one two three four', '/a/../b//c.tar.gz'),
  name: quoted('fooBarBaz', 'HTTPServer', 'http_server', 'a-b-c', 'Shop Front', 'http2xx', 'Bld4Floor3rd', 'NoHTTPS'),
  int: fc.constantFrom('0', '1', '-7', '0x10', '1_000_000', '0o17', "'a'", '+2'),
  small: fc.constantFrom('0', '1', '2', '5', '9', '-1'),
  float: fc.oneof(fromValues('n'), fc.constantFrom('1.5', '1e3', '.5', '0x1p10')),
  scalar: fc.oneof(fromValues('s'), quoted('1.0', '12', '-4', '0b11', ' 1'), fc.constantFrom('2.9', 'true')),
  bool: fc.constantFrom('true', 'false'),
  list: fromValues('l'),
  map: fromValues('m'),
  any: fc.oneof(fromValues('j'), fromValues('s'), fromValues('n'), fc.constant('$.Values.absent')),
  pattern: quoted('[a-z]+', '^\\d*', '(?i)(s)h', 'a*', '\\W', '(a)|b', '[[:upper:]]', '$'),
  url: quoted('https://u:p@a.example:8443/x%20y?q=1#f', 'a.example/x', 'mailto:a@b', 'http://[::1]:80', '/a/b'),
  version: quoted('1.2.3', 'v1.30.0-eks-1', '1.30', '0.0.3', '0.2.5', '2', '1.2.3-rc.10+b', '1.2.3-rc.9', '1.3.0'),
  range: fc
    .array(
      fc.tuple(
        fc.constantFrom('', '=', '>', '>= ', '<', '<=', '!=', '~', '^'),
        fc.constantFrom('1.2.3', '1.2', '1.x', '1.30-0', '0.2', '0.0.3', '1.2.3-rc.9', 'v2'),
      ),
      { minLength: 1, maxLength: 2 },
    )
    .chain((terms) =>
      fc.constantFrom(', ', ' ', ' || ').map((gap) => JSON.stringify(terms.map((term) => term.join('')).join(gap))),
    ),
};

function operand(type: string, depth: number): fc.Arbitrary<string> {
  const leaf = LEAVES[type];
  if (!leaf) return fc.constant(type);
  if (depth === 0 || !(type in SIGNATURES)) return leaf;
  return fc.oneof(
    leaf,
    pipeline(type as keyof typeof SIGNATURES, depth - 1).map((text) => `(${text})`),
  );
}

function pipeline(type: keyof typeof SIGNATURES, depth: number): fc.Arbitrary<string> {
  return fc.tuple(fc.constantFrom(...SIGNATURES[type]), fc.boolean()).chain(([signature, isPiped]) => {
    const [name = '', ...parts] = signature.match(/"[^"]*"|[()]|[^\s()]+/g) ?? [];
    const args = parts.map((part, at) => (parts[at - 1] === '(' ? fc.constant(part) : operand(part, depth)));
    return fc.tuple(...args).map((all) => {
      const last = isPiped && all.at(-1) !== ')' ? `${all.pop()} | ` : '';
      return last + [name, ...all].join(' ');
    });
  });
}

const TYPES = Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[];
export const expression = fc
  .constantFrom('text' as const, 'text' as const, ...TYPES)
  .chain((type) => pipeline(type, 1));

const action = (inner: fc.Arbitrary<string> | string) =>
  fc
    .tuple(
      fc.constantFrom('{{', '{{ ', '{{- ', '{{-\n'),
      typeof inner === 'string' ? fc.constant(inner) : inner,
      fc.constantFrom('}}', ' }}', ' -}}', '\t  -}}'),
    )
    .map((parts) => parts.join(''));
const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.join(''));
const prefixed = (prefix: string, type: string) => action(operand(type, 1).map((text) => `${prefix} ${text}`));

function body(depth: number): fc.Arbitrary<string> {
  const simple = fc.oneof(
    fc
      .constantFrom('a', ' ', '\n', ' b \n ', '{', '} }', '-', '{{/* } */}}', '{{- /* a\nb */ -}}')
      .map((text) => (text === '{' ? '{ ' : text)),
    action(fc.oneof(operand('text', 1), operand('int', 0), fc.constant('$v'))),
    prefixed('$v =', 'text'),
    prefixed('$v :=', 'any'),
    action('template "show" $v'),
  );
  if (depth === 0) return simple;
  const [inner, end] = [body(depth - 1), action('end')];
  const otherwise = fc.oneof(fc.constant(''), joined(action('else'), inner));
  const jump = joined(prefixed('if', 'bool'), action(fc.constantFrom('break', 'continue')), end);
  const block = fc.oneof(
    joined(prefixed('if', 'any'), inner, otherwise, end),
    joined(prefixed('if', 'bool'), inner, prefixed('else if', 'any'), inner, otherwise, end),
    joined(
      prefixed('with', 'any'),
      action('toJson .'),
      inner,
      prefixed('else with $v :=', 'text'),
      inner,
      otherwise,
      end,
    ),
    joined(prefixed('range $k, $v :=', 'map'), action('$k'), inner, otherwise, end),
    joined(prefixed('range', 'list'), action('.'), jump, inner, otherwise, end),
  );
  return fc.array(fc.oneof(simple, block), { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
}

/** It calls the helper `show`. */
export const template = body(2).map((text) => `{{ $v := "v" }}${text}`);
