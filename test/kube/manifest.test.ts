import { App, Chart, JsonPatch, Lazy, Testing } from 'cdk8s';
import { configMap } from '../../lib/kube/kinds';
import { Manifest } from '../../lib/kube/manifest';
import { clusterRole } from '../../lib/kit/rbac';
import { daemonSet } from '../../lib/kube/workload';

const settings = (data = {}) => configMap(Testing.chart(), { name: 'settings', namespace: 'a' }, data);

test('fields that the generated cdk8s classes drop are kept', () => {
  const chart = Testing.chart();
  const pod = { hostPID: true, containers: [{ name: 'a', resources: { limits: { cpu: '1' } } }] };
  daemonSet(chart, { name: 'agent' }, { selector: { app: 'agent' }, pod });
  expect(Testing.synth(chart)[0].spec.template).toEqual({ metadata: { labels: { app: 'agent' } }, spec: pod });
});

test("a cluster-scoped object takes no chart's namespace", () => {
  const chart = new Chart(Testing.app(), 'chart', { namespace: 'a' });
  expect(clusterRole(chart, { name: 'reader', namespace: 'a' }, []).toJson().metadata).toEqual({ name: 'reader' });
});

test('constructor and __proto__ are ordinary keys', () => {
  const text = '{"constructor":"a","__proto__":"b"}';
  expect(JSON.stringify(settings(JSON.parse(text)).toJson().data)).toBe(text);
});

test('an edit changes one object, not those that share its input', () => {
  const data = { a: '1' };
  const [edited, other] = [settings(data), settings(data)];
  edited.edit((object) => (object.data!.a = '2'));
  expect([edited.toJson().data, other.toJson().data, data]).toEqual([{ a: '2' }, { a: '1' }, { a: '1' }]);
});

test('patches apply after edits, whichever came first', () => {
  const object = settings();
  object.addJsonPatch(JsonPatch.replace('/data/a~1b', 'patched'));
  object.edit(({ data }) => (data!['a/b'] = 'edited'));
  expect(object.toJson().data).toEqual({ 'a/b': 'patched' });
});

test.each([JsonPatch.replace('/data/missing', 'x'), JsonPatch.remove('/data/missing')])(
  'a patch of a path that is not there fails',
  (patch) => {
    const object = settings();
    object.addJsonPatch(patch);
    expect(() => object.toJson()).toThrow('/data/missing: nothing is there');
  },
);

test("cdk8s's own metadata calls and lazy values work", () => {
  let late = 'early';
  const object = settings({ a: Lazy.any({ produce: () => late }) });
  object.metadata.addLabel('team', 'net');
  late = 'late';
  expect(object.toJson()).toMatchObject({ metadata: { labels: { team: 'net' } }, data: { a: 'late' } });
});

describe('borrowed JSON', () => {
  class Stamped extends Manifest {
    override toJson() {
      return { ...super.toJson(), stamped: true };
    }
  }
  const changed = (change: (object: ReturnType<typeof settings>) => void) => () => {
    const object = settings();
    change(object);
    return object;
  };

  test.each([
    ['an edit', changed((object) => object.edit((json) => (json.data = { b: Lazy.any({ produce: () => 'x' }) })))],
    ['a patch', changed((object) => object.addJsonPatch(JsonPatch.add('/immutable', true)))],
    ['a label', changed(({ metadata }) => metadata.addLabel('a', 'b'))],
    ['an annotation', changed(({ metadata }) => metadata.addAnnotation('a', 'b'))],
    ['a finalizer', changed(({ metadata }) => metadata.addFinalizers('a'))],
    [
      'an owner',
      changed(({ metadata }) => metadata.addOwnerReference({ apiVersion: 'v1', kind: 'A', name: 'a', uid: '1' })),
    ],
    ['other metadata', changed(({ metadata }) => metadata.add('generation', 2))],
    ['a lazy value', () => settings({ a: Lazy.any({ produce: () => 'late' }) })],
    ["a chart's label", () => new Manifest(new Chart(new App(), 'c', { labels: { a: 'b' } }), settings().toJson())],
    ['a subclass', () => new Stamped(new Chart(new App(), 'c'), settings().toJson())],
  ])('shows %s', (_, make) => {
    expect(make()._borrowJson()).toStrictEqual(make().toJson());
    expect(make()._borrowJson()).not.toEqual(settings().toJson());
  });

  test('is no copy if nothing was changed', () => {
    const object = settings();
    expect(object._borrowJson()).toBe(object._borrowJson());
    expect(object._borrowJson()).toStrictEqual(object.toJson());
  });
});
