import { join } from 'node:path';
import { create } from 'tar';
import { Release, RenderedChart, type Cluster, type RenderedChartProps } from '../../lib';
import { valueAt } from '../../lib/kube/json';
import { describeObject } from '../../lib/kube/object';
import { planCluster } from '../../lib/synth/pipeline';
import { objectsOf } from '../../lib/testing';
import { newCluster, waits, widgetCrd } from '../delivery/support';
import { tempFolder, writeFiles } from '../support/cli';
import { chartOf, crd, hook, job, object, podSpec, useStandInHelm } from './support';

const calls = useStandInHelm();

function shop(path: string, props: Partial<RenderedChartProps> = {}, cluster = newCluster()) {
  return { cluster, chart: new RenderedChart(cluster, 'shop', { path, namespace: 'default', ...props }) };
}

const contents = (cluster: Cluster) =>
  planCluster(cluster).releases.map(({ name, objects }) => [
    name,
    ...objects.map(({ json }) => `${json.kind} ${json.metadata.name}`),
  ]);
const warnings = (cluster: Cluster) => planCluster(cluster).warnings.map(({ message }) => message);

test('only an object of a namespaced kind has a namespace', () => {
  const custom = (kind: string) => ({ ...object(kind, 'one'), apiVersion: 'example.org/v1' });
  const role = { ...object('ClusterRole', 'one'), metadata: { name: 'one', namespace: 'default' } };
  const cluster = newCluster();
  const path = chartOf([object('ConfigMap', 'one'), role, custom('Gadget'), custom('Widget'), crd('Gadget')]);
  const { chart } = shop(path, {}, cluster);
  widgetCrd(new Release(cluster, 'later'), { scope: 'Cluster' });
  expect(objectsOf(chart).map(describeObject).slice(1)).toEqual([
    'ClusterRole one',
    'ConfigMap default/one',
    'Gadget default/one',
    'Widget one',
  ]);
});

describe('hooks', () => {
  test('become steps in the order of their weights, after the CRDs, and only for install and upgrade', () => {
    const { cluster, chart } = shop(
      chartOf([
        crd('Gadget'),
        object('ConfigMap', 'main'),
        job('ten', hook('pre-install,pre-upgrade', 10)),
        job('two-b', hook('pre-install', 2)),
        job('two-a', hook('pre-install,pre-delete', 2)),
        object('ServiceAccount', 'both', {}, hook('pre-install, post-install', -5)),
        job('twice', hook('pre-install,post-install')),
        ...['test', 'pre-rollback', 'post-delete'].map((event) => job(event, hook(event))),
      ]),
      { provides: ['shop'] },
    );
    new Release(cluster, 'a-user', { requires: ['shop'] });
    expect(contents(cluster)).toEqual([
      ['shop-setup', 'CustomResourceDefinition gadgets.example.org'],
      ['shop-pre-minus-5', 'ServiceAccount both'],
      ['shop-pre', 'Job twice'],
      ['shop-pre-2', 'Job two-a'],
      ['shop-pre-2-job-2', 'Job two-b'],
      ['shop-pre-10', 'Job ten'],
      ['shop', 'ConfigMap main'],
      ['shop-post', 'Job twice-2'],
      ['a-user'],
    ]);
    expect(waits(cluster)['a-user']).toEqual(['shop', 'shop-post']);
    expect(JSON.stringify(objectsOf(chart))).not.toMatch(/helm\.sh\/hook|ttlSeconds/);
    expect(chart.deleteHooks().map(({ metadata }) => metadata.name)).toEqual(['two-a', 'post-delete']);
  });

  test('for upgrades change with the release, so that they run again, and a Pod becomes a Job', () => {
    const hooksWith = (value: string) => {
      const pod = object('Pod', 'upgrade', { spec: podSpec() }, hook('post-install,post-upgrade'));
      const { chart } = shop(
        chartOf([object('ConfigMap', 'main', { data: { value } }), pod, job('install', hook('post-install'))]),
      );
      return ['install', 'upgrade'].map((name) => chart.object('Job', name).toJson());
    };
    const [before, after] = [hooksWith('a'), hooksWith('b')];
    expect(after[0]).toEqual(before[0]);
    expect(after[1]).not.toEqual(before[1]);
    expect(valueAt(after[1], ['spec', 'template', 'spec'])).toEqual(podSpec());
  });

  test("that rely on the release's account get it first", () => {
    const binding = {
      subjects: [{ kind: 'ServiceAccount', name: 'manager', namespace: 'default' }],
      roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: 'manager' },
    };
    const path = chartOf([
      ...['ServiceAccount', 'Role', 'ConfigMap'].map((kind) => object(kind, 'manager')),
      object('RoleBinding', 'manager', binding),
      job('check', hook('pre-upgrade'), { serviceAccountName: 'manager' }),
    ]);
    const { cluster } = shop(path, { installed: true });
    expect(contents(cluster)[0]).toEqual([
      'shop-setup',
      'ServiceAccount manager',
      'Role manager',
      'RoleBinding manager',
    ]);
    expect(contents(shop(path, { omit: [{ kind: 'Job' }] }).cluster)).toHaveLength(1);
  });
});

