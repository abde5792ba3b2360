import { Chart } from 'cdk8s';
import { Construct } from 'constructs';
import fc from 'fast-check';
import { App, Cluster, Manifest, Release } from '../../lib';
import { walk } from '../../lib/synth/walk';
import { orderReleases } from '../../lib/synth/order';
import { sortTopologically } from '../../lib/synth/order/topology';
import { configMap, custom, namespaceObject } from '../../lib/kube/kinds';
import { daemonSet } from '../../lib/kube/workload';
import { planCluster } from '../../lib/synth/pipeline';
import {
  CNI,
  containers,
  FLUX,
  guard,
  newCluster,
  pods,
  waits,
  webhook,
  webhookServer,
  widget,
  widgetCrd,
} from './support';

const settings = (scope: Construct, name: string, namespace = 'default') => configMap(scope, { name, namespace }, {});

describe('what releases declare', () => {
  test('a provider comes first, whichever was constructed first', () => {
    const cluster = newCluster({ provides: ['outside'] });
    new Release(cluster, 'a', { requires: ['store', 'outside'] });
    new Release(cluster, 'z', { provides: ['store'] });
    expect(Object.entries(waits(cluster))).toEqual([
      ['z', []],
      ['a', ['z']],
    ]);
  });

  test('every missing prerequisite is named, with the nearest that is there', () => {
    class Expecting extends Release {
      readonly declared = this.declare({ expects: ['cilium'] });
    }
    const cluster = newCluster({ provides: ['certmanager'] });
    new Release(cluster, 'a', { requires: ['cert-manager'] });
    new Expecting(cluster, 'b');
    expect(() => waits(cluster)).toThrow(
      /prod\/a: requires cert-manager.*"certmanager".*"provides".\n.*prod\/b: requires cilium/,
    );
  });

  test('delivery by Flux provides flux', () => {
    const cluster = newCluster({ delivery: FLUX });
    new Release(cluster, 'a', { requires: ['flux'] });
    expect(waits(cluster)).toEqual({ a: [] });
  });

  test('two CNIs are one problem that names both', () => {
    const cluster = newCluster();
    new Release(cluster, 'one', CNI);
    expect(waits(cluster)).toEqual({ one: [] });
    new Release(cluster, 'two', CNI);
    expect(() => waits(cluster)).toThrow(
      /^prod\/one: conflicts with cni, which prod\/two provides. Remove one or two.$/,
    );
  });

  test.each([
    [{ provides: ['cni'] }, /conflicts with cni, which the cluster's "provides" lists/],
    [{ distribution: 'hosted' as const }, /conflicts with cni, which the distribution "hosted" brings/],
  ])('a CNI clashes with the network of %j', (props, message) => {
    const cluster = newCluster(props);
    new Release(cluster, 'one', CNI);
    expect(() => waits(cluster)).toThrow(message);
  });

  test('a cycle is told link by link', () => {
    const cluster = newCluster();
    const a = new Release(cluster, 'a', { provides: ['store'] });
    const b = new Release(cluster, 'b');
    const c = new Release(cluster, 'c', { requires: ['store'] });
    namespaceObject(c, { name: 'shared' });
    settings(b, 'b', 'shared');
    a.dependsOn(b);
    expect(() => waits(cluster)).toThrow(
      'a for b (it depends on it), b for c (it uses the namespace shared), c for a (it requires store). Remove one link',
    );
  });

  test("plain Charts join, with cdk8s's dependencies between charts, objects and groups", () => {
    const cluster = newCluster();
    const [a, b, c] = ['a', 'b', 'c'].map((id) => new Chart(cluster, id));
    const group = new Construct(cluster, 'group');
    ['x', 'y'].forEach((id) => new Chart(group, id));
    a.addDependency(b);
    settings(b, 'b').addDependency(settings(c, 'c'));
    c.addDependency(group);
    expect(waits(cluster)).toEqual({ 'group-x': [], 'group-y': [], c: ['group-x', 'group-y'], b: ['c'], a: ['b'] });
  });

  test('a dependency on another cluster is refused', () => {
    const app = new App();
    const [prod, test] = ['prod', 'test'].map((id) => new Cluster(app, id));
    new Release(prod, 'a').dependsOn(new Release(test, 'b'));
    expect(() => waits(prod)).toThrow('prod/a: depends on test/b, which is not in the cluster prod');
  });

  test('a step of an upgrade follows its parent, and another nested release need not', () => {
    const cluster = newCluster();
    const parent = new Release(cluster, 'z');
    new Release(parent, 'step', { name: 'step', hook: { phase: 'post-upgrade' } });
    new Release(parent, 'other');
    expect(waits(cluster)).toEqual({ z: [], 'z-other': [], step: ['z'] });
  });

  test('steps go before or after their release, by weight, and an early one has its prerequisites', () => {
    const cluster = newCluster();
    new Release(cluster, 'base', { provides: ['base'] });
    const app = new Release(cluster, 'app', { requires: ['base'] });
    new Release(app, 'a', { hook: { phase: 'pre-upgrade', weight: 5 } });
    new Release(app, 'b', { hook: { phase: 'pre-upgrade', weight: -5 } });
    new Release(app, 'c', { hook: { phase: 'post-upgrade' } });
    expect(Object.entries(waits(cluster))).toEqual([
      ['base', []],
      ['app-b', ['base']],
      ['app-a', ['app-b', 'base']],
      ['app', ['app-a', 'app-b', 'base']],
      ['app-c', ['app']],
    ]);
  });

  test('a chain of 10,000 is ordered, and closing it gives a short error', () => {
    const cluster = newCluster();
    const chain = Array.from({ length: 10_000 }, (_, index) => new Release(cluster, `r${index}`));
    chain.slice(1).forEach((next, index) => chain[index].dependsOn(next));
    const { releases } = orderReleases(walk(cluster).cluster).cluster;
    expect(releases.map(({ name }) => name)).toEqual(chain.map(({ node }) => node.id).reverse());
    expect(releases.at(-1)!.wave).toBe(9999);
    chain.at(-1)!.dependsOn(chain[0]);
    expect(() => planCluster(cluster)).toThrow(/^.{0,700}and 9988 more/);
  });

  test('any graph is sorted, or else its cycles are real', () => {
    const graphs = fc.array(fc.array(fc.nat(7), { maxLength: 2 }), { minLength: 8, maxLength: 8 });
    const holds = (edges: number[][]) => {
      const { order, cycles } = sortTopologically(edges.keys(), (node) => edges[node]);
      const sorted = edges.every((firsts, node) => firsts.every((first) => order.indexOf(first) < order.indexOf(node)));
      expect(sorted).toBe(cycles.length === 0);
      for (const cycle of cycles)
        cycle.forEach((node, at) => expect(edges[node]).toContain(cycle[(at + 1) % cycle.length]));
    };
    fc.assert(fc.property(graphs, holds), { seed: 1, numRuns: 500 });
    fc.assert(
      fc.property(
        graphs.map((edges) => edges.map((firsts, node) => firsts.filter((first) => first > node))),
        holds,
      ),
      { seed: 1 },
    );
  });
});

describe('what follows from the objects', () => {
  test('a custom object follows its CRD, or else the provider of its group', () => {
    const cluster = newCluster();
    widget(new Release(cluster, 'a'));
    widgetCrd(new Release(cluster, 'crds'));
    const metadata = { name: 'one', namespace: 'default' };
    custom(new Release(cluster, 'b'), { apiVersion: 'cert-manager.io/v1', kind: 'Issuer' }, metadata, {});
    custom(new Release(cluster, 'c'), { apiVersion: 'example.net/v1', kind: 'Gadget' }, metadata, {});
    new Release(cluster, 'unseen', { provides: ['cert-manager', 'example.net'] });
    expect(waits(cluster)).toMatchObject({ a: ['crds'], b: ['unseen'], c: ['unseen'] });
  });

  test('pods follow the CNI unless they are on the host network, and the CNI leads the order', () => {
    const cluster = newCluster();
    pods(new Release(cluster, 'a'), 'a');
    pods(new Release(cluster, 'b'), 'b', 'default', { hostNetwork: true });
    pods(new Release(cluster, 'net', CNI), 'pinger', 'net');
    expect(Object.entries(waits(cluster))).toEqual([
      ['namespaces', []],
      ['net', ['namespaces']],
      ['b', []],
      ['a', ['net']],
    ]);
  });

  test('pods that the CNI waits for get a warning', () => {
    const cluster = newCluster();
    const early = new Release(cluster, 'early');
    pods(early, 'a');
    new Release(cluster, 'net', CNI).dependsOn(early);
    expect(planCluster(cluster).warnings.map(({ message }) => message)).toContainEqual(
      expect.stringContaining('Deployment default/a needs the pod network, but net waits for early'),
    );
  });

  test('HelmReleases follow their dependsOn and the CNI, but for those that the CNI needs', () => {
    const cluster = newCluster({ provides: ['flux'] });
    const type = { apiVersion: 'helm.toolkit.fluxcd.io/v2', kind: 'HelmRelease' };
    const required = { interval: '10m', chartRef: { kind: 'OCIRepository', name: 'a' } };
    const chart = (name: string, spec: object, props = {}) =>
      custom(new Release(cluster, name, props), type, { name, namespace: 'default' }, { ...required, ...spec });
    chart('apps', {});
    chart('net', { dependsOn: [{ name: 'proxy' }] }, CNI);
    chart('proxy', {});
    expect(waits(cluster)).toEqual({ proxy: [], net: ['proxy'], apps: ['net'] });
  });

  test.each([
    ['its resource', { resources: ['configmaps'] }, {}, true],
    ['any resource', { resources: ['*'] }, {}, true],
    ["a workload's pods", { resources: ['pods'] }, {}, true],
    ['another resource', { resources: ['secrets', 'pods/eviction'] }, {}, false],
    ['another group', { apiGroups: ['example.org'], resources: ['*'] }, {}, false],
    ['deletions only', { resources: ['*'], operations: ['DELETE'] }, {}, false],
    ['other labels', { resources: ['*'] }, { objectSelector: { matchLabels: { app: 'b' } } }, false],
    [
      'its namespace',
      { resources: ['*'] },
      { namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'default' } } },
      true,
    ],
    [
      'other namespaces',
      { resources: ['*'] },
      { namespaceSelector: { matchExpressions: [{ key: 'team', operator: 'Exists' }] } },
      false,
    ],
  ])('a release and a webhook on %s', (_, rule, fields, guarded) => {
    const cluster = newCluster();
    const a = new Release(cluster, 'a');
    settings(a, 'a');
    pods(a, 'a');
    guard(cluster, rule, fields);
    expect(waits(cluster).a).toEqual(guarded ? ['guard'] : []);
  });

  test("a webhook's server comes before its configuration", () => {
    const cluster = newCluster();
    settings(new Release(cluster, 'a'), 'a');
    webhook(new Release(cluster, 'rules'), { resources: ['configmaps'] });
    webhookServer(new Release(cluster, 'server'));
    expect(waits(cluster)).toEqual({ server: [], rules: ['server'], a: ['rules', 'server'] });
  });

  test('a webhook on everything does not hold back what it needs itself', () => {
    const cluster = newCluster();
    pods(new Release(cluster, 'net', CNI), 'pinger');
    guard(cluster, { resources: ['*'] });
    expect(waits(cluster)).toEqual({ net: [], guard: ['net'] });
  });
});

