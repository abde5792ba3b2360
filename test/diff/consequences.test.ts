import { compareSides, Ignore, reportOn, toMarkdown, toText } from '../../lib/review/diff';
import { NO_LAYOUT } from '../../lib/review/diff/deliveries';
import { toYaml } from '../../lib/yaml/write';
import { groundwork, tempFolder } from '../support/cli';
import { configMap, diff, helmRelease, object, risk, secret, workload } from './support';

test('dropping replicas is a risk, unless there was one pod', () => {
  expect(risk('replicas-dropped', workload({}, { replicas: 4 }), workload())).toEqual([
    expect.stringContaining('from 4 to 1'),
  ]);
  expect(risk('replicas-dropped', workload({}, { replicas: 1 }), workload())).toEqual([]);
  expect(risk('replicas-dropped', workload({}, { replicas: 4 }), workload({}, { replicas: 2 }))).toEqual([]);
  const rollout = (spec: object) => object('argoproj.io/v1alpha1', 'Rollout', 'app', { spec });
  expect(risk('replicas-dropped', rollout({ replicas: 6 }), rollout({})).join()).toContain('from 6 to the default');
});

describe("a StatefulSet's volumes", () => {
  const set = (name: string, spec = {}) =>
    workload({}, { volumeClaimTemplates: [{ metadata: { name: 'data' } }], ...spec }, 'StatefulSet', name);
  const policy = (event: string) => ({ persistentVolumeClaimRetentionPolicy: { [event]: 'Delete' } });
  test.each([
    [set('old'), set('new'), /data-old-\* stay.*ns\/new .*empty volumes/],
    [set('old', policy('whenDeleted')), [], /data-old-\* are deleted too/],
    [set('old', { replicas: 3 }), set('old', { replicas: 2, ...policy('whenScaled') }), /from 3 to 2 pods deletes/],
    [set('old', { replicas: 3 }), set('old', { replicas: 2 }), /^$/],
    [set('old'), set('old', { volumeClaimTemplates: [{ metadata: { name: 'db' } }] }), /data-old-\* stay.*empty/],
    [set('old'), set('old', { ordinals: { start: 1 } }), /numbered from 1, not 0, so some of its claims/],
  ])('have their fate told (%#)', (before, after, words) => {
    expect(risk('stateful-volumes', before, after).join()).toMatch(words);
  });
});

describe('an ApplicationSet', () => {
  const set = (generator: object, spec = {}) =>
    object('argoproj.io/v1alpha1', 'ApplicationSet', 'apps', {
      spec: { generators: [generator], template: { metadata: { name: 'x-{{ .team }}' } }, ...spec },
    });
  const list = (...teams: string[]) => ({ list: { elements: teams.map((team) => ({ team, size: teams.length })) } });
  const git = (...directories: object[]) => ({ git: { repoURL: 'a', directories } });
  const matrix = (...generators: object[]) => ({ matrix: { generators } });
  test.each([
    [set(list('a', 'b')), set(list('a')), /loses team=b, .*and their objects/],
    [set(matrix(git(), list('a', 'b'))), set(matrix(git(), list('b'))), /loses team=a/],
    [set(git({ path: '*' })), set(git({ path: '*' }, { path: 'a', exclude: true })), /may select less/],
    [set(list('a')), set(list('a'), { template: { metadata: { name: '{{ .team }}' } } }), /name changes/],
    [
      set(list('a'), { syncPolicy: { preserveResourcesOnDeletion: true } }),
      [],
      /all its Applications; their objects keep running/,
    ],
    [set(list('a')), set(list('b', 'a')), /^$/],
    [set(git({ path: 'a' })), set(git({ path: 'a' }, { path: 'b' })), /^$/],
    [set(list('a', 'b')), set(list('a'), { syncPolicy: { applicationsSync: 'create-update' } }), /^$/],
  ])('is a risk where Applications go (%#)', (before, after, words) => {
    expect(risk('application-set', before, after).join()).toMatch(words);
  });
});

