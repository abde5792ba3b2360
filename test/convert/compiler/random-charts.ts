/** Charts whose templates mix YAML's structures with Go's controls, in each of the ways of trimming white space. */
import fc from 'fast-check';
import { HEAD, type Files } from './support';

type Pick = <T>(...choices: T[]) => T;

export const DEFAULTS =
  'on1: true\non2: false\nword: plain\ncount: 3\nmap: {}\nlist: []\nrows: []\nnested:\n  word: ""\n';

export const randomValues = fc.record(
  {
    on1: fc.boolean(),
    on2: fc.boolean(),
    word: fc.constantFrom('', 'two words', '80', 'yes', '0755', '1e3', null),
    count: fc.constantFrom(0, 1, 2_000_000, 0.5, null),
    map: fc.constantFrom({ a: '1' }, { b: 'x', on: 'y', k1: 'z' }),
    list: fc.constantFrom(['a'], ['1', 'b c']),
    rows: fc.constantFrom([{ name: 'a' }], [{ name: 'b', port: 1 }, { name: '7' }]),
    nested: fc.constantFrom({ word: 'deep' }, { word: null }),
    extra: fc.constantFrom('', 'true', 'x'),
  },
  { requiredKeys: [] },
);

class Writer {
  readonly helpers: string[] = [];
  private count = 0;

  constructor(private readonly pick: Pick) {}

  private condition(): string {
    return this.pick(
      ...['on1', 'on2', 'word', 'count', 'map', 'list', 'extra', 'nested.word'].map((key) => `$.Values.${key}`),
      'not $.Values.on1',
      'and $.Values.on1 (or $.Values.map $.Values.extra)',
      'eq (toString $.Values.word) "80"',
      'gt (int $.Values.count) 1',
      'not (empty $.Values.rows)',
      '$seen',
    );
  }

  private scalar(): string {
    const value = this.pick(
      '$.Values.word',
      '$.Values.count',
      '$.Values.on1',
      '$.Values.extra',
      '$.Values.nested.word',
      '$seen',
      '$.Release.Name',
      'int $.Values.count',
    );
    return this.pick(
      this.pick('text', '12', 'no', '"quoted"', '[a, 1]', '{}', 'a # note', "'it''s'"),
      `{{ ${value} }}`,
      `{{ ${value} | quote }}`,
      `{{ ${value} | default "other" }} # note`,
      `"{{ ${value} }}"`,
      `'a {{ ${value} }}'`,
      `pre-{{ ${value} }}`,
      `{{ toJson (${value}) }}`,
      `{{ printf "%v-x" (${value}) | quote }}`,
      `{{ ternary "1" "b" (empty (${value})) }}`,
      `{{ if ${this.condition()} }}1{{ else }}"1"{{ end }}`,
      `a{{ with ${this.condition()} }}-b{{ end }}`,
    );
  }

  /** Each part starts with a line break. */
  private value(column: number, depth: number, isItem: boolean): string {
    const kind = depth <= 0 ? 'scalar' : this.pick('scalar', 'scalar', 'map', 'list', 'block', 'data', 'choice');
    const pad = `\n${' '.repeat(column + 2)}`;
    if (kind === 'scalar') return ` ${this.scalar()}`;
    if (kind === 'block')
      return ` ${this.pick('|', '|-', '>')}${pad}one ${this.scalar()}${this.control(column + 2, () => `${pad}# two`)}${pad}three`;
    if (kind === 'data')
      return ` {{- toYaml $.Values.${this.pick('map', 'list', 'rows', 'word')} | nindent ${column + 2} }}`;
    if (kind === 'choice')
      return `{{ if ${this.condition()} }} []{{ else }}${this.lines('list', column + 2, depth - 1)}{{ end }}`;
    if (kind === 'list' && (isItem || this.pick(true, false))) return this.lines('list', column + 2, depth - 1);
    // What an action prints after a list in its key's column could be either more elements or more entries.
    if (kind === 'list') return `${this.lines('list', column, depth - 1)}\n${' '.repeat(column)}after: 1`;
    return `${isItem ? ` first: ${this.scalar()}` : ''}${this.lines('map', column + 2, depth - 1)}`;
  }