describe('within a release', () => {
  const stagesOf = (cluster: Cluster) =>
    Object.fromEntries(
      planCluster(cluster)
        .releases.at(-1)!
        .stages.map(({ name, objects }) => [name, objects.map(({ json }) => json.kind)]),
    );

  test('a Namespace comes before its ConfigMap, and a webhook after its server', () => {
    const cluster = newCluster();
    const release = guard(cluster, { resources: ['secrets'] });
    settings(release, 'a', 'own');
    namespaceObject(release, { name: 'own' });
    expect(stagesOf(cluster)).toEqual({
      main: ['Namespace', 'Service', 'ConfigMap', 'Deployment', 'ValidatingWebhookConfiguration'],
    });
  });

  test('a CRD is a stage before its objects', () => {
    const cluster = newCluster();
    const release = new Release(cluster, 'a');
    widget(release);
    widgetCrd(release);
    expect(stagesOf(cluster)).toEqual({ definitions: ['CustomResourceDefinition'], main: ['Widget'] });
  });

  test('what its own webhook guards comes last, but for what the server may need', () => {
    const cluster = newCluster();
    const release = guard(cluster, { resources: ['*'] });
    widget(release, 'kube-system');
    widgetCrd(release);
    settings(release, 'elsewhere');
    expect(stagesOf(cluster)).toEqual({
      definitions: ['CustomResourceDefinition'],
      main: ['Service', 'Deployment', 'ValidatingWebhookConfiguration'],
      guarded: ['ConfigMap', 'Widget'],
    });
  });

  test('the kinds of an aggregated API wait for its server', () => {
    const cluster = newCluster();
    const release = new Release(cluster, 'api');
    widget(release);
    const spec = { group: 'example.org', version: 'v1', groupPriorityMinimum: 1, versionPriority: 1 };
    new Manifest(release, {
      apiVersion: 'apiregistration.k8s.io/v1',
      kind: 'APIService',
      metadata: { name: 'v1.example.org' },
      spec,
    });
    expect(stagesOf(cluster)).toEqual({ main: ['APIService'], guarded: ['Widget'] });
  });

  test('addDependency orders objects, and a cycle of them is refused', () => {
    const cluster = newCluster();
    const chart = new Chart(cluster, 'a');
    const [first, second] = [pods(chart, 'a'), settings(chart, 'a')];
    second.addDependency(first);
    expect(stagesOf(cluster)).toEqual({ main: ['Deployment', 'ConfigMap'] });
    first.addDependency(second);
    expect(() => stagesOf(cluster)).toThrow('prod/a: has objects that depend on each other');
  });
});

test.each([
  [undefined, 2],
  [[{ key: 'node.kubernetes.io/not-ready', operator: 'Exists', effect: 'NoExecute' }], 2],
  [[{ key: 'node.kubernetes.io/not-ready', operator: 'Exists' }], 0],
  [[{ operator: 'Exists', effect: 'NoSchedule' }], 0],
])('with the tolerations %j, %i workloads up to the CNI are kept off new nodes', (tolerations, count) => {
  const cluster = newCluster();
  const pod = { hostNetwork: true, tolerations };
  const before = new Release(cluster, 'before');
  pods(before, 'store', 'kube-system', pod);
  const cni = new Release(cluster, 'cni', CNI).dependsOn(before);
  const agent = { selector: { app: 'agent' }, pod: { containers, ...pod } };
  daemonSet(cni, { name: 'agent', namespace: 'kube-system' }, agent);
  pods(new Release(cluster, 'later'), 'web', 'kube-system', pod);
  expect(planCluster(cluster).warnings.filter(({ message }) => message.includes('not-ready'))).toHaveLength(count);
});
