import { Authorizer, impersonate, ruleCovers } from '../../lib/review/access';

const apiVersion = 'rbac.authorization.k8s.io/v1';
const rule = (resources: string[], more = {}) => ({ apiGroups: [''], resources, verbs: ['get'], ...more });
const get = (resource: string, more = {}) => ({ verb: 'get', group: '', resource, ...more });
const object = (kind: string, name: string, fields: object, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  ...fields,
});
const bind = (namespace: string | undefined, kind: string, name: string, subject: object) =>
  object(
    namespace ? 'RoleBinding' : 'ClusterRoleBinding',
    name,
    { roleRef: { kind, name }, subjects: [subject] },
    { namespace },
  );
const devs = { kind: 'Group', name: 'devs' };
const dev = impersonate(undefined, ['devs']);

test.each([
  [rule(['pods']), get('pods'), true],
  [rule(['pods']), get('pods/log'), false],
  [rule(['pods']), get('*'), false],
  [rule(['pods']), get('pods', { group: 'apps' }), false],
  [rule(['pods']), get('pods', { verb: 'list' }), false],
  [rule(['*']), get('pods/log'), true],
  [rule(['*/log']), get('pods/log'), true],
  [rule(['*/log']), get('pods'), false],
  [rule(['pods/*']), get('pods/log'), false],
  [rule(['pods'], { resourceNames: ['a'] }), get('pods', { name: 'a' }), true],
  [rule(['pods'], { resourceNames: ['a'] }), get('pods'), false],
  [rule(['pods'], { resourceNames: ['*'] }), get('pods', { name: 'a' }), false],
  [rule(['*']), { verb: 'get', url: '/metrics' }, false],
  [{ verbs: ['*'], nonResourceURLs: ['/logs/*'] }, { verb: 'get', url: '/logs/a' }, true],
  [{ verbs: ['*'], nonResourceURLs: ['/logs/*'] }, { verb: 'get', url: '/logs' }, false],
])('%j covers %j: %s', (policy, request, covered) => {
  expect(ruleCovers(policy, request)).toBe(covered);
});

test('a RoleBinding grants in its namespace only, and never a URL', () => {
  const rules = [rule(['secrets']), rule(['pods']), { verbs: ['get'], nonResourceURLs: ['*'] }];
  const access = new Authorizer([object('ClusterRole', 'reader', { rules }), bind('a', 'ClusterRole', 'reader', devs)]);
  expect(access.permit(dev, get('pods', { namespace: 'a' }))).toMatchObject({ index: 1, holder: devs });
  expect(access.permit(dev, get('pods', { namespace: 'b' }))).toBeUndefined();
  expect(access.permit(dev, get('pods'))).toBeUndefined();
  expect(access.permit(dev, { verb: 'get', url: '/metrics' })).toBeUndefined();
  expect(access.permit(impersonate('devs'), get('pods', { namespace: 'a' }))).toBeUndefined();
});

test("a service account without a namespace is in the binding's, and has its groups", () => {
  const access = new Authorizer([
    bind('a', 'ClusterRole', 'cluster-admin', { kind: 'ServiceAccount', name: 'ci' }),
    bind('b', 'ClusterRole', 'cluster-admin', { kind: 'Group', name: 'system:serviceaccounts:c' }),
  ]);
  const can = (account: string, namespace: string) =>
    access.permit(impersonate(`system:serviceaccount:${account}`), get('pods', { namespace })) !== undefined;
  expect([can('a:ci', 'a'), can('b:ci', 'a'), can('c:any', 'b'), can('a:ci', 'b')]).toEqual([true, false, true, false]);
});

test('aggregation replaces own rules, nests and survives a cycle', () => {
  const gathers = (selector: object) => ({
    aggregationRule: { clusterRoleSelectors: [selector] },
    rules: [rule(['own'])],
  });
  const top = object('ClusterRole', 'top', gathers({ matchLabels: { to: 'top' } }), { labels: { to: 'middle' } });
  const matchExpressions = [{ key: 'to', operator: 'In', values: ['middle'] }];
  const access = new Authorizer([
    top,
    object('ClusterRole', 'middle', gathers({ matchExpressions }), { labels: { to: 'top' } }),
    object('ClusterRole', 'leaf', { rules: [rule(['pods'])] }, { labels: { to: 'middle' } }),
    object('ClusterRole', 'other', { rules: [rule(['nodes'])] }),
  ]);
  expect(access.rulesOf(top).map(({ source, rule }) => [source.metadata.name, rule.resources])).toEqual([
    ['leaf', ['pods']],
  ]);
});

test('an aggregated role that gathers nothing keeps its own rules', () => {
  const aggregationRule = { clusterRoleSelectors: [{ matchLabels: { to: 'nobody' } }] };
  const lonely = object('ClusterRole', 'lonely', { aggregationRule, rules: [rule(['pods'])] });
  expect(new Authorizer([lonely]).rulesOf(lonely)).toMatchObject([{ source: lonely, index: 0 }]);
});

test('malformed objects and missing roles grant nothing', () => {
  const access = new Authorizer([
    object('ClusterRole', 'odd', { rules: [null, { verbs: '*', apiGroups: '*', resources: '*' }] }),
    object('ClusterRoleBinding', 'empty', { subjects: 'all' }),
    bind(undefined, 'ClusterRole', 'odd', devs),
    bind(undefined, 'Role', 'cluster-admin', devs),
    bind('a', 'ClusterRole', 'view', devs),
  ]);
  expect(access.permit(dev, get('pods', { namespace: 'a' }))).toBeUndefined();
  expect(access.bindings.filter((binding) => !access.roleOf(binding))).toHaveLength(3);
});
