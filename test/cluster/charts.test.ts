/** What needs the real Helm, kustomize, sops or API server. */
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { Release, RenderedChart, YamlFiles, type RenderedChartProps } from '../../lib';
import { describeObject } from '../../lib/kube/object';
import { planCluster } from '../../lib/synth/pipeline';
import { objectsOf } from '../../lib/testing';
import { readManifests } from '../../lib/yaml/manifests';
import { filesOf, newCluster, widgetCrd } from '../delivery/support';
import { configMap, sealed } from '../files/support';
import { CHART_YAML, crd } from '../helm/support';
import { BIN, readFiles, ROOT, tempFolder, tempProject, writeFiles } from '../support/cli';
import { binary, helm4 } from './support/binaries';
import { stored } from './support/delivery';
import { useApiServer } from './support/server';

const EXAMPLE = join(ROOT, 'examples', 'charts-and-secrets');
const GUESTBOOK = join(EXAMPLE, 'charts', 'guestbook');
const withPrograms = (...programs: string[]) => [...programs.map(dirname), process.env.PATH].join(delimiter);

function shop(path: string, props: Partial<RenderedChartProps> = {}, cluster = newCluster({ version: 'v1.32.1' })) {
  return new RenderedChart(cluster, 'shop', { path, namespace: 'default', ...props });
}

const chartWith = (data: string, files: Record<string, string> = {}) =>
  tempFolder({ 'Chart.yaml': CHART_YAML, 'templates/a.yaml': configMap('a', `data:\n  ${data}\n`), ...files });

describe.each([
  ['Helm 3', () => binary('helm')],
  ['Helm 4', helm4],
])('%s', (_, helm) => {
  beforeAll(() => void (process.env.GROUNDWORK_HELM = helm()));

  test('renders a folder and its archive alike', () => {
    const folder = tempFolder();
    execFileSync(helm(), ['package', GUESTBOOK, '--destination', folder]);
    const props = { values: { database: { existingSecret: 'database' } } };
    const objects = objectsOf(shop(GUESTBOOK, props));
    expect(objects.map(({ kind }) => kind)).toEqual([
      'CustomResourceDefinition',
      'Job',
      'Service',
      'Deployment',
      'Greeting',
    ]);
    expect(objects.at(-1)!.spec).toEqual({ text: 'Hello from Kubernetes 1.32' });
    expect(objectsOf(shop(join(folder, 'guestbook-1.0.0.tgz'), props))).toEqual(objects);
  });

  test('a random password is refused', () => {
    expect(() => objectsOf(shop(GUESTBOOK))).toThrow(
      /Secret default\/shop: stringData\.password differs.*database\.existingSecret/,
    );
  });

  test('values and output keep their types', () => {
    const path = chartWith('given: {{ toJson .Values | quote }}\n  day: 2031-07-04', { 'values.yaml': 'gone: 1' });
    const values = { day: '2031-07-04', mode: '0o755', on: 'yes', text: 'a\nb' };
    const [object] = objectsOf(shop(path, { values: { ...values, gone: null } }));
    expect(object!.data).toEqual({ day: '2031-07-04', given: JSON.stringify(values) });
  });

  test("a chart's own refusal is passed on, and its schema's gets the nearest key", () => {
    expect(() => shop(chartWith('a: {{ required "give a host" .Values.host }}'))).toThrow(
      /Helm cannot render .*give a host$/,
    );
    const schema = JSON.stringify({ additionalProperties: false, properties: { replicas: {} } });
    expect(() => shop(chartWith('a: b', { 'values.schema.json': schema }), { values: { replicsa: 1 } })).toThrow(
      'Did you mean "replicas"?',
    );
  });
});

