import { ApiObject, App as StockApp, Chart, Lazy, Names } from 'cdk8s';
import * as kplus from 'cdk8s-plus-28';
import type { Construct } from 'constructs';
import { parseAllDocuments } from 'yaml';
import { addRule, App, Cluster, Kruise, suppressRule } from '../../lib';
import { findingsOf, objectsOf } from '../../lib/testing';

function addShop(scope: Construct) {
  const shop = new Chart(scope, 'a-shop-with-so-long-an-id-that-names-are-cut-short', { namespace: 'default' });
  const web = new kplus.Deployment(shop, 'web', { containers: [{ image: 'example.org/web:1', portNumber: 80 }] });
  web.exposeViaService();
  web.permissions.grantRead(new kplus.ServiceAccount(shop, 'reader'));
  const data = { chart: Names.toDnsLabel(shop), late: Lazy.any({ produce: () => shop.node.tryGetContext('tier') }) };
  new ApiObject(shop, 'settings', { apiVersion: 'v1', kind: 'ConfigMap', data });
}

function withContext<T extends StockApp>(app: T) {
  app.node.setContext('tier', 'gold');
  return app;
}

const objectsIn = (text: string) => new Set(parseAllDocuments(text).map((document) => document.toJS()));

test('in each cluster that keeps names, a chart gives what it gave directly under the App', () => {
  const stock = withContext(new StockApp());
  addShop(stock);
  const app = withContext(new App());
  for (const id of ['Prod', 'stage']) addShop(new Cluster(app, id, { keepNames: true }));
  addShop(new Cluster(app, 'other'));
  const before = objectsIn(stock.synthYaml());
  expect(before.size).toBe(6);
  for (const id of ['Prod', 'prod', 'stage']) expect(objectsIn(app.synthYaml(id))).toEqual(before);
  expect(objectsIn(app.synthYaml('other'))).not.toEqual(before);
});

test("the app's rules and suppressions reach it, and another cluster's do not", () => {
  const app = new App();
  const [prod, stage] = ['prod', 'stage'].map((id) => {
    const cluster = new Cluster(app, id, { keepNames: true });
    return new Kruise(cluster, 'kruise', { image: { tag: 'v1.0.0' } });
  });
  const check = ({ objects }) => [{ object: objects.at(-1), message: 'is last.' }];
  addRule(app, { id: 'last', severity: 'warning', reason: 'A test.', mend: 'None.', check });
  suppressRule(stage!, 'doubtful-setting', 'A test.');
  const rules = (scope) => findingsOf(scope).map(({ rule }) => rule);
  expect([rules(prod), rules(stage)]).toEqual([['doubtful-setting', 'last'], ['last']]);
  suppressRule(app, 'last', 'A test.');
  expect(rules(stage)).toEqual([]);
  expect(objectsOf(prod!).length).toBeGreaterThan(5);
});
