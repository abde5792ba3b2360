/** What the code reads like, and what TypeScript and ESLint say of it. */
import { join } from 'node:path';
import { Linter } from 'eslint';
import fc from 'fast-check';
import ts from 'typescript';
import tseslint from 'typescript-eslint';
import { loadChart } from '../../../lib/convert/chart';
import { givenInputs } from '../../../lib/convert/command/given';
import { compileChart } from '../../../lib/convert/compile';
import { formatFiles } from '../../../lib/convert/format';
import { readFiles, ROOT, tempFolder } from '../../support/cli';
import { AS_OBJECTS, AS_TEXT, chartOfIdioms } from './idioms';
import { randomChart } from './random-charts';
import { chartWith, converted, HEAD } from './support';

const TYPED = {
  'values.yaml': `
# How many pods run.
replicas: 1
tolerations: []
resources: {}
image: { tag: "" }
mode: a
settings: { COLOUR: red }`,
  'values.schema.json': JSON.stringify({ properties: { mode: { enum: ['a', 'b'] } } }),
  'templates/deployment.yaml': `
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Values.nameOverride | default "shop" }}-{{ .Values.mode }}
spec:
  replicas: {{ .Values.replicas }}
  template:
    spec:
      tolerations: {{- toYaml .Values.tolerations | nindent 8 }}
      containers:
        - image: shop:{{ .Values.image.tag }}
          resources: {{- toYaml .Values.resources | nindent 12 }}
          env:
            {{- range $name, $value := .Values.settings }}
            - name: {{ $name }}
              value: {{ $value | quote }}
            {{- end }}`,
};
const RIGHT = [
  "{ replicas: 2, image: { tag: 'v1' }, mode: 'b', nameOverride: 'a' }",
  "{ tolerations: [{ operator: 'Exists' }], resources: { limits: { cpu: 2 } } }",
  "{ settings: { COLOUR: null, SIZE: 'large' } }",
];
const WRONG = [
  '{ replica: 2 }',
  "{ replicas: 'two' }",
  "{ image: { tga: 'v1' } }",
  "{ mode: 'c' }",
  "{ tolerations: [{ operater: 'Exists' }] }",
  '{ resources: { limts: {} } }',
];

test('the code passes strict TypeScript and the usual lint rules, and wrong values do not', () => {
  const charts = [
    TYPED,
    chartOfIdioms({ ...AS_OBJECTS, ...AS_TEXT }),
    ...fc.sample(randomChart, { seed: 2, numRuns: 10 }),
  ];
  const files = charts.flatMap((chart, index) =>
    [...compileChart(chartWith(chart)).files].map(([path, text]) => [`${index}/${path}`, text] as const),
  );
  const uses = [...RIGHT, ...WRONG].map((values) => `(${values}) satisfies ShopProps['values'];`);
  const all = Object.fromEntries([
    ...files,
    ['uses.ts', ["import type { ShopProps } from './0';", ...uses].join('\n')],
  ]);
  const folder = tempFolder(all);
  const roots = Object.keys(all).flatMap((path) => (path.endsWith('.test.ts') ? [] : join(folder, path)));
  const program = ts.createProgram(roots, {
    ...{ strict: true, noUncheckedIndexedAccess: true, noUnusedLocals: true, noImplicitReturns: true },
    ...{ lib: ['lib.es2023.d.ts'], types: ['node'], typeRoots: [join(ROOT, 'node_modules/@types')] },
    paths: {
      'cdk8s-groundwork/k8s': [join(ROOT, 'lib/kube/k8s/index.ts')],
      'cdk8s-groundwork/runtime': [join(ROOT, 'lib/convert/runtime/index.ts')],
      constructs: [join(ROOT, 'node_modules/constructs')],
    },
  });
  const faults = roots.flatMap((root) => {
    const source = program.getSourceFile(root)!;
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
      ({ start }) => source.text.split('\n')[source.getLineAndCharacterOfPosition(start!).line],
    );
  });
  expect(faults).toEqual(WRONG.map((values) => expect.stringContaining(values)));

  const linter = new Linter();
  const rules = tseslint.configs.recommended as Linter.Config[];
  expect(files.flatMap(([path, text]) => linter.verify(text, rules, path))).toEqual([]);
});

test('a value has its comment and its default', async () => {
  const chart = await converted(TYPED);
  expect(await chart.text('values.ts')).toMatch(/How many pods run\.\s+\* @default 1\s+\*\/\s+replicas: number;/);
});

test('a helper has named parameters, and comments stay where they were', async () => {
  const chart = await converted({
    'templates/_helpers.tpl': `
{{/* A port for a Service. */}}
{{- define "shop.port" -}}
name: {{ .name | quote }}
port: {{ .number }}
{{- end }}`,
    'templates/a.yaml': `${HEAD}spec:
  # Browsers come here.
  web: {{- include "shop.port" (dict "name" "http" "number" 80) | nindent 4 }}`,
  });
  expect(await chart.text('templates/helpers.ts')).toContain(
    '/** A port for a Service. */\nexport function port({ name, number }: { name: string; number: number })',
  );
  expect(await chart.text('templates/a.ts')).toMatch(
    /\/\/ Browsers come here\.\s+web: port\({ name: 'http', number: 80 }\)/,
  );
});

test("the example's code is what its chart converts to", async () => {
  const example = join(ROOT, 'examples/converted-chart');
  const path = join(example, 'charts/shop');
  const chart = loadChart(path);
  const samples = givenInputs(chart, path, {}).map(({ input }) => input.values);
  const { files } = compileChart(chart, { samples });
  // The test's objects come from the comparison.
  files.delete('index.test.ts');
  expect(readFiles(join(example, 'lib/shop'))).toMatchObject(Object.fromEntries(await formatFiles(files)));
});
