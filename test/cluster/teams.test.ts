import { Release, Tenant, type KubeObject } from 'cdk8s-groundwork';
import { objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { impersonate, type Identity } from '../../lib/review/access';
import { aggregateTo, defaultRoles } from '../../lib/review/access/default-roles';
import { statedRules } from '../../lib/review/access/rules';
import { identityOf } from '../../lib/kube/object';
import { Version } from '../../lib/kube/version';
import { allow, RBAC_GROUP } from '../../lib/kube/rbac';
import { clusterRole } from '../../lib/kit/rbac';
import { applyObjects, serverAllows } from './support/access';
import { aggregate } from './support/aggregation';
import { KUBE_VERSION } from './support/binaries';
import { useApiServer } from './support/server';

const server = useApiServer();

const cluster = testCluster({ controlPlane: ['192.0.2.1'] });
const company = new Tenant(cluster, 'company', { profile: 'kubernetes' });
const rival = new Tenant(company, 'rival');
const search = new Tenant(company, 'search-api', {
  namespace: 'search',
  quota: { cpu: 20, memory: '64Gi' },
  allowFrom: [{ tenant: rival, ports: [80, { port: 'http' }, { port: 1, endPort: 9, protocol: 'UDP' }] }],
  allowTo: [{ cidr: '2001:db8::/32' }],
});
const operator = new Release(cluster, 'operator');
for (const [role, verb] of Object.entries({ view: 'get', edit: 'create', admin: 'delete' })) {
  clusterRole(operator, { name: `widgets-${role}`, labels: aggregateTo(role) }, [
    allow([verb], 'example.org', 'widgets'),
  ]);
}

const HOLDERS = ['view', 'use', 'admin', 'super-admin'] as const;
const WRITE = 'create update patch delete';

/** Each right, by the lowest level that has it: verbs, API group and resources. */
const RIGHTS = [
  ['view', 'get list watch', '', 'pods pods/log configmaps services events resourcequotas'],
  ['view', 'get', 'example.org', 'widgets'],
  ['use', 'get create', '', 'pods/exec pods/portforward'],
  ['use', 'delete', '', 'pods'],
  ['admin', `get list ${WRITE}`, '', 'secrets'],
  ['admin', WRITE, 'apps', 'deployments statefulsets'],
  ['admin', 'create', 'example.org', 'widgets'],
  ['super-admin', WRITE, RBAC_GROUP, 'roles rolebindings'],
  ['super-admin', 'delete', 'example.org', 'widgets'],
  ['nobody', `${WRITE} deletecollection`, '', 'resourcequotas resourcequotas/status limitranges namespaces endpoints'],
  ['nobody', WRITE, 'networking.k8s.io', 'networkpolicies'],
  ['nobody', WRITE, 'cilium.io', 'ciliumnetworkpolicies'],
  ['nobody', 'bind escalate', RBAC_GROUP, 'roles clusterroles'],
  ['nobody', 'impersonate', '', 'serviceaccounts users groups'],
];
const requests = (levels: readonly string[]) =>
  RIGHTS.filter(([level]) => levels.includes(level)).flatMap(([, verbs, group, resources]) =>
    resources.split(' ').flatMap((resource) => verbs.split(' ').map((verb) => ({ verb, group, resource }))),
  );

async function allowed(who: Identity, namespace: string | undefined) {
  const all = requests([...HOLDERS, 'nobody']);
  const answers = await Promise.all(all.map((request) => serverAllows(server, who, { ...request, namespace })));
  return all.filter((_, index) => answers[index]);
}

const create = (level: string, object: object) =>
  server.kubectl(
    ['create', '-n', 'search', '--as=someone', `--as-group=search-${level}`, '-f', '-'],
    JSON.stringify(object),
  );
const binding = (kind: string, name: string) => ({
  apiVersion: `${RBAC_GROUP}/v1`,
  kind: 'RoleBinding',
  metadata: { name: `shared-${name}` },
  roleRef: { apiGroup: RBAC_GROUP, kind, name },
  subjects: [{ kind: 'ServiceAccount', name: 'ci', namespace: 'search' }],
});

beforeAll(async () => {
  // The tenant takes over a namespace that is there.
  expect(server.kubectl(['create', 'namespace', 'search']).status).toBe(0);
  applyObjects(server, objectsOf(cluster));
  await aggregate(server);
});

test.each(HOLDERS)('%s has its rights and no others, and none in a parent or a sibling', async (level) => {
  const who = impersonate('someone', [search.group(level)]);
  expect(await allowed(who, 'search')).toEqual(requests(HOLDERS.slice(0, HOLDERS.indexOf(level) + 1)));
  for (const elsewhere of ['company', 'rival', undefined]) expect(await allowed(who, elsewhere)).toEqual([]);
});

test("a service account gives an admin nothing more, and a parent's level reaches down", async () => {
  const admins = requests(['view', 'use', 'admin']);
  const account = (name: string) => impersonate(`system:serviceaccount:search:${name}`);
  expect(await allowed(account('search'), 'search')).toEqual(admins);
  expect(await allowed(account('search'), 'company')).toEqual([]);
  expect(await allowed(account('default'), 'search')).toEqual([]);
  expect(await allowed(impersonate('someone', [company.group('admin')]), 'search')).toEqual(admins);
});

test('a super-admin shares a level, and nothing that is more than its own', () => {
  expect(create('super-admin', binding('Role', 'search-admin')).status).toBe(0);
  expect(create('admin', binding('Role', 'search-view')).stderr).toContain('forbidden');
  const role = {
    apiVersion: `${RBAC_GROUP}/v1`,
    kind: 'Role',
    metadata: { name: 'more' },
    rules: [allow(['delete'], '', 'resourcequotas')],
  };
  for (const object of [role, ...['edit', 'admin', 'cluster-admin'].map((name) => binding('ClusterRole', name))]) {
    expect(create('super-admin', object).stderr).toContain('permissions not currently held');
  }
});

test('an admin cannot leave through a pod on the host', () => {
  const spec = { serviceAccountName: 'search', hostNetwork: true, containers: [{ name: 'a', image: 'a' }] };
  expect(create('admin', { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a' }, spec }).stderr).toContain(
    'violates PodSecurity "baseline',
  );
});

test("the default roles that we know are the server's", () => {
  const permissions = (role: KubeObject) =>
    statedRules(role)
      .flatMap(({ verbs, apiGroups, resources, nonResourceURLs }) => {
        const targets = [
          ...nonResourceURLs,
          ...apiGroups.flatMap((group) => resources.map((name) => `${group}/${name}`)),
        ];
        return targets.flatMap((target) => verbs.map((verb) => `${verb} ${target}`));
      })
      .sort();
  const kinds = 'clusterroles,clusterrolebindings,roles,rolebindings';
  const { items } = JSON.parse(
    server.kubectl(['get', kinds, '-A', '-l', 'kubernetes.io/bootstrapping=rbac-defaults', '-o', 'json']).stdout,
  );
  const known = defaultRoles(Version.parse(KUBE_VERSION));
  expect(known.map(identityOf).sort()).toEqual(items.map(identityOf).sort());
  for (const ours of known) {
    const real = items.find((one: KubeObject) => identityOf(one) === identityOf(ours));
    const { rules, ...rest } = ours;
    expect(real).toMatchObject(JSON.parse(JSON.stringify(rest)));
    if (rules) expect(permissions(ours)).toEqual(permissions(real));
  }
});
