import { ApiObject, App, Chart, JsonPatch } from 'cdk8s';
import {
  addRule,
  checkObjects,
  Cluster,
  EtcdOperator,
  Manifest,
  Release,
  suppressRule,
  YamlFiles,
  type Rule,
} from '../../lib';
import type { KubeObject } from '../../lib/kube/object';
import { planCluster } from '../../lib/synth/pipeline';
import { uncheckedIn } from '../../lib/synth/findings';
import { toYamlStream } from '../../lib/yaml/write';
import { tempFolder, writeFiles } from '../support/cli';
import { CIPHERTEXT, configMap, crd, encrypted, helmRelease, object, shout, workload } from './fixtures';

const newCluster = (props = {}) => new Cluster(new App(), 'prod', props);
const warningsOf = (cluster: Cluster) =>
  planCluster(cluster).warnings.map(({ where, message }) => `${where}: ${message}`);

function release(cluster: Cluster, id: string, ...objects: KubeObject[]) {
  const scope = new Release(cluster, id);
  objects.forEach((json) => new Manifest(scope, json));
  return scope;
}

const teamLabel: Rule = {
  id: 'team-label',
  severity: 'warning',
  reason: 'Costs are billed by team.',
  mend: 'Add the label.',
  check: ({ ofKind }) => ofKind('ConfigMap').map((found) => ({ object: found, message: 'has no team.' })),
};

test('checks see patches, and list every error with its construct', () => {
  const cluster = newCluster({ provides: ['cert-manager', 'vertical-pod-autoscaler'] });
  const operator = new EtcdOperator(cluster, 'etcd-operator');
  expect(warningsOf(cluster)).toEqual([]);
  operator
    .object('Deployment', 'etcd-operator-controller-manager')
    .addJsonPatch(JsonPatch.add('/spec/replica', 2), JsonPatch.add('/spec/paused', 'no'));
  expect(() => planCluster(cluster)).toThrow(/2 problems:\n {2}prod\/etcd-operator: .*"replicas".*\n.*paused/);
});

test("the schema is that of the cluster's version, or of the nearest", () => {
  const pod = [workload({ securityContext: { appArmorProfile: { type: 'RuntimeDefault' } } })];
  const mends = (kubeVersion: string) => checkObjects(pod, { kubeVersion }).map(({ mend }) => mend);
  for (const old of ['1.24', 'v1.29.4+k3s1']) expect(mends(old)).toEqual([expect.stringContaining('1.30')]);
  for (const recent of ['1.30', '1.40']) expect(mends(recent)).toEqual([]);

  const cluster = newCluster({ version: '1.29' });
  release(cluster, 'web', ...pod);
  expect(() => planCluster(cluster)).toThrow('appArmorProfile');
});

test('a typo is an error on a cluster that is newer than our schemas too', () => {
  const objects = [
    workload(
      { env: [{ name: 'A', valueFrom: { vaultKeyRef: {} } }] },
      { tolerations: [{ key: 'a', operator: 'Gt', value: '1' }] },
    ),
    object('scheduling.k8s.io/v1', 'Workload', 'a'),
  ];
  const severities = (kubeVersion: string, given = objects) =>
    checkObjects(given, { kubeVersion }).map(({ severity }) => severity);
  expect(severities('1.34')).toEqual(Array(4).fill('error'));
  expect(severities('v1.99.1')).toEqual(severities('1.36'));
  expect(checkObjects(objects, { kubeVersion: '1.99' })[0].mend).toContain('/openapi/v2');
  expect(severities('1.35', [workload({ tty: 'yes' }), crd({}), shout({ any: 1 })])).toEqual(['error', 'error']);
});

test('an encrypted object is checked as far as it can be read', () => {
  const secret = (fields: object) => encrypted(object('v1', 'Secret', 'apps/db', fields));
  const pod = encrypted(workload({ image: CIPHERTEXT, ports: [{ containerPort: CIPHERTEXT }] }));
  expect(checkObjects([secret({ data: { password: CIPHERTEXT }, immutable: CIPHERTEXT }), pod])).toEqual([]);
  expect(checkObjects([secret({ stringDate: { a: CIPHERTEXT } })])).toMatchObject([{ rule: 'unknown-field' }]);
  expect(checkObjects([{ ...configMap(), sops: {} }])).toMatchObject([{ path: ['sops'] }]);
});

test("Argo CD's hooks are held back by Argo CD alone", () => {
  const hook = object('v1', 'ConfigMap', 'apps/a', {}, { annotations: { 'argocd.argoproj.io/hook': 'PostDelete' } });
  const warnings = (delivery: object) => warningsOf(release(newCluster({ delivery }), 'web', hook).cluster);
  expect(() => warnings({ tool: 'flux' })).toThrow("suppressRule(construct, 'unrun-hook', '<why>')");
  expect(warnings({ tool: 'argo-cd', repository: 'https://git.example.org/a.git' })).toEqual([]);
});

test('an object with only a prefix for its name is read, and cannot be delivered', () => {
  const text = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {generateName: run-, namespace: apps}\n';
  const cluster = newCluster({ delivery: { tool: 'flux' } });
  new YamlFiles(cluster, 'runs', { path: tempFolder({ 'run.yaml': text }) });
  expect(() => planCluster(cluster)).toThrow(/^\S*run.yaml:3: .*\[generated-name\]$/);
});

