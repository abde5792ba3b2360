/** `groundwork convert` as a process, with the real Helm. */
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { Shop } from '../../examples/converted-chart/lib/shop';
import { RenderedChart, type Cluster } from '../../lib';
import { filesOf, newCluster } from '../delivery/support';
import { groundwork, readFiles, ROOT, tempFolder, tempProject, writeFiles } from '../support/cli';
import { binary, helm4 } from './support/binaries';

const SHOP = join(ROOT, 'examples', 'converted-chart', 'charts', 'shop');
const CHART_YAML = 'apiVersion: v2\nname: shop\nversion: 1.0.0\n';
const configMap = (data: string) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  ${data}\n`;

beforeEach(() => void (process.env.GROUNDWORK_HELM = binary('helm')));

function convert(cwd: string, ...args: string[]) {
  return groundwork(['convert', 'chart', '-o', 'lib', ...args], { cwd });
}

function replaceIn(file: string, old: string, replacement: string) {
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(old);
  writeFileSync(file, text.replace(old, replacement));
}

const projectWith = (template: string, files: Record<string, string> = {}) =>
  tempFolder({ 'chart/Chart.yaml': CHART_YAML, 'chart/templates/a.yaml': template, ...files });

test("the example's code gives the objects that a RenderedChart gives, hooks included", () => {
  const props = { namespace: 'shop', values: { replicaCount: 2, migration: { enabled: true } } };
  const [converted, rendered] = [newCluster(), newCluster()];
  new Shop(converted, 'shop', props);
  new RenderedChart(rendered, 'shop', { ...props, path: SHOP });
  // Helm sorts the keys of a value, and a hook's checksum follows their order.
  const objectsIn = (cluster: Cluster) =>
    [...filesOf(cluster).files]
      .filter(([path]) => path.endsWith('.yaml'))
      .map(([path, text]) => [path, parse(text.replace(/(?<=checksum\/release: ).*/, 'any'))]);
  expect(objectsIn(converted).map(([path]) => path)).toContain('shop-post/job_shop_shop-migration.yaml');
  expect(objectsIn(converted)).toEqual(objectsIn(rendered));
});

test.each([
  ['# Needs Prometheus pre-installed, as pre-upgrade checks say.\nannotations: {}', false],
  ['annotations: {}\nsecret:\n  helm.sh/hook: pre-install', true],
])('both kinds of chart tell by the same signs whether a hook may come early: %j', (values, isProtected) => {
  const account = 'apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: a\n';
  const cwd = projectWith(account, { 'chart/values.yaml': values });
  convert(cwd);
  const cluster = newCluster();
  new RenderedChart(cluster, 'shop', { namespace: 'shop', path: join(cwd, 'chart') });
  expect(filesOf(cluster).files.get('shop/serviceaccount_shop_a.yaml')!.includes('prune: disabled')).toBe(isProtected);
  expect(readFiles(cwd)['lib/chart.ts']!.includes('hasPreHooks')).toBe(isProtected);
});

test("a chart's own default Secret may be in clear, but not one that edited code takes from elsewhere", () => {
  const cwd = tempProject({
    'chart/Chart.yaml': CHART_YAML,
    'chart/templates/a.yaml': `apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\nstringData:\n  user: {{ .Release.Name }}\n  password: changeme\n`,
    'main.ts': `import { App, Cluster } from 'cdk8s-groundwork';
