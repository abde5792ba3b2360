import { statedRules } from '../../lib/review/access/rules';
import { Allowance } from '../../lib/review/diff/grants';
import { diff, object, risk } from './support';

describe('permissions', () => {
  const RBAC = 'rbac.authorization.k8s.io/v1';
  const rule = (verbs: string, resources: string, more = {}) => ({
    apiGroups: [''],
    verbs: verbs.split(' '),
    resources: resources.split(' '),
    ...more,
  });
  const role = (rules: object[], name = 'r', metadata = {}) => object(RBAC, 'ClusterRole', name, { rules }, metadata);
  const binding = (name: string, ...groups: string[]) =>
    object(RBAC, 'RoleBinding', `to-${name}`, {
      roleRef: { kind: 'ClusterRole', name },
      subjects: groups.map((group) => ({ kind: 'Group', name: group })),
    });
  const changes = (...sides: Parameters<typeof diff>) => [
    ...risk('permission-lost', ...sides),
    ...risk('permission-gained', ...sides),
  ];

  test.each([
    [
      rule('get delete', 'pods resourcequotas'),
      rule('get', 'pods resourcequotas'),
      'loses delete on pods, resourcequotas',
    ],
    [rule('get', 'pods'), rule('get', '*'), 'gains get on *'],
    [rule('*', 'pods'), rule('get list', 'pods'), 'loses every verb but get, list on pods'],
    [rule('get', 'secrets', { resourceNames: ['a'] }), rule('get', 'secrets'), 'gains get on secrets'],
    [rule('get', 'pods/scale'), rule('get', '*/scale'), 'gains get on */scale'],
    [{ verbs: ['get'], nonResourceURLs: ['/a/*'] }, { verbs: ['get'], nonResourceURLs: ['/a/b'] }, 'loses get on /a/*'],
  ])('%j to %j', (before, after, phrase) => {
    expect(changes(role([before]), role([after]))).toEqual([`ClusterRole r: ${phrase}`]);
  });

  test('follow bindings', () => {
    const reader = role([rule('get', 'pods')]);
    expect(
      changes(
        [reader, binding('r', 'a')],
        [reader, binding('r', 'b'), binding('view', 'b'), binding('cluster-admin', 'c')],
      ),
    ).toEqual([
      'RoleBinding ns/to-r: Group a loses get on pods',
      'RoleBinding ns/to-cluster-admin: Group c gains every verb on *.*, *',
      'RoleBinding ns/to-r: Group b gains get on pods',
      'RoleBinding ns/to-view: Group b gains the ClusterRole view, whose rules are not in the manifests',
    ]);
    expect(changes([reader, binding('r', 'a')], binding('r', 'a'))).toEqual([
      'RoleBinding ns/to-r: Group a loses get on pods',
    ]);
  });

  test('are looked up among the rules about the same thing, however many others there are', () => {
    const rules = Array.from({ length: 500 }, (_, index) =>
      rule('get', 'a b', { apiGroups: [`g${index}.example.org`] }),
    );
    const allowance = new Allowance(statedRules(role(rules)));
    expect(allowance.rulesAbout({ verb: 'get', group: 'g7.example.org', resource: 'a' })).toHaveLength(1);
  });

  test('stay when a role is renamed', () => {
    const side = (name: string) => [role([rule('get', 'pods')], name), binding(name, 'a')];
    expect(changes(side('old'), side('new'))).toEqual([]);
  });

  test('follow aggregation', () => {
    const labels = { to: 'all' };
    const all = object(RBAC, 'ClusterRole', 'all', {
      aggregationRule: { clusterRoleSelectors: [{ matchLabels: labels }] },
    });
    expect(changes(all, [all, role([rule('get', 'secrets')], 'part', { labels })])).toEqual([
      'ClusterRole all: gains get on secrets',
    ]);
  });
});
