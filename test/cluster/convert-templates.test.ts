/** Holds the template parser and the runtime against the real Helm. SEED and RUNS try other and more templates. */
import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import fc from 'fast-check';
import { chartOf } from '../../lib/convert/chart';
import { interpretedChart } from '../../lib/convert/compare/interpreted';
import { arityProblem, FUNCTIONS } from '../../lib/convert/runtime/functions/table';
import { ChartRun } from '../../lib/convert/runtime/helm/run';
import { Interpreter } from '../../lib/convert/runtime/interpreter';
import { contextOf } from '../../lib/convert/runtime/options';
import { GroundworkError } from '../../lib/kube/errors';
import { parseDocuments } from '../../lib/yaml/documents';
import { toYaml } from '../../lib/yaml/write';
import { expression, json, template, valuesFor } from '../convert/generated';
import { tempFolder } from '../support/cli';
import { binary } from './support/binaries';

const seed = Number(process.env.SEED ?? 1);
const numRuns = Number(process.env.RUNS ?? 600);
const CHART_YAML = 'apiVersion: v2\nname: shop\nversion: 1.0.0\n';
const HEAD = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\ndata:\n';
type Files = Record<string, string>;
type Data = Record<string, string>;

function byHelm(files: Files, values: object): Data | string {
  const options = {
    input: toYaml(values),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { KUBECONFIG: devNull, TZ: 'UTC' },
  } as const;
  const { status, stdout, stderr } = spawnSync(binary('helm'), ['template', tempFolder(files), '--values=-'], options);
  return status === 0 ? (parseDocuments(stdout, 'Helm')[0]!.value as { data: Data }).data : stderr;
}

function byUs(files: Files, values: object): Data | string {
  try {
    const chart = chartOf(new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])), 'shop');
    const run = new ChartRun(interpretedChart(chart, new Interpreter()), contextOf({ values }));
    return (run.objects()[0]!.json as unknown as { data: Data }).data;
  } catch (error) {
    if (GroundworkError.is(error)) return error.message;
    throw error;
  }
}

/** Each template has a file of its own, and its text comes out in Base64. */
const chartFor = (templates: readonly string[]): Files => ({
  'Chart.yaml': CHART_YAML,
  'templates/_show.tpl': '{{ define "show" }}<{{ toJson . }}>{{ end }}',
  'templates/a.yaml':
    HEAD + templates.map((_, at) => `  t${at}: "{{ include "shop/templates/_${at}" . | b64enc }}"\n`).join(''),
  ...Object.fromEntries(templates.map((text, at) => [`templates/_${at}`, text])),
});

/** One run of Helm takes all that we accept. Each that we refuse needs its own, so only some of those are tried. */
function disagreements(templates: readonly string[], values: object, refusalsToTry = 10) {
  const decoded = (text = '') => Buffer.from(text, 'base64').toString();
  const all = templates.map((text) => ({ text, ours: byUs(chartFor([text]), values) }));
  const accepted = all.flatMap(({ text, ours }) => (typeof ours === 'string' ? [] : { text, ours: decoded(ours.t0) }));
  const found: object[] = all
    .filter(({ ours }) => typeof ours === 'string')
    .slice(0, refusalsToTry)
    .filter(({ text }) => typeof byHelm(chartFor([text]), values) !== 'string');
  while (accepted.length > 0 && found.length < 20) {
    const helm = byHelm(chartFor(accepted.map(({ text }) => text)), values);
    if (typeof helm !== 'string') {
      return [
        ...found,
        ...accepted
          .map((one, at) => ({ ...one, helm: decoded(helm[`t${at}`]) }))
          .filter((one) => one.ours !== one.helm),
      ];
    }
    found.push({ ...accepted.splice(Number(/templates\/_(\d+)/.exec(helm)?.[1]), 1)[0], helm: helm.slice(-300) });
  }
  return found;
}

test('functions give what they give in Helm', () => {
  const templates = fc.sample(expression, { seed, numRuns: numRuns * 2 }).map((text) => `{{ ${text} }}`);
  expect(disagreements(templates, valuesFor(seed))).toEqual([]);
});

test('derivePassword gives the passwords that it gives in Helm', () => {
  const templates = ['maximum', 'long', 'medium', 'short', 'basic', 'pin', 'other'].map(
    (type, at) => `{{ derivePassword ${at} "${type}" "word" "me" "example.org" }}`,
  );
  expect(disagreements(templates, {})).toEqual([]);
});

test('blocks, variables and trimming work as in Helm', () => {
  expect(disagreements(fc.sample(template, { seed, numRuns }), valuesFor(seed))).toEqual([]);
});