describe('a changed setting', () => {
  const variable = (key: string) => ({
    env: [{ name: 'A', valueFrom: { configMapKeyRef: { name: 'settings', key } } }],
  });
  const mounting = (mount: object, list = 'containers') =>
    workload(
      {},
      {
        template: {
          spec: {
            [list]: [{ name: 'a', volumeMounts: [{ name: 'v', ...mount }] }],
            volumes: [{ name: 'v', configMap: { name: 'settings' } }],
          },
        },
      },
    );
  const stale = (before: ReturnType<typeof workload>, after = before) =>
    risk(
      'stale-setting',
      [configMap({ a: '1', b: '1' }), secret({ stringData: { c: '1' } }), before],
      [configMap({ a: '2', b: '1' }), secret({ stringData: { c: '2' } }), after],
    );

  test('names the workloads that read it once', () => {
    expect(stale(workload(variable('a')))).toEqual([
      'Deployment ns/app: does not restart, and keeps the old a of ConfigMap settings',
    ]);
    expect(stale(workload({ envFrom: [{ secretRef: { name: 'keys' } }] })).join()).toContain('c of Secret keys');
    expect(stale(mounting({ subPath: 'a' }))).toHaveLength(1);
    expect(stale(mounting({}, 'initContainers'))).toHaveLength(1);
  });

  test.each([
    ['reloader.stakater.com/auto', 'true', 0],
    ['configmap.reloader.stakater.com/reload', 'other, settings', 0],
    ['configmap.reloader.stakater.com/reload', 'other', 1],
    ['secret.reloader.stakater.com/auto', 'true', 1],
  ])('with %s: %s names %d', (key, value, count) => {
    const { metadata, ...rest } = workload(variable('a'));
    expect(stale({ ...rest, metadata: { ...metadata, annotations: { [key]: value } } })).toHaveLength(count);
  });

  test("names Cilium's agent, which reads its ConfigMap from the API server", () => {
    const config = (mode: string) => configMap({ 'routing-mode': mode }, { name: 'cilium-config' });
    const agent = (image: string) => workload({ image }, {}, 'DaemonSet', 'cilium');
    expect(risk('cilium-restart', [config('tunnel'), agent('a:1')], [config('native'), agent('a:1')])).toEqual([
      'DaemonSet ns/cilium: does not restart, and keeps the old routing-mode',
    ]);
    expect(risk('cilium-restart', [config('tunnel'), agent('a:1')], [config('native'), agent('a:2')])).toEqual([]);
  });

  test('names none that gets it', () => {
    for (const one of [workload(variable('b')), mounting({}), workload(variable('a'), {}, 'Job')])
      expect(stale(one)).toEqual([]);
    expect(stale(workload(variable('a')), workload({ ...variable('a'), image: 'b:1' }))).toEqual([]);
  });
});

test('a chart that is renamed in place is not uninstalled', () => {
  const release = (chart: string, chartNameChangeStrategy?: string) =>
    helmRelease({
      upgrade: { chartNameChangeStrategy },
      chart: { spec: { chart, sourceRef: { kind: 'HelmRepository' } } },
    });
  expect(risk('renamed-release', release('a'), release('b', 'InPlaceUpdate'))).toEqual([]);
  expect(risk('renamed-release', release('a', 'InPlaceUpdate'), release('b'))).toHaveLength(1);
});

test("Flux's labels show that a claim changes its owner", () => {
  const owner = (name: string, prune = true) =>
    object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', name, { spec: { prune } });
  const claim = (name: string) =>
    object(
      'v1',
      'PersistentVolumeClaim',
      'data',
      {},
      { labels: { 'kustomize.toolkit.fluxcd.io/name': name, 'kustomize.toolkit.fluxcd.io/namespace': 'ns' } },
    );
  expect(risk('moved', [owner('a'), claim('a')], [owner('b'), claim('b')])).toEqual([
    'PersistentVolumeClaim ns/data: passes from the Kustomization a to b, so Flux deletes it',
  ]);
  expect(risk('moved', [owner('a', false), claim('a')], [owner('b'), claim('b')])).toEqual([]);
});

test.each([
  ['HelmRelease', (name: string) => ({ labels: { 'helm.toolkit.fluxcd.io/name': name } })],
  ['Application', (name: string) => ({ annotations: { 'argocd.argoproj.io/tracking-id': `${name}:/Claim:ns/data` } })],
])('the marks of a %s show that a claim changes its owner', (kind, marks) => {
  const claim = (name: string) => object('v1', 'PersistentVolumeClaim', 'data', {}, marks(name));
  expect(risk('moved', claim('a'), claim('b')).join()).toContain(`ns/data: passes from the ${kind} a to b`);
  expect(risk('moved', claim('a'), claim('a'))).toEqual([]);
});

describe("pods' addresses", () => {
  const cilium = (ipam?: object) => helmRelease({ values: { ipam } }, { name: 'cilium' });
  const pool = (...ranges: string[]) => cilium({ operator: { clusterPoolIPv4PodCIDRList: ranges } });
  const subnet = (cidrBlock: string) => object('kubeovn.io/v1', 'Subnet', 'a', { spec: { cidrBlock } });
  const controller = (range: string) =>
    workload({ args: [`--default-cidr=${range}`] }, {}, 'Deployment', 'kube-ovn-controller');
  test.each([
    ['cilium', cilium(), cilium({ mode: 'kubernetes' }), /from cluster-pool to kubernetes/],
    ['cilium', cilium(), pool('10.42.0.0/16'), /10.0.0.0.8 leaves/],
    ['cilium', cilium(), pool('10.0.0.0/8', '172.20.0.0/16'), /^$/],
    ['kube-ovn', subnet('10.16.0.0/16'), subnet('10.16.0.0/17'), /gives up the range 10.16.0.0.16/],
    ['kube-ovn', subnet('10.16.0.0/16'), subnet('10.16.0.0/15,fd00::/112'), /^$/],
    ['kube-ovn', controller('10.16.0.0/16'), controller('10.17.0.0/16'), /gives up/],
  ])('of %s are a risk if they move (%#)', (product, before, after, words) => {
    expect(risk(`${product}-addresses`, before, after).join()).toMatch(words);
  });
});

