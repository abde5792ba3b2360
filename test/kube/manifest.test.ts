import { Chart, JsonPatch, Lazy, Testing } from 'cdk8s';
import { configMap } from '../../lib/kube/kinds';
import { clusterRole } from '../../lib/kube/rbac';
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