describe('with the real Helm', () => {
  beforeAll(() => void (process.env.GROUNDWORK_HELM = binary('helm')));
  const ASKS = 'served: {{ .Capabilities.APIVersions.Has "example.org/v1/Widget" | quote }}';

  test("today's date counts as differing", () => {
    const path = chartWith('day: {{ now | date "2006-01-02" | quote }}\n  second: {{ now | unixEpoch | quote }}');
    expect(() => objectsOf(shop(path))).toThrow('data.day, data.second differ');
  });

  test('a chart finds the kinds of its crds folder served', () => {
    const chart = shop(chartWith(ASKS, { 'crds/widgets.yaml': JSON.stringify(crd('Widget')) }));
    expect(objectsOf(chart).at(-1)!.data).toEqual({ served: 'true' });
  });

  test('an API that a later release serves is an error only if it would have changed the output', () => {
    const plan = (data: string) => {
      const { cluster } = shop(chartWith(data));
      widgetCrd(new Release(cluster, 'later'));
      return planCluster(cluster);
    };
    expect(() => plan(ASKS)).toThrow('without example.org/v1/Widget, which a later release serves');
    expect(() => plan(`a: b\n  {{ if .Values.off }}${ASKS}{{ end }}`)).not.toThrow();
  });

  test("the cache outlives the process, and goes by Helm's version too", () => {
    const cwd = tempProject({
      'main.ts': `import { App, Cluster, RenderedChart } from 'cdk8s-groundwork';
        const app = new App();
        new RenderedChart(new Cluster(app, 'prod'), 'shop', { path: ${JSON.stringify(chartWith('a: b'))}, namespace: 'default' });
        app.synth();`,
      helm: '#!/bin/sh\necho "$1" >>calls\nexec "$REAL_HELM" "$@"\n',
    });
    execFileSync('chmod', ['+x', join(cwd, 'helm')]);
    const renderings = (helm: string) => {
      writeFiles(cwd, { calls: '' });
      const env = { ...process.env, GROUNDWORK_HELM: './helm', REAL_HELM: helm };
      execFileSync(process.execPath, [BIN, 'synth'], { cwd, env, stdio: 'pipe' });
      return readFileSync(join(cwd, 'calls'), 'utf8').split('template').length - 1;
    };
    expect([binary('helm'), binary('helm'), helm4()].map(renderings)).toEqual([2, 0, 2]);
  });
});

describe('a kustomization', () => {
  beforeAll(() => void (process.env.PATH = withPrograms(binary('kustomize'))));
  const load = (settings: string) => {
    const files = { 'a.yaml': configMap('a'), 'unlisted.yaml': configMap('b'), 'db.yaml': sealed('db') };
    const path = tempFolder({ ...files, 'kustomization.yaml': `resources: [a.yaml, db.yaml]\n${settings}` });
    return new YamlFiles(newCluster(), 'apps', { path });
  };

  test('is built, and its SOPS files stay as they are', () => {
    const release = load('namespace: default');
    expect(objectsOf(release).map(describeObject)).toEqual(['ConfigMap default/a', 'Secret default/db']);
    expect(filesOf(release.cluster).files.get('apps/secret_default_db.yaml')).toBe(sealed('db'));
  });

  test.each([
    ['namePrefix: x-', 'Secret default/x-db is encrypted with SOPS, whose MAC'],
    ['secretGenerator: [{name: made, namespace: default, files: [db.yaml]}]', 'only Flux decrypts'],
    ['patches: [{path: missing.yaml}]', 'kustomize cannot build it'],
  ])('is refused with %s', (settings, message) => {
    expect(() => planCluster(load(settings).cluster)).toThrow(message);
  });
});

describe('the example', () => {
  const server = useApiServer();
  const output = tempFolder();
  const folder = join(output, 'prod');
  const scratch = tempFolder();
  const apply = (key: string) => {
    const PATH = withPrograms(binary('kubectl'), binary('sops'));
    const env = { ...server.env, PATH, SOPS_AGE_KEY_FILE: key, TMPDIR: scratch };
    return spawnSync('sh', [join(folder, 'apply.sh'), '--no-wait'], { env, encoding: 'utf8' });
  };
  const password = () =>
    server.kubectl(['get', 'secret', 'database', '--namespace=guestbook', '--output=jsonpath={.data.password}']);

  test('applies only with the key, leaves no clear text behind, and a second apply changes nothing', () => {
    const { env } = process;
    execFileSync(process.execPath, [BIN, 'synth', '--app', join(EXAMPLE, 'main.ts'), '-o', output], {
      cwd: ROOT,
      env,
      stdio: 'pipe',
    });
    const written = readFiles(output);
    expect(Object.values(written)).toContain(readFileSync(join(EXAMPLE, 'manifests', 'database.sops.yaml'), 'utf8'));

    const otherKey = join(tempFolder({ key: execFileSync(binary('age-keygen'), { stdio: 'pipe' }) }), 'key');
    expect(apply(otherKey)).toMatchObject({ status: 2, stderr: expect.stringContaining('sops cannot decrypt') });
    expect(password().status).toBe(1);

    const objects = readManifests(folder).flatMap(({ json }) => (json.kind === 'Kustomization' ? [] : json));
    const versions = () => {
      const { status, stdout, stderr } = apply(join(EXAMPLE, 'example-key.txt'));
      expect({ status, stderr }).toMatchObject({ status: 0 });
      expect(stdout + stderr).not.toContain('made-up');
      return Object.values(stored(server, objects)).map(({ metadata }) => metadata.resourceVersion);
    };
    const first = versions();
    expect(first).toHaveLength(objects.length);
    expect(versions()).toEqual(first);
    expect(atob(password().stdout)).toBe('made-up-for-the-example');
    expect([readFiles(output), readFiles(scratch)]).toEqual([written, {}]);
  }, 600_000);
});