describe("a cluster's schemas", () => {
  const file = (field: string) => ({
    'crds/shout.yaml': toYamlStream([crd({ properties: { [field]: { type: 'integer' } } })]),
  });
  const plan = (schemas: string[], provides = ['example.org', 'flux']) =>
    planCluster(release(newCluster({ schemas, provides }), 'web', shout({ size: 1 }), helmRelease('apps/a')).cluster);

  test('are checked against as they are now, and not delivered', () => {
    const folder = tempFolder(file('size'));
    expect(JSON.stringify(plan([folder]).releases)).not.toContain('CustomResourceDefinition');
    expect(plan([folder], ['flux']).warnings).toMatchObject([
      { message: expect.stringContaining('nothing here provides') },
    ]);
    writeFiles(folder, file('sizes'));
    expect(() => plan([folder])).toThrow('Did you mean "sizes"?');
  });

  test('leave the other kinds unchecked', () => {
    expect(uncheckedIn(plan([]))).toEqual(['Shout.example.org']);
    expect(uncheckedIn(plan([tempFolder(file('size'))]))).toEqual([]);
  });

  test('must hold a CRD', () => {
    expect(() => plan([tempFolder()])).toThrow(/prod: schemas: .* holds no CustomResourceDefinition/);
    expect(() => plan(['no-such-folder'])).toThrow('no-such-folder');
  });
});

test('an API that the cluster still serves only draws a warning', () => {
  const objects = [object('batch/v1beta1', 'CronJob', 'a')];
  expect(checkObjects(objects, { kubeVersion: '1.24' })).toMatchObject([{ rule: 'removed-api', severity: 'warning' }]);
});

test("a fault in a StatefulSet's pods is an error only where the API server refuses it", () => {
  const objects = [
    workload({ name: 'Main', volumeMounts: [{ name: 'a', mountPath: '/a' }] }, {}, 'apps/db', 'StatefulSet'),
  ];
  const severities = (kubeVersion: string) => checkObjects(objects, { kubeVersion }).map(({ severity }) => severity);
  expect([severities('1.29'), severities('1.34')]).toEqual([
    ['warning', 'warning'],
    ['error', 'error'],
  ]);
});

test("a mistyped Secret's value is not repeated", () => {
  const findings = checkObjects([object('v1', 'Secret', 'a', { stringData: { pin: 271828 } })]);
  expect(findings.map(({ message }) => message)).toEqual(['must be text, not this number.']);
});

test('a HelmRelease may not take the name of a native release', () => {
  const cluster = newCluster({ provides: ['flux'] });
  release(cluster, 'cozystack', workload({}, {}, 'cozy-system/cozystack'));
  release(cluster, 'elsewhere', helmRelease('other/cozystack'));
  expect(warningsOf(cluster)).toEqual([]);
  release(cluster, 'proxy', helmRelease('cozy-system/cozy-proxy', { releaseName: 'cozystack' }));
  expect(() => planCluster(cluster)).toThrow(/cozy-proxy.*"cozystack" in cozy-system is also prod\/cozystack/);
});

test('what is provided, or made at run time, is known', () => {
  class Keys extends Release {
    issue = () => this.createsAtRuntime({ kind: 'Secret', name: 'tls', namespace: 'apps' });
  }
  const warnings = (known: boolean) => {
    const cluster = newCluster({ provides: known ? ['example.org'] : [] });
    release(cluster, 'web', shout(), workload({ envFrom: [{ secretRef: { name: 'tls' } }] }));
    if (known) new Keys(cluster, 'keys').issue();
    return warningsOf(cluster).map((warning) => /\[([a-z-]+)\]$/.exec(warning)?.[1]);
  };
  expect(warnings(false)).toEqual(['missing-secret', 'unprovided-kind']);
  expect(warnings(true)).toEqual([]);
});

describe('your own rules', () => {
  test('count within their scope, plain charts included', () => {
    const cluster = newCluster();
    release(cluster, 'a', configMap({}, 'apps/a'));
    const chart = new Chart(cluster, 'b');
    new ApiObject(chart, 'map', configMap({}, 'apps/b'));
    addRule(chart, teamLabel);
    expect(warningsOf(cluster)).toEqual(['prod/b/map: ConfigMap apps/b: has no team. Add the label. [team-label]']);
    addRule(cluster.node.root, teamLabel);
    expect(warningsOf(cluster)).toHaveLength(2);
  });

  test('are refused when malformed, or under an id that is taken', () => {
    const cluster = newCluster();
    expect(() => addRule(cluster, { ...teamLabel, reason: ' ' })).toThrow('reason');
    addRule(cluster, { ...teamLabel, id: 'password' });
    expect(() => planCluster(cluster)).toThrow('a second rule "password"');
  });
});

describe('suppression', () => {
  const withdrawn = (id: string) => workload({ image: 'k8s.gcr.io/pause:3.9' }, {}, `apps/${id}`);

  test('covers a construct and no other', () => {
    const cluster = newCluster();
    suppressRule(release(cluster, 'a', withdrawn('a')), 'withdrawn-image', 'The nodes have it already.');
    expect(warningsOf(cluster)).toEqual([]);
    release(cluster, 'b', withdrawn('b'));
    expect(() => planCluster(cluster)).toThrow(/^prod\/b: .*\[withdrawn-image\]$/);
  });

  test('needs a reason and a real rule', () => {
    const cluster = newCluster();
    expect(() => suppressRule(cluster, 'password', '')).toThrow('without a reason');
    suppressRule(cluster, 'pasword', 'It is an example.');
    expect(() => planCluster(cluster)).toThrow('Did you mean "password"?');
  });
});

test('the delivery tool provides its own kinds', () => {
  const cluster = newCluster({ delivery: { tool: 'flux' } });
  release(cluster, 'db', helmRelease('apps/db'));
  expect(warningsOf(cluster)).toEqual([]);
});