import { Shop } from './lib';
const app = new App();
new Shop(new Cluster(app, 'prod'), 'shop', { namespace: 'shop' });
app.synth();`,
  });
  convert(cwd);
  const synth = () => groundwork(['synth', '--stdout'], { cwd, env: { ...process.env, PASSWORD: 'hunter2' } });
  expect(synth()).toMatchObject({ status: 0, stdout: expect.stringContaining(btoa('changeme')) });
  replaceIn(join(cwd, 'lib/templates/a.ts'), "'changeme'", 'process.env.PASSWORD');
  expect(synth()).toMatchObject({ stdout: '', stderr: expect.stringContaining('[clear-secret]') });
});

describe('a converted chart', () => {
  let original: string;
  let report: { inputs: object; branches: { all: number; missed: string[] } };
  const copy = () => {
    const cwd = tempFolder();
    for (const name of ['chart', 'lib']) cpSync(join(original, name), join(cwd, name), { recursive: true });
    return cwd;
  };

  beforeAll(() => {
    process.env.GROUNDWORK_HELM = binary('helm');
    original = tempProject({});
    cpSync(SHOP, join(original, 'chart'), { recursive: true });
    writeFiles(original, { 'chart/LICENSE': 'Do as you like.\n', 'chart/.helmignore': 'LICENSE\n' });
    report = JSON.parse(convert(original, '--format', 'json').stdout);
  });

  test('was compared in every branch, refusals included, and carries the licence', () => {
    expect(report).toMatchObject({ branches: { missed: [] }, inputs: { refused: 2, skipped: [] }, differences: [] });
    expect(report.branches.all).toBeGreaterThan(5);
    expect(readFiles(join(original, 'lib')).LICENSE).toBe('Do as you like.\n');
  });

  test('has the same bytes elsewhere, and with Helm 4', () => {
    process.env.GROUNDWORK_HELM = helm4();
    const cwd = copy();
    rmSync(join(cwd, 'lib'), { recursive: true });
    expect(convert(cwd)).toMatchObject({ status: 0, stdout: expect.stringContaining('Equal to Helm on') });
    expect(readFiles(join(cwd, 'lib'))).toEqual(readFiles(join(original, 'lib')));
  });

  test('is not overwritten', () => {
    expect(convert(original)).toMatchObject({ status: 2, stderr: expect.stringContaining('Add --update') });
  });

  test('--check finds an edit in a branch that only a generated input enters', () => {
    const cwd = copy();
    const [file] = Object.entries(readFiles(join(cwd, 'lib'))).find(([, text]) => text.includes("'Never'"))!;
    replaceIn(join(cwd, 'lib', file), "'Never'", "'OnFailure'");
    const { status, stdout } = convert(cwd, '--check');
    expect(stdout).toMatch(/migration\.yaml, with generated input.*restartPolicy is "Never" in Helm, and "OnFailure"/);
    expect(status).toBe(1);
  });

  test('--update keeps edits, takes changes, and marks where they collide', () => {
    const cwd = copy();
    const fileWith = (text: string) =>
      join(cwd, 'lib', Object.entries(readFiles(join(cwd, 'lib'))).find(([, own]) => own.includes(text))![0]);
    const [job, deployment, ingress] = ["'Never'", 'containerPort', "'Prefix'"].map(fileWith) as [
      string,
      string,
      string,
    ];
    replaceIn(job, "'Never'", "'OnFailure'");
    replaceIn(join(cwd, 'chart/templates/migration.yaml'), 'Never', 'Always');
    replaceIn(deployment, "'apps/v1'", "'apps/v2'");
    replaceIn(join(cwd, 'chart/templates/deployment.yaml'), '8080', '9090');
    rmSync(join(cwd, 'chart/templates/ingress.yaml'));

    const { status, stdout } = convert(cwd, '--update');
    expect([status, stdout.match(/^Conflict/gm)]).toEqual([1, ['Conflict']]);
    expect(readFileSync(job, 'utf8')).toMatch(/<{7} yours\n.*'OnFailure'.*\n={7}\n.*'Always'.*\n>{7} the new chart/);
    expect(readFileSync(deployment, 'utf8')).toMatch(/apps\/v2[^]*9090/);
    expect(existsSync(ingress)).toBe(false);
  });
});

test('what lookup finds, and the release that a chart insists on, are among the inputs', () => {
  const cwd = projectWith(
    '{{- if not (hasPrefix "team-" .Release.Namespace) }}{{ fail "not here" }}{{ end }}\n' +
      '{{- $old := lookup "v1" "Secret" .Release.Namespace "db" }}\n' +
      configMap(
        'a: {{ if $old }}{{ index $old.data "user" | b64dec | quote }}{{ else }}{{ randAlpha 8 | quote }}{{ end }}',
      ),
  );
  expect(JSON.parse(convert(cwd, '--format', 'json').stdout)).toMatchObject({
    branches: { all: 3, entered: 3 },
    differences: [],
  });
});

test('a condition on the values as a whole is no obstacle', () => {
  const cwd = projectWith(configMap('a: {{ if .Values }}some{{ else }}none{{ end }}'), { 'chart/values.yaml': 'a: 1' });
  expect(convert(cwd)).toMatchObject({ status: 0, stdout: expect.stringContaining('Equal to Helm') });
});

test("a parser's complaint may have other words", () => {
  const cwd = projectWith(configMap('a: {{ .Values.a | fromJsonArray | toJson | quote }}'), {
    'chart/values.yaml': 'a: b',
  });
  expect(convert(cwd)).toMatchObject({ status: 0, stdout: expect.stringContaining('Equal to Helm') });
});

test('-f files are compared alone and merged, and one that is refused is named', () => {
  const cwd = projectWith(configMap('a: {{ required "give a" .Values.a }}-{{ required "give b" .Values.b }}'), {
    'a.yaml': 'a: x',
    'b.yaml': 'a: y\nb: z',
  });
  const { status, stdout } = convert(cwd, '-f', 'b.yaml', '-f', 'a.yaml');
  expect(status).toBe(0);
  expect(stdout).toMatch(/Equal to Helm on 5 inputs, of which both refuse 3[^]*Both refuse a\.yaml: .*give b/);
});

test.each([
  ['puts other values in their place keeps its types', 'set $ "Values" (deepCopy .Values.inner)', false],
  ['changes their kinds in place does without types', 'mergeOverwrite .Values .Values.inner', true],
])('a chart that %s', (_, change, isUntyped) => {
  const cwd = projectWith(configMap('a: b{{ if .Values.limit }}-{{ .Values.limit }}{{ end }}'), {
    'chart/values.yaml': 'inner: { limit: [] }',
    'chart/templates/z.yaml': `{{ $_ := ${change} }}`,
  });
  expect(JSON.parse(convert(cwd, '--format', 'json').stdout)).toMatchObject({
    differences: [],
    code: { isUntyped, fallbacks: [] },
  });
});

test.each([
  ['a recursion', '{{ define "a" }}{{ include "a" . }}{{ end }}\n{{ include "a" . }}', /a\.yaml:1: .*without end/],
  ['a loop', '{{ range until 100000 }}{{ range until 100000 }}{{ end }}{{ end }}', /a\.yaml:1: .*without end/],
  [
    'a text that doubles',
    '{{ $a := "a" }}{{ range until 99 }}{{ $a = print $a $a }}{{ end }}',
    /a\.yaml:1: .*without end/,
  ],
  ['a mistake of syntax', 'a: b\n{{ if .Values.a }}', /a\.yaml:2: .*no \{\{ end \}\}/],
  ['an unknown function', '\n\n{{ env "HOME" }}', /a\.yaml:3: .*env/],
  ['a chart that refuses all', '{{ fail "never" }}', /no object could be compared.*never/],
])('%s is refused with its place, and nothing is written', (_, template, message) => {
  const cwd = projectWith(template);
  expect(convert(cwd)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, 'lib'))).toBe(false);
});