test('a binding that nothing prunes leads the report, and is not called revoked', () => {
  const binding = object(
    'rbac.authorization.k8s.io/v1',
    'RoleBinding',
    'guests',
    { roleRef: { kind: 'ClusterRole', name: 'edit' }, subjects: [{ kind: 'Group', name: 'guests' }] },
    { annotations: { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' } },
  );
  expect(diff([binding, workload()], []).risks.map(({ id }) => id)).toEqual(['permission-kept', 'pruned']);
});

test('a field that its CRD fixes needs recreating', () => {
  const spec = { properties: { engine: { 'x-kubernetes-validations': [{ rule: 'self == oldSelf' }] } } };
  const crd = object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'a', {
    spec: {
      group: 'a.org',
      names: { kind: 'Store' },
      versions: [{ name: 'v1', schema: { openAPIV3Schema: { properties: { spec } } } }],
    },
  });
  const store = (fields: object) => [crd, object('a.org/v1', 'Store', 'a', { spec: fields })];
  expect(risk('immutable', store({ engine: 'a' }), store({ engine: 'b' }))).toHaveLength(1);
  expect(risk('immutable', store({ size: 1 }), store({ size: 2, engine: 'b' }))).toEqual([]);
});

test('of many Secret values with one start, each is hidden whole', () => {
  const values = Array.from({ length: 3000 }, (_, index) => `same-start-${index}-end`);
  const keys = secret({ stringData: Object.fromEntries(values.entries()) });
  const text = toText(
    diff([keys, configMap({ note: '' })], [keys, configMap({ note: `${values[7]} same-start-x ${values[2999]}` })]),
  );
  expect(text).toContain('(hidden) same-start-x (hidden)');
});

test('objects that differ only in version labels fold into one line', () => {
  const side = (version: string) =>
    ['a', 'b', 'c'].map((name) =>
      configMap({ size: name === 'c' ? version : '' }, { name, labels: { 'app.kubernetes.io/version': version } }),
    );
  const report = diff(side('1.0'), side('1.1'));
  expect(toText(report)).toContain(
    '2 objects differ only in version labels: app.kubernetes.io/version: 1.0 -> 1.1\n  ConfigMap ns/c',
  );
  expect(toMarkdown(report)).not.toContain('ns/a');
  expect(toText(report, { all: true })).toContain('ConfigMap ns/a');
});

describe('--ignore', () => {
  const [before, after] = [
    [workload({}, { replicas: 1 }), configMap({ a: '1' })],
    [workload({ image: 'b:1' }, { replicas: 2 })],
  ];

  const side = (objects: typeof before) => ({
    objects: new Map(objects.map((json) => [json.kind, { json }])),
    layout: NO_LAYOUT,
  });

  test('leaves out kinds and fields', () => {
    const ignore = new Ignore(['ConfigMap', 'Deployment.apps:spec.*.image', 'spec.replica', 'Job:spec']);
    const { changed, removed } = reportOn(compareSides(side(before), side(after), ignore));
    expect({ changed, removed }).toMatchObject({ changed: [{ fields: [{ path: 'spec.replicas' }] }], removed: [] });
    expect(ignore.tally.map(({ objects }) => objects)).toEqual([1, 1, 0, 0]);
  });

  test('is told in the report', () => {
    const cwd = tempFolder({ 'a.yaml': toYaml(configMap({ a: '1' })), 'b.yaml': toYaml(configMap({ a: '2' })) });
    const run = (pattern: string) => groundwork(['diff', 'a.yaml', 'b.yaml', '--ignore', pattern], { cwd });
    expect(run('data')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('--ignore data: leaves out differences in 1 object'),
    });
    expect(run('.data')).toMatchObject({ status: 2, stderr: expect.stringContaining('no kind and no field') });
  });
});

test('no control character of a name reaches the terminal', () => {
  const input = toYaml({ ...workload({}, {}, 'Deploment', 'a\u001b[2J\u009b') });
  expect(groundwork(['images', '-'], { input }).stderr).toContain('a\\u001b[2J\\u009b');
  expect(groundwork(['diff', '/dev/null', '-', '--format', 'json'], { input }).stdout).toContain('a\\u001b[2J\\u009b');
});

describe('a chart that is rendered for a first install', () => {
  const first = { annotations: { 'groundwork/installed': 'false' } };
  const hook = object(
    'batch/v1',
    'Job',
    'seed',
    {},
    { annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' } },
  );

  test('is a risk once it runs', () => {
    expect(risk('first-install', configMap({ a: '1' }, first), configMap({ a: '2' }, first))).toHaveLength(1);
    expect(risk('first-install', workload(), [workload(), hook]).join()).toContain('against live data');
  });

  test('is none when it arrives', () => {
    expect(risk('first-install', [], [configMap({}, first), workload(), hook])).toEqual([]);
  });
});
