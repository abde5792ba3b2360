import { Chart } from 'cdk8s';
import { HelmChart, Release, type Cluster } from '../../lib';
import { configMap, custom, namespaceObject } from '../../lib/kube/kinds';
import { ENFORCE_LABEL } from '../../lib/kube/pod-security';
import { objectsIn } from '../../lib/synth/model';
import { planCluster } from '../../lib/synth/pipeline';
import { FLUX, newCluster, pods, waits } from './support';

/** The Namespaces of the output, each with its Pod Security level. */
function levels(cluster: Cluster) {
  const namespaces = objectsIn(planCluster(cluster).releases).filter(({ kind }) => kind === 'Namespace');
  return namespaces.map(({ metadata }) => [metadata.name, metadata.labels?.[ENFORCE_LABEL]]);
}

test('a namespace that two releases use is added once, and neither waits for the other', () => {
  const cluster = newCluster();
  for (const id of ['a', 'b']) pods(new Release(cluster, id), id, 'shared');
  expect(levels(cluster)).toEqual([['shared', undefined]]);
  expect(waits(cluster)).toEqual({ namespaces: [], a: ['namespaces'], b: ['namespaces'] });
  expect(cluster.node.children).toHaveLength(2);
});

test("built-in and existing namespaces are not added, nor the tool's own", () => {
  const cluster = newCluster({ existingNamespaces: ['ours'], delivery: FLUX });
  const release = new Release(cluster, 'a');
  for (const namespace of ['kube-system', 'default', 'ours', 'flux-system']) pods(release, 'a', namespace);
  expect(waits(cluster)).toEqual({ a: [] });
});

test("a release's own Namespace makes it the owner, and is never opened up", () => {
  const cluster = newCluster();
  pods(new Release(cluster, 'a'), 'a', 'own', { hostPID: true });
  namespaceObject(new Release(cluster, 'owner'), { name: 'own' });
  expect(waits(cluster)).toEqual({ owner: [], a: ['owner'] });
  expect(levels(cluster)).toEqual([['own', undefined]]);
});

test('two owners are an error that names both', () => {
  const cluster = newCluster();
  for (const id of ['a', 'b']) namespaceObject(new Release(cluster, id), { name: 'own' });
  expect(() => waits(cluster)).toThrow(/prod\/b.*prod\/a/);
});

test('an added namespace allows privileged pods only where they are', () => {
  const cluster = newCluster({ delivery: FLUX });
  const release = new Release(cluster, 'a');
  pods(release, 'a', 'plain');
  pods(release, 'a', 'host', { hostNetwork: true });
  new HelmChart(cluster, 'chart', {
    repository: 'https://charts.example.org',
    chart: 'a',
    version: '1',
    namespace: 'unseen',
    privileged: true,
  });
  expect(levels(cluster)).toEqual([
    ['host', 'privileged'],
    ['plain', undefined],
    ['unseen', 'privileged'],
  ]);
});

test("the user's own release of that name takes the added ones", () => {
  const cluster = newCluster();
  namespaceObject(new Chart(cluster, 'namespaces'), { name: 'own' });
  pods(new Release(cluster, 'a'), 'a', 'added');
  expect(levels(cluster).map(([name]) => name)).toEqual(['added', 'own']);
  expect(waits(cluster)).toEqual({ namespaces: [], a: ['namespaces'] });
});

test('a namespace that a Helm chart makes is left to it, and its users wait', () => {
  const cluster = newCluster({ delivery: FLUX });
  const chart = { repository: 'https://charts.example.org', chart: 'a', version: '1', namespace: 'default' };
  new HelmChart(cluster, 'chart', { ...chart, createsNamespaces: ['by-chart'] });
  const type = { apiVersion: 'helm.toolkit.fluxcd.io/v2', kind: 'HelmRelease' };
  const chartRef = { kind: 'OCIRepository', name: 'a' };
  const spec = { interval: '10m', chartRef, targetNamespace: 'by-flux', install: { createNamespace: true } };
  custom(new Release(cluster, 'raw'), type, { name: 'raw', namespace: 'default' }, spec);
  for (const namespace of ['by-chart', 'by-flux'])
    configMap(new Release(cluster, `in-${namespace}`), { name: 'a', namespace }, {});
  expect(waits(cluster)).toEqual({ chart: [], raw: [], 'in-by-chart': ['chart'], 'in-by-flux': ['raw'] });
});

test('an added namespace has the labels that its users ask for', () => {
  const cluster = newCluster();
  new Release(cluster, 'a').declare({ namespaces: [{ name: 'shared', labels: { exempt: 'true' } }] });
  pods(new Release(cluster, 'b'), 'b', 'shared', { hostNetwork: true });
  expect(objectsIn(planCluster(cluster).releases)[0].metadata.labels).toEqual({
    exempt: 'true',
    [ENFORCE_LABEL]: 'privileged',
  });
});

test('a Cozystack that is installed by other means brings Flux and its own namespaces', () => {
  const cluster = newCluster({ provides: ['cozystack'] });
  pods(new Release(cluster, 'a', { requires: ['flux'] }), 'a', 'cozy-public');
  expect(waits(cluster)).toEqual({ a: [] });
});