test('toYaml and toJson give the same bytes', () => {
  const samples = fc.sample(json, { seed, numRuns });
  const groups = Array.from({ length: numRuns / 100 }, (_, at) => samples.slice(at * 100, at * 100 + 100));
  for (const all of groups) {
    const templates = all.map(
      (_, at) => `{{ $v := index .Values.all ${at} }}{{ toYaml $v }}|{{ toYaml (dict "k" (list $v)) }}|{{ toJson $v }}`,
    );
    expect(disagreements(templates, { all })).toEqual([]);
  }
});

test('what is no template for Helm is none for us', () => {
  const broken = [
    ...[
      '{{ .a-b }}',
      '{{ }}',
      '{{ if 1 }}',
      '{{ end }}',
      '{{ $a }}',
      '{{ "a }}',
      '{{ (1 }}',
      '{{ 1 | 2 }}',
      '{{ /* a */ }}',
    ],
    ...[
      '{{ break }}',
      '{{ "\\q" }}',
      '{{ 1a }}',
      '{{ "a".b }}',
      '{{ if 1 }}{{ else }}{{ else }}{{ end }}',
      '{{ 1 2 }}',
    ],
    ...['{{ with $a := 1 }}{{ end }}{{ $a }}', '{{ if 1 }}{{ define "a" }}{{ end }}{{ end }}', '{{ .Values.a.b }}'],
  ];
  const odd = [
    '{{-3}}',
    '{{ 1 | print | }}',
    '{{ block "b" 1 }}{{ . }}{{ end }}',
    '{{ range 2 }}{{ . }}{{ end }}',
    '{{ (.Values.a).b }}',
  ];
  expect(broken.filter((text) => typeof byUs(chartFor([text]), {}) !== 'string')).toEqual([]);
  expect(disagreements([...broken, ...odd], {}, Infinity)).toEqual([]);
});

test('subcharts get the values, globals and imports that they get in Helm', () => {
  const leaf = fc.constantFrom(1, 'x', true, false, null);
  const table = fc.record(
    { a: leaf, b: fc.record({ c: leaf, d: leaf }, { requiredKeys: [] }), on: leaf },
    { requiredKeys: [] },
  );
  const level = (inner: object) => fc.record({ global: table, own: table, on: leaf, ...inner }, { requiredKeys: [] });
  const db = level({ exports: fc.record({ data: table }), disk: level({}) });
  const top = level({ db, copy: db, tags: fc.record({ store: leaf }) });
  const dependencies = [
    {
      name: 'db',
      version: '1.x',
      condition: 'db.own.on,db.on',
      'import-values': ['data', { child: 'own', parent: 'own.b' }],
    },
    { name: 'db', version: '1.x', alias: 'copy', tags: ['store'] },
  ];
  const chart = (name: string, more = {}) => JSON.stringify({ apiVersion: 'v2', name, version: '1.0.0', ...more });
  for (const [given, ...defaults] of fc.sample(fc.tuple(top, top, db, level({})), { seed, numRuns: numRuns / 30 })) {
    const files = {
      'Chart.yaml': chart('shop', { dependencies }),
      'templates/a.yaml': `${HEAD}  values: {{ toJson .Values | quote }}\n  on: {{ keys .Subcharts | sortAlpha | quote }}`,
      'charts/db/Chart.yaml': chart('db'),
      'charts/db/charts/disk/Chart.yaml': chart('disk'),
      ...Object.fromEntries(
        ['', 'charts/db/', 'charts/db/charts/disk/'].map((folder, at) => [
          `${folder}values.yaml`,
          JSON.stringify(defaults[at]),
        ]),
      ),
    };
    const values = JSON.parse(JSON.stringify(given));
    expect({ given, defaults, result: byUs(files, values) }).toEqual({
      given,
      defaults,
      result: byHelm(files, values),
    });
  }
});

test('a function refuses as many arguments as Helm does', () => {
  const wanted = (text: unknown) => /(?:want|takes) (\d+)/.exec(String(text))?.[1];
  const fixed = [...FUNCTIONS.keys()].filter((name) => arityProblem(name, 9));
  expect(fixed.length).toBeGreaterThan(100);
  const differing = fixed.filter((name) => {
    const chart = chartFor([`{{ ${name}${' 1'.repeat(9)} }}`]);
    const helm = String(byHelm(chart, {}));
    // A few are Helm 4's.
    return !helm.includes('not defined') && wanted(helm) !== wanted(byUs(chart, {}));
  });
  expect(differing).toEqual([]);
});
