import { join } from 'node:path';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { ApiObject, Chart, Include, JsonPatch, Yaml } from 'cdk8s';
import { Manifest, Release, Tenant } from '../../lib';
import { planCluster } from '../../lib/synth/pipeline';
import { objectsOf } from '../../lib/testing';
import { newCluster, widgetCrd } from '../delivery/support';
import { tempFolder } from '../support/cli';

function include(text: string) {
  const url = join(tempFolder({ 'in.yaml': text }), 'in.yaml');
  const cluster = newCluster();
  const chart = new Chart(cluster, 'shop', { namespace: 'default', labels: { team: 'shop' } });
  return { url, cluster, included: new Include(chart, 'vendored', { url }) };
}

const CONFIG = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: dates}\ndata:\n';
const WIDGET = 'apiVersion: example.org/v1\nkind: Widget\nmetadata: {name: a}\nspec: ';

describe('what cdk8s includes', () => {
  test('keeps dates and times of day as the text that kubectl would store', () => {
    const data = { day: '2031-07-04', at: '2031-07-04T08:00:00Z', loose: '2031-7-4 8:00:00', time: '18:45' };
    const lines = Object.entries(data).map(([key, value]) => `  ${key}: ${value}\n`);
    const { included, url } = include(
      `{}\n---\n${CONFIG}${lines.join('')}  exact: "2031-07-04T00:00:00.000Z"\n  set: 2031-07-04`,
    );
    included.apiObjects[0]!.addJsonPatch(JsonPatch.replace('/data/set', 'patched'));
    expect(objectsOf(included)[0]!.data).toEqual({ ...data, exact: '2031-07-04T00:00:00.000Z', set: 'patched' });
    expect(Yaml.load(url)[0].data.day).toBe('2031-07-04T00:00:00.000Z');
  });

  test('keeps such keys too', () => {
    const { included } = include(`${CONFIG}  2031-07-04: 2031-07-05\n  18:45: e1\n  9:30: early\n`);
    expect(objectsOf(included)[0]!.data).toEqual({ '2031-07-04': '2031-07-05', '18:45': 'e1', '9:30': 'early' });
  });

  test('is read as it was, though the file has gone since', () => {
    const { included, url } = include(`${CONFIG}  day: 2031-07-04\n`);
    rmSync(url);
    expect(objectsOf(included)[0]!.data).toEqual({ day: '2031-07-04' });
  });

  test('from a URL is downloaded once, and read in the same way', async () => {
    // In a thread of its own, since Include blocks this one.
    const server = new Worker(
      `const { parentPort, workerData } = require('node:worker_threads');
      let count = 0;
      const server = require('node:http').createServer((_, response) => response.end(workerData + ++count));
      server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));`,
      { eval: true, workerData: `${CONFIG}  time: 18:45\n  download: number ` },
    );
    try {
      const url = `http://127.0.0.1:${await once(server, 'message')}/in.yaml`;
      const included = new Include(new Chart(newCluster(), 'shop'), 'remote', { url });
      expect(objectsOf(included)[0]!.data).toEqual({ time: '18:45', download: 'number 1' });
    } finally {
      await server.terminate();
    }
  });

  test('stops at a long number', () => {
    expect(() => planCluster(include(`${WIDGET}{ id: 9007199254740993 }`).cluster)).toThrow(/spec\.id.*YamlFiles/);
  });

  test('keeps a null', () => {
    const { included } = include(`${WIDGET}{ user: null, list: [null, { a: ~ }] }`);
    expect(objectsOf(included)[0]!.spec).toStrictEqual({ user: null, list: [null, { a: null }] });
  });

  test("gives the items of a List, with the chart's namespace and labels", () => {
    const { cluster } = include(`apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: Namespace, metadata: {name: other}}
  - apiVersion: v1
    kind: ConfigMapList
    items: [{metadata: {name: a}, data: {day: 2031-07-04}}, {metadata: {name: b, namespace: other}}]
---
{apiVersion: v1, kind: List, items: null}`);
    const labels = { team: 'shop' };
    expect(planCluster(cluster).releases[0]!.objects.map(({ json }) => json)).toMatchObject([
      { kind: 'Namespace', metadata: expect.not.objectContaining({ namespace: 'default' }) },
      { kind: 'ConfigMap', metadata: { name: 'a', namespace: 'default', labels }, data: { day: '2031-07-04' } },
      { kind: 'ConfigMap', metadata: { name: 'b', namespace: 'other', labels } },
    ]);
  });

  test('refuses an item that is no object', () => {
    expect(() => planCluster(include('{apiVersion: v1, kind: List, items: [3]}').cluster)).toThrow(
      'has an item, 0, that lacks',
    );
  });
});

test("whatever is in a tenant's scope gets its namespace, unless it has one or its kind has none", () => {
  const cluster = newCluster();
  const tenant = new Tenant(cluster, 'acme');
  const object = (name: string, apiVersion = 'v1', kind = 'ConfigMap') => ({ apiVersion, kind, metadata: { name } });
  const elsewhere = new Chart(tenant, 'elsewhere', { namespace: 'other' });
  widgetCrd(new Release(cluster, 'crds'), { scope: 'Cluster' });
  const made = [
    new Manifest(tenant, object('direct')),
    new ApiObject(new Chart(tenant, 'stock'), 'one', object('stock')),
    new Manifest(new Release(tenant, 'inner'), object('issuer', 'cert-manager.io/v1', 'Issuer')),
    new Manifest(elsewhere, object('elsewhere')),
    new Manifest(tenant, object('shared', 'cert-manager.io/v1', 'ClusterIssuer')),
    new Manifest(tenant, object('widget', 'example.org/v1', 'Widget')),
    new Manifest(new Release(cluster, 'outside', { namespace: 'other' }), object('outside')),
  ];
  const { namespace } = tenant;
  expect(made.map((one) => objectsOf(one)[0]!.metadata.namespace)).toEqual([
    namespace,
    namespace,
    namespace,
    'other',
    undefined,
    undefined,
    undefined,
  ]);
});
