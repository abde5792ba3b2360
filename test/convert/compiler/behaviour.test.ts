/** The code gives what the templates give. The interpreter stands for Helm here, and other tests hold it to that. */
import fc from 'fast-check';
import { compileChart } from '../../../lib/convert/compile';
import { awkwardText } from '../../support/text';
import { AS_OBJECTS, AS_TEXT, chartOfIdioms, INPUTS } from './idioms';
import { randomChart, randomValues } from './random-charts';
import { chartWith, converted, HEAD } from './support';

function expectEqual(chart: Awaited<ReturnType<typeof converted>>, inputs: readonly object[] = INPUTS) {
  const expected = inputs.map((values) => chart.theirs(values));
  expect(expected.filter((outcome) => typeof outcome === 'string')).toEqual([]);
  expect(inputs.map((values) => chart.ours(values))).toEqual(expected);
}

test.each(Object.entries(AS_OBJECTS))('objects throughout: %s', async (name, idiom) => {
  const chart = await converted(chartOfIdioms({ [name]: idiom }));
  expect(chart.fallbacks).toEqual([]);
  expectEqual(chart);
});

test.each(Object.entries(AS_TEXT))('stays text, with its place: %s', async (name, idiom) => {
  const chart = await converted(chartOfIdioms({ [name]: idiom }));
  expect(chart.fallbacks).toEqual([
    { template: 'shop/templates/thing0.yaml', line: expect.any(Number), reason: expect.any(String) },
  ]);
  expectEqual(chart);
});

test('generated templates give the same objects as code', async () => {
  let compared = 0;
  for (const [seed, files] of fc.sample(randomChart, { seed: 1, numRuns: 40 }).entries()) {
    const chart = await converted(files);
    const inputs = fc.sample(randomValues, { seed, numRuns: 5 }).map((values) => JSON.parse(JSON.stringify(values)));
    const taken = inputs.filter((values) => typeof chart.theirs(values) !== 'string');
    expectEqual(chart, taken);
    compared += taken.length;
  }
  expect(compared).toBeGreaterThan(150);
});

test('a field that differed from Helm becomes text, and the rest stays an object', async () => {
  const files = { 'templates/a.yaml': `${HEAD}spec:\n  a: {{ .Values.word }}\n  b: 1\n` };
  const chart = await converted(files, { asText: [{ template: 'shop/templates/a.yaml', keys: ['spec', 'a'] }] });
  expect(chart.fallbacks).toMatchObject([{ line: 6, reason: expect.stringContaining('differed') }]);
  expect(await chart.text('templates/a.ts')).toContain('b: 1');
  expectEqual(chart);
});

test('fail and required refuse what they refused, in NOTES.txt and in a variable that nothing reads too', async () => {
  const chart = await converted({
    'values.yaml': 'host: a\nold: false\n',
    'templates/a.yaml': `{{ $_ := required "no host" .Values.host }}\n${HEAD}`,
    'templates/NOTES.txt': 'Thanks.\n{{ if .Values.old }}{{ fail "old is gone" }}{{ end }}',
  });
  expect(chart.ours()).toHaveLength(1);
  expect(chart.ours({ host: '' })).toContain('no host');
  expect(chart.ours({ old: true })).toContain('old is gone');
});

test("a subchart sees its own values, the globals and a library's helpers", async () => {
  const chart = await converted({
    'values.yaml': 'global: { zone: a }\ndb: { size: 2 }\n',
    'charts/db/Chart.yaml': 'apiVersion: v2\nname: db\nversion: 1.0.0\n',
    'charts/db/values.yaml': 'size: 1\n',
    'charts/db/templates/a.yaml': `${HEAD}spec: {{ include "base.spec" . | nindent 2 }}\n`,
    'charts/base/Chart.yaml': 'apiVersion: v2\nname: base\nversion: 1.0.0\ntype: library\n',
    'charts/base/templates/_spec.tpl':
      '{{ define "base.spec" -}}\nsize: {{ .Values.size }}\nzone: {{ .Values.global.zone }}\n{{- end }}',
  });
  expect(chart.ours({ global: { zone: 'b' } })).toMatchObject([{ spec: { size: 2, zone: 'b' } }]);
  expect(await chart.text('charts/db/templates/a.ts')).toContain("from '../../base/templates/spec'");
});

