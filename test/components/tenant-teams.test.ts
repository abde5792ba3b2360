import { Manifest, Release, Tenant, type Cluster, type TenantProps } from 'cdk8s-groundwork';
import { findObject, matchers, objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { aggregateTo } from '../../lib/review/access/default-roles';
import { allow } from '../../lib/kube/rbac';
import { clusterRole, roleBinding } from '../../lib/kit/rbac';

expect.extend(matchers);
const team = (scope: Cluster | Tenant, name: string, props: TenantProps = {}) =>
  new Tenant(scope, name, { profile: 'kubernetes', ...props });
const policyOf = (tenant: Tenant, name: string) => findObject(tenant, 'NetworkPolicy', name).spec;
const inNamespace = (name: string) => ({ namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': name } } });

test('the namespace is the name unless it is given, and a child has the same profile', () => {
  const search = team(testCluster({ provides: ['cozystack', 'cilium'] }), 'search-api', {
    podSecurity: 'restricted',
    quota: { cpu: 20 },
  });
  const dev = new Tenant(search, 'dev', { namespace: 'search-dev' });
  expect([search.namespace, dev.namespace, dev.group('use')]).toEqual(['search-api', 'search-dev', 'search-dev-use']);
  expect(findObject(dev, 'Namespace', 'search-dev').metadata.labels).toMatchObject({
    'pod-security.kubernetes.io/enforce': 'restricted',
  });
  expect(findObject(search, 'ResourceQuota', 'tenant-quota').spec!.hard).toEqual({
    'limits.cpu': '20',
    'requests.cpu': '20',
  });
  expect(JSON.stringify(objectsOf(search.cluster))).not.toMatch(/cozy/i);
  expect(search.cluster).toHaveNoFindings();
});

test.each<[string, (cluster: Cluster) => unknown, string]>([
  ['one namespace twice', (c) => [team(c, 'a'), team(c, 'b', { namespace: 'a' })], 'share the namespace a with test/a'],
  ["a Cozystack tenant's namespace", (c) => [new Tenant(c, 'a'), team(c, 'tenant-a')], 'share the namespace tenant-a'],
  ['one group twice', (c) => [team(c, 'a'), team(c, 'a-super')], 'share the group a-super-admin'],
  ['a name that is no label', (c) => team(c, 'Search_API'), 'cannot name a tenant'],
  ["one of Kubernetes' namespaces", (c) => team(c, 'a', { namespace: 'kube-system' }), 'keeps for itself'],
  ["a prop of Cozystack's", (c) => team(c, 'a', { modules: { etcd: true } }), "modules: is Cozystack's"],
  [
    'a prop without the profile',
    (c) => new Tenant(c, 'a', { allowFrom: [] }),
    "only for a tenant with profile: 'kubernetes'",
  ],
  ['a mixed family', (c) => team(new Tenant(c, 'a'), 'b'), 'differs from that of the tenant around it'],
  ['a peer that names nothing', (c) => team(c, 'a', { allowTo: [{ ports: [1] }] }), 'names no peer'],
  ['a peer that is no tenant', (c) => team(c, 'a', { allowTo: [{ tenant: new Release(c, 'r') }] }), 'must be a Tenant'],
  [
    'an opening without isolation',
    (c) => team(c, 'a', { isolated: false, allowTo: [{ namespace: 'b' }] }),
    'nothing to open',
  ],
])('%s is refused', (_, build, words) => expect(() => build(testCluster())).toThrow(words));

test('a Cozystack tenant whose ingress Service would start with a digit is refused', () => {
  const cluster = testCluster({ provides: ['cozystack'] });
  expect(() => new Tenant(cluster, '7up', { modules: { ingress: true } })).toThrow('7up-ingress-controller');
  expect(new Tenant(new Tenant(cluster, 'a'), '7up', { modules: { ingress: true } }).namespace).toBe('tenant-a-7up');
});

describe('the isolation', () => {
  test('opens to a namespace, to pods and to a range, on given ports', () => {
    const allowFrom = [{ namespace: 'edge', pods: { app: 'proxy' }, ports: [80] }, { pods: { role: 'probe' } }];
    const a = team(testCluster(), 'a', {
      allowFrom,
      allowTo: [{ cidr: '10.0.0.5', ports: [{ port: 53, protocol: 'UDP' }] }],
    });
    expect(policyOf(a, 'allow-from-peers')).toEqual({
      podSelector: {},
      policyTypes: ['Ingress'],
      ingress: [
        {
          from: [{ ...inNamespace('edge'), podSelector: { matchLabels: { app: 'proxy' } } }],
          ports: [{ protocol: 'TCP', port: 80 }],
        },
        { from: [{ namespaceSelector: {}, podSelector: { matchLabels: { role: 'probe' } } }] },
      ],
    });
    expect(policyOf(a, 'allow-to-peers')!.egress).toEqual([
      { to: [{ ipBlock: { cidr: '10.0.0.5/32' } }], ports: [{ protocol: 'UDP', port: 53 }] },
    ]);
  });

  test('opens both ends between tenants, and does not isolate one that was not', () => {
    const cluster = testCluster();
    const [shop, free] = [team(cluster, 'shop'), team(cluster, 'free', { isolated: false })];
    team(cluster, 'search', { allowFrom: [{ tenant: shop, pods: { app: 'web' }, ports: [8080] }, { tenant: free }] });
    expect(policyOf(shop, 'allow-to-search.0')).toEqual({
      podSelector: { matchLabels: { app: 'web' } },
      policyTypes: ['Egress'],
      egress: [{ to: [inNamespace('search')], ports: [{ protocol: 'TCP', port: 8080 }] }],
    });
    expect(objectsOf(free).filter(({ kind }) => kind === 'NetworkPolicy')).toEqual([]);
  });

  test("keeps private networks, a cloud's metadata and public pod ranges out of the internet", () => {
    const a = team(testCluster({ network: { pods: '198.51.100.0/24' } }), 'a');
    expect(policyOf(a, 'allow-to-internet')!.egress![0].to![0].ipBlock!.except).toEqual(
      expect.arrayContaining(['10.0.0.0/8', '169.254.0.0/16', '198.51.100.0/24']),
    );
  });
});

describe('a way out is a finding', () => {
  const devs = { kind: 'Group', name: 'devs', apiGroup: 'rbac.authorization.k8s.io' };

  test("a binding to Kubernetes' edit, whose rights the test helpers know", () => {
    const a = team(testCluster(), 'a');
    roleBinding(a, { name: 'edit', namespace: 'a' }, { kind: 'ClusterRole', name: 'edit' }, [devs]);
    expect(a).toAllow({ asGroup: 'devs', verb: 'delete', resource: 'networkpolicies', namespace: 'a' });
    expect(a).toHaveFinding('tenant-isolation', { severity: 'error' });
  });

  test('an added rule', () => {
    const rules = [{ apiGroups: ['networking.k8s.io'], resources: ['*'], verbs: ['create'] }];
    expect(team(testCluster(), 'a', { access: { use: { rules } } })).toHaveFinding('tenant-isolation');
  });

  test("an operator's addition to edit", () => {
    const cluster = testCluster();
    team(cluster, 'a');
    clusterRole(new Release(cluster, 'operator'), { name: 'more', labels: aggregateTo('edit') }, [
      allow(['*'], 'cilium.io', '*'),
    ]);
    expect(cluster).toHaveFinding('tenant-isolation');
  });

  test('a powerful service account in the namespace, as which an admin could run a pod', () => {
    const a = team(testCluster(), 'a');
    new Manifest(a, {
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'ClusterRoleBinding',
      metadata: { name: 'ci' },
      roleRef: { apiGroup: devs.apiGroup, kind: 'ClusterRole', name: 'cluster-admin' },
      subjects: [{ kind: 'ServiceAccount', name: 'default', namespace: 'a' }],
    });
    expect(a).toHaveFinding('tenant-escalation');
  });
});