  private control(column: number, body: () => string): string {
    const [pad, trim] = [`\n${' '.repeat(column)}`, this.pick('-', '-', '')];
    const head = this.pick(
      `if ${this.condition()}`,
      `with ${this.condition()}`,
      'range $.Values.rows',
      'range $k, $v := $.Values.map',
    );
    const otherwise = this.pick('', '', `${pad}{{${trim} else }}${body()}`);
    return `${pad}{{${trim} ${head} }}${body()}${otherwise}${pad}{{${trim} end }}`;
  }

  lines(kind: 'map' | 'list', column: number, depth: number): string {
    return Array.from({ length: this.pick(1, 2, 3) }, () => this.line(kind, column, depth)).join('');
  }

  private line(kind: 'map' | 'list', column: number, depth: number): string {
    const pad = `\n${' '.repeat(column)}`;
    const start = kind === 'map' ? `k${this.pick(1, 2, ++this.count)}:` : '-';
    const printed = (action: string, width = column): string =>
      this.pick(`${pad}{{- ${action} | nindent ${width} }}`, `\n{{ ${action} | indent ${width} }}`);
    switch (
      this.pick(
        'plain',
        'plain',
        'plain',
        'loop',
        'data',
        'idle',
        ...(depth > 0 ? ['control', 'control', 'helper', 'crossing'] : []),
      )
    ) {
      case 'control':
        return this.control(column, () => this.lines(kind, column, depth - 1));
      case 'loop':
        return `${pad}{{- range $k, $v := $.Values.${kind} }}${pad}${kind === 'map' ? '{{ $k }}:' : '-'} {{ $v${this.pick('', ' | quote')} }}${pad}{{- end }}`;
      case 'data':
        return `${pad}{{- with $.Values.${kind} }}${printed(this.pick('toYaml .', 'tpl (toYaml .) $'))}${pad}{{- end }}`;
      case 'idle':
        return (
          pad +
          this.pick(
            '# a comment',
            '{{- /* a note */}}',
            '{{- $seen = true }}',
            `{{- if ${this.condition()} }}{{ $seen = false }}{{ end }}`,
            '{{- $_ := set $.Values.nested "word" "set" }}',
          )
        );
      case 'crossing':
        return `${pad}${start}${pad}  a: 1${pad}{{- if ${this.condition()} }}${pad}  b: 2${this.lines(kind, column, 0)}${pad}{{- end }}`;
      case 'helper': {
        const [name, base] = [`shop.part${++this.count}`, this.pick(0, 0, Math.min(column, 2))];
        this.helpers.push(
          `{{- define "${name}" }}{{ $seen := false }}\n${' '.repeat(base)}${start} x${this.lines(kind, base, depth - 1)}\n{{- end }}`,
        );
        return printed(`include "${name}" $`, column - base);
      }
      default:
        return pad + start + this.value(column, depth, kind === 'list');
    }
  }

  template(): string {
    const document = (): string => `\n${HEAD}spec:${this.lines('map', 2, 3)}`;
    const more = this.pick(
      '',
      '',
      `\n---${document()}`,
      this.control(0, () => `\n---${document()}`),
    );
    return `{{- $seen := false }}${this.pick(document(), `\n{{- if ${this.condition()} }}${document()}\n{{- end }}`)}${more}\n`;
  }
}

export const randomChart = fc.infiniteStream(fc.nat()).map((numbers): Files => {
  const writer = new Writer((...choices) => choices[(numbers.next().value as number) % choices.length]!);
  const template = writer.template();
  return {
    'values.yaml': DEFAULTS,
    'templates/thing.yaml': template,
    'templates/_parts.tpl': writer.helpers.join('\n'),
  };
});
