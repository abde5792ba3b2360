import ts from 'typescript';
import { readChart } from '../../lib/sources/helm/chart';
import { unknownValues } from '../../lib/sources/helm/unknown-values';
import { valuesType } from '../../lib/sources/helm/vendor/values-type';

const FILES = {
  'Chart.yaml': `name: web-shop
dependencies: [{name: postgres, alias: db, condition: db.enabled, tags: [storage]}]`,
  'values.yaml': `# -- How many pods. */ throw 1; /*
replicaCount: 1
image:
  repository: shop # Without a registry.
  pullPolicy: Always
podLabels: {}
  # team: shop
resources: {limits: {cpu: 1}}
settings: {color: red}
probe: {period: 1}
motd: "{{ .Values.fromTpl }}"
`,
  'values.schema.json': JSON.stringify({
    properties: { mode: { $ref: '#/$defs/mode' }, users: { properties: { root: {} }, additionalProperties: {} } },
    $defs: { mode: { enum: ['a', 'b'], description: 'Which mode.' } },
  }),
  'templates/all.yaml': `{{ .Values.replicaCount }} replicas:
{{- with .Values.image }}{{ .repository }}@{{ .digest }}{{ else }}{{ .Values.fallback }}{{ end }}
{{- $r := .Values.resources }}{{ toYaml $r }}
{{- range $k, $v := .Values.settings }}{{ $k }}{{ end }}
{{ include "probe" .Values.probe }} {{ (.Values.tls).enabled }} {{ index .Values "with-dash" }}
{{ toYaml .Values | sha256sum }} {{/* .Values.commented */}}`,
  'README.md.gotmpl': '{{ range .Values }}{{ end }}',
  'charts/postgres/Chart.yaml': 'name: postgres',
  'charts/postgres/values.yaml': '# The size of the disk.\nsize: 1Gi',
  'charts/postgres/templates/all.yaml': '{{ .Values.global.storageClass }}',
};
const chart = readChart(new Map(Object.entries(FILES).map(([name, text]) => [name, Buffer.from(text)])));

test('values that are declared, read or in a free-form map draw no warning', () => {
  const values = {
    image: { digest: 'a', pullPolicy: null },
    podLabels: { anything: 'a' },
    resources: { limit: 1, limits: { memory: 1 } },
    settings: { colour: 'red' },
    probe: { timeout: 1 },
    users: { anyone: {} },
    tls: { enabled: true },
    db: { enabled: true, size: '2Gi' },
    global: { storageClass: 'fast' },
    tags: { storage: true },
    ...{ mode: 'a', fallback: 1, fromTpl: '{{ .Values.own }}', own: 1, 'with-dash': 1 },
  };
  expect(unknownValues(chart, values)).toEqual([]);
});

test.each([
  [{ replicas: 2 }, 'values.replicas', 'Did you mean "replicaCount"?'],
  [{ image: { repositry: 'a' } }, 'values.image.repositry', 'Did you mean "image.repository"?'],
  [{ pullPolicy: 'Never' }, 'values.pullPolicy', 'Did you mean "image.pullPolicy"?'],
  [{ probe: { perod: 1 } }, 'values.probe.perod', 'Did you mean "probe.period"?'],
  [{ db: { sise: 1 } }, 'values.db.sise', 'Did you mean "db.size"?'],
  [{ tls: { enable: true } }, 'values.tls.enable', 'Did you mean "tls.enabled"?'],
  [{ commented: 1 }, 'values.commented', 'Remove it.'],
])('%j draws one', (values, setting, fix) => {
  expect(unknownValues(chart, values)).toEqual([{ setting, message: expect.stringContaining(fix) }]);
});

test("the type has the chart's comments, and refuses only what is wrong", () => {
  const type = valuesType(chart, 'the chart');
  for (const comment of ['How many pods.', 'Without a registry.', 'Which mode.', 'The size of the disk.'])
    expect(type).toContain(comment);
  expect(type).not.toContain('team: shop');

  const right = [
    "{ replicaCount: 2, mode: 'a', image: { digest: 'a', pullPolicy: null } }",
    "{ resources: { requests: {}, limits: { cpu: '1' } }, db: { size: '2Gi' }, 'with-dash': 1 }",
  ];
  const wrong = ['{ replicas: 2 }', "{ replicaCount: 'two' }", "{ mode: 'c' }", "{ image: { tga: 'a' } }"];
  const text = type + [...right, ...wrong].map((value) => `(${value}) satisfies WebShopValues;\n`).join('');
  const file = ts.createSourceFile('values.ts', text, ts.ScriptTarget.ES2022);
  const options = { strict: true, noLib: true, types: [] };
  const program = ts.createProgram(['values.ts'], options, {
    ...ts.createCompilerHost(options),
    getSourceFile: () => file,
  });
  const faults = [...program.getSyntacticDiagnostics(), ...program.getSemanticDiagnostics()];
  const lines = faults.map(({ start }) => text.split('\n')[file.getLineAndCharacterOfPosition(start!).line]);
  expect(lines).toEqual(wrong.map((value) => expect.stringContaining(value)));
});