test("a value's text can include a helper that no template does", async () => {
  const chart = await converted({
    'values.yaml': 'note: ""\n',
    'templates/_a.tpl': '{{ define "shop.greeting" }}hello {{ .Release.Name }}{{ end }}',
    'templates/a.yaml': `${HEAD}spec: {{ tpl .Values.note . | quote }}\n`,
  });
  expect(chart.ours({ note: '{{ include "shop.greeting" . }}' })).toMatchObject([{ spec: 'hello release-name' }]);
});

test("a chart's text never becomes code, wherever it stands", async () => {
  const attacks = [
    '__proto__',
    'constructor',
    '${process.exit(3)}',
    '*/ throw 1; /*',
    '`+a+`',
    '\'"\\',
    '\x01\x02\x03',
  ];
  const texts = [...attacks, ...fc.sample(awkwardText, { seed: 1, numRuns: 25 })];
  for (const text of texts) {
    const quoted = JSON.stringify(text).replace(/[^ -~]/gu, (char) => {
      return `\\U${char.codePointAt(0)!.toString(16).padStart(8, '0')}`;
    });
    const line = text.replace(/[^ -~]/g, '').replaceAll('{{', '');
    const chart = await converted({
      'Chart.yaml': `apiVersion: v2\nname: shop\nversion: 1.0.0\ndescription: ${quoted}\n`,
      'values.yaml': `# ${line}\nmap:\n  # ${line}\n  ${quoted}: ${quoted}\n`,
      [`templates/a${line.replace(/[/\\]/g, '')}.yaml`]: [
        `${HEAD}spec: # ${line}`,
        `  ${quoted}: ${quoted}`,
        `  read: {{ index .Values.map ${quoted} | b64enc | quote }}`,
        `  included: {{ include ${quoted} (dict ${quoted} 1 "word" ${quoted}) | b64enc | quote }}`,
        `  block: |\n    a ${line} {{ .Release.Name }}`,
      ].join('\n'),
      'templates/_a.tpl': `{{/* ${line.replaceAll('*/', '')} */}}\n{{ define ${quoted} }}{{ printf "%s-%s" .word ${quoted} }}{{ toJson . }}{{ end }}`,
    });
    expect(chart.theirs()).toHaveLength(1);
    expect(JSON.stringify(chart.ours())).toBe(JSON.stringify(chart.theirs()));
  }
});

test.each([
  ['{{ upperr "a" }}', /a\.yaml:2: calls upperr.*upper/],
  ['{{ if and .Values.a ($b := .Values.a.b) }}{{ end }}', /a\.yaml:2: sets a variable where/],
])('%s is refused with its place', (action, message) => {
  expect(() => compileChart(chartWith({ 'templates/a.yaml': `\n${action}` }))).toThrow(message);
});

test('fail refuses in a YAML comment too', async () => {
  const chart = await converted({ 'templates/a.yaml': '#{{- if .Values.on1 }}\n#{{- fail "not on1" -}}\n#{{- end }}' });
  expect(chart.ours({ on1: true })).toContain('not on1');
  expect(chart.ours({ on1: false })).toEqual([]);
});

test('a file of helpers may have the name of a folder beside it', async () => {
  const chart = await converted({
    'templates/_helpers.tpl': '{{ define "outer" }}a{{ end }}',
    'templates/_helpers/_inner.tpl': '{{ define "inner" }}{{ include "outer" . }}b{{ end }}',
    'templates/a.yaml': `${HEAD}spec: {{ include "inner" . }}`,
  });
  expect(chart.ours()).toMatchObject([{ spec: 'ab' }]);
});

test("without the values' types, every idiom still gives the same", async () => {
  expectEqual(await converted(chartOfIdioms(AS_OBJECTS), { isUntyped: true }));
});
