import { Testing } from 'cdk8s';
import { App, checkObjects, Cluster, Tenant } from '../../lib';
import { constant } from '../../lib/kube/constants';
import { deepCopy } from '../../lib/kube/json';
import { allow } from '../../lib/kube/rbac';
import { role } from '../../lib/kit/rbac';
import { toYaml } from '../../lib/yaml/write';

test('a constant is written as its copy is, wherever it stands', () => {
  const [list, map, empty] = [constant([{ a: 'x\ny' }, [1]]), constant({ b: [1], c: {} }), constant({})];
  const document = { list, again: list, inner: { list, map }, items: [map, list, [map], empty], empty };
  expect(toYaml(document)).toBe(toYaml(deepCopy(document)));
});

test('neither an edit nor a change to what toJson gave reaches a constant', () => {
  const rules = constant([allow(['get'], '', 'pods')]);
  const object = role(Testing.chart(), { name: 'a', namespace: 'a' }, rules);
  object.toJson().rules![0].verbs.push('delete');
  object.edit((json) => json.rules![0].verbs.push('list')).edit((json) => json.rules![0].verbs.push('watch'));
  expect(object.toJson().rules![0].verbs).toEqual(['get', 'list', 'watch']);
  expect(rules[0].verbs).toEqual(['get']);
});

test('a fault in a constant is found in each object, and under each schema', () => {
  const [sound, faulty] = [
    constant([{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }]),
    constant([{ verb: 1 }]),
  ];
  const header = (name: string) => ({ apiVersion: 'rbac.authorization.k8s.io/v1', metadata: { name } });
  const findings = checkObjects([
    ...[sound, faulty, faulty].map((rules, index) => ({ ...header(`r${index}`), kind: 'ClusterRole', rules })),
    { ...header('b'), kind: 'ClusterRoleBinding', subjects: sound },
  ]);
  const names = findings.filter(({ rule }) => rule === 'unknown-field').map(({ object }) => object.metadata.name);
  expect([...new Set(names)]).toEqual(['r1', 'r2', 'b']);
});

test("an edit to one tenant's role stays in that tenant", () => {
  const app = new App();
  const cluster = new Cluster(app, 'prod');
  new Tenant(cluster, 'a').levels.view.role.edit(({ rules }) => rules![0].resources!.push('edited'));
  new Tenant(cluster, 'b');
  expect(app.synthYaml().match(/- edited/g)).toHaveLength(1);
});