describe('what differs between two renderings', () => {
  const path = chartOf(
    [
      object('Secret', 'login', { stringData: { user: 'a', word: 'xRANDOM' } }),
      object('ConfigMap', 'settings', { data: { sum: 'xRANDOM' } }),
      job('migrate-RANDOM', hook('pre-install')),
      job('test-RANDOM', hook('test')),
    ],
    { 'values.yaml': 'auth: {existingSecret: ""}' },
  );

  test('is refused, by object and field', () => {
    const plan = () => planCluster(shop(path).cluster);
    expect(plan).toThrow(/^3 problems/);
    expect(plan).toThrow(
      /Secret default\/login: stringData\.word differs .* shop\/templates\/all\.yaml.*auth\.existingSecret/,
    );
    expect(plan).toThrow("omit: [{ kind: 'Job', name: 'migrate-*' }]");
  });

  test('can be left out, or set by an edit', () => {
    const { cluster, chart } = shop(path, { omit: [{ kind: 'Job', name: 'migrate-*' }] });
    chart.node.tryRemoveChild(chart.object('Secret', 'login').node.id);
    chart.object('ConfigMap', 'settings', 'default').edit((settings) => (settings.data = { sum: 'fixed' }));
    expect(contents(cluster)).toEqual([['shop', 'ConfigMap settings']]);
  });
});

test('a private key that is the same every time is refused too', () => {
  const key = `-----BEGIN ${'PRIVATE'} KEY-----\nAAAAAAAAAAAAAAAAAAAA`;
  expect(() => planCluster(shop(chartOf([object('Secret', 'tls', { stringData: { key } })])).cluster)).toThrow(
    '[private-key]',
  );
});

test("Helm is told the cluster's version and APIs", () => {
  const cluster = newCluster({ version: 'v1.31.2-eks-1', provides: ['prometheus-operator'] });
  widgetCrd(new Release(cluster, 'earlier'));
  shop(chartOf([]), { apiVersions: ['route.openshift.io/v1'] }, cluster);
  const words = calls()[0]!.split(/[ =,]/);
  const wanted = [
    'v1.31.2-eks-1',
    'policy/v1/PodDisruptionBudget',
    'monitoring.coreos.com/v1/ServiceMonitor',
    'example.org/v1/Widget',
    'route.openshift.io/v1',
  ];
  expect(words).toEqual(expect.arrayContaining(wanted));
  expect(words).not.toContain('cert-manager.io/v1');
});

test('a rendering is used again until the chart, the values or the cluster change', () => {
  const path = chartOf([object('ConfigMap', 'cached')], { unique: String(process.hrtime.bigint()) });
  const renders = (...args: [Partial<RenderedChartProps>?, Cluster?]) => {
    const before = calls().length;
    shop(path, ...args);
    return calls().length > before;
  };
  expect([renders(), renders(), renders({ omit: [{ kind: 'ConfigMap' }] })]).toEqual([true, false, false]);
  expect([
    renders({ values: { a: 1 } }),
    renders({ namespace: 'other' }),
    renders({}, newCluster({ version: '1.30' })),
  ]).toEqual([true, true, true]);
  writeFiles(path, { 'files/new.txt': '' });
  expect(renders()).toBe(true);
});

test.each([
  [() => tempFolder(), {}, /path: ".*" cannot be read as a chart .*Chart\.yaml/],
  [() => join(tempFolder({ 'a.tgz': 'no archive' }), 'a.tgz'), {}, 'cannot be read as a chart'],
  [() => 'oci://registry.example.org/shop', {}, 'groundwork vendor'],
  [() => chartOf([]), { values: { at: new Date(0) } }, 'values.at: must be text, a number'],
  [() => chartOf([]), { releaseName: 'a'.repeat(54) }, 'longer than the 53'],
  [
    () => chartOf([], { rendered: '---\n# Source: shop/templates/a.yaml\na: b\n' }),
    {},
    /what shop\/templates\/a\.yaml renders:2: is not a Kubernetes object/,
  ],
])('bad input is refused with its cause: %#', (path, props, message) => {
  expect(() => shop(path(), props)).toThrow(message);
});

test('a packaged subchart is read too', () => {
  const source = tempFolder({ 'db/Chart.yaml': 'name: db', 'db/values.yaml': 'replicas: 1' });
  const path = chartOf([], { 'charts/.keep': '' });
  create({ sync: true, gzip: true, cwd: source, file: join(path, 'charts', 'db-1.0.0.tgz') }, ['db']);
  expect(warnings(shop(path, { values: { db: { replica: 2 } } }).cluster)).toEqual([
    expect.stringContaining('"db.replicas"'),
  ]);
});

test('without Helm, the error says how to get it', () => {
  process.env.GROUNDWORK_HELM = join(tempFolder(), 'helm');
  expect(() => shop(chartOf([]))).toThrow('https://helm.sh/docs/intro/install/');
});
