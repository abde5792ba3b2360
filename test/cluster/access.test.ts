import { join } from 'node:path';
import fc from 'fast-check';
import type { KubeObject } from 'cdk8s-groundwork';
import { Authorizer } from '../../lib/review/access';
import { Discovery } from '../../lib/review/access/discovery';
import { parseQuestion } from '../../lib/review/access/question';
import { deepCopy } from '../../lib/kube/json';
import { groundwork, tempFolder } from '../support/cli';
import { applyObjects, serverAllows } from './support/access';
import { aggregate } from './support/aggregation';
import { useApiServer } from './support/server';

const server = useApiServer();
const apiGroup = 'rbac.authorization.k8s.io';
const apiVersion = `${apiGroup}/v1`;
const one = fc.constantFrom;
const some = <T>(...items: T[]) => fc.subarray(items, { minLength: 1, maxLength: 2 });
const often = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 4 });
const rarely = <T>(value: fc.Arbitrary<T>) => fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, value);
const sample = <T>(value: fc.Arbitrary<T>, numRuns: number, seed: number) =>
  fc.sample(value, { numRuns, seed, unbiased: true });

const NAMESPACES = ['one', 'two', 'three'];
const USERS = [
  'ada',
  'bob',
  'devs',
  'system:anonymous',
  'system:serviceaccount:one:ci',
  'system:serviceaccount:two:ci',
];
const GROUPS = ['devs', 'ops', 'ada', 'system:serviceaccounts:two', 'system:unauthenticated'];
const VERBS = ['get', 'list', 'update', 'delete', '*'];

const resourceRule = fc.record({
  verbs: some(...VERBS),
  apiGroups: some('', 'apps', 'example.org', '*'),
  resources: some('pods', 'deployments', 'widgets', 'pods/status', 'deployments/scale', '*/status', 'pods/*', '*'),
  resourceNames: fc.oneof(one(undefined), some('a', 'b', '*')),
});
const urlRule = fc.record({ verbs: some('get', 'post', '*'), nonResourceURLs: some('/metrics', '/logs/*', '/log*') });
const labels = fc.dictionary(one('tier', 'team'), one('x', 'y', 'z'), { maxKeys: 2 });
const selector = fc.oneof(
  fc.record({ matchLabels: fc.record({ tier: one('x', 'y'), team: rarely(one('x', 'z')) }) }),
  fc.record({
    matchLabels: fc.record({ tier: one('x', 'y', 'z') }),
    matchExpressions: fc.tuple(
      fc.oneof(
        fc.record({ key: one('team'), operator: one('In', 'NotIn'), values: some('x', 'y') }),
        fc.record({ key: one('team'), operator: one('Exists', 'DoesNotExist') }),
      ),
    ),
  }),
);
const subject = fc.oneof(
  fc.record({ kind: one('User'), name: one(...USERS) }),
  fc.record({ kind: one('Group'), name: one(...GROUPS) }),
  fc.record({ kind: one('ServiceAccount'), name: one('ci'), namespace: one(...NAMESPACES) }),
);

function named(kind: string, prefix: string, fields: fc.Arbitrary<object>, count: number): KubeObject[] {
  return sample(fields, count, count).map(({ metadata, ...rest }: { metadata?: object }, index) => ({
    apiVersion,
    kind,
    metadata: { name: `${prefix}-${index}`, ...metadata },
    ...rest,
  }));
}

function seededObjects(): KubeObject[] {
  const rules = (rule: fc.Arbitrary<object>) => fc.array(rule, { minLength: 1, maxLength: 2 });
  const roleRef = (kind: string, name: fc.Arbitrary<string>) =>
    fc.record({ apiGroup: one(apiGroup), kind: one(kind), name });
  const numbered = (prefix: string, max: number) => fc.nat(max).map((index) => `${prefix}-${index}`);
  const clusterRole = roleRef('ClusterRole', fc.oneof(numbered('plain', 30), numbered('gathered', 7)));
  const inNamespace = fc.record({ namespace: one(...NAMESPACES) });
  const aggregationRule = fc.record({ clusterRoleSelectors: fc.tuple(selector) });
  const local = fc.oneof(subject, subject, one({ kind: 'ServiceAccount', name: 'ci' }));
  const anyRole = fc.oneof(clusterRole, roleRef('Role', numbered('role', 11)));
  return [
    ...NAMESPACES.map((name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } })),
    ...named(
      'ClusterRole',
      'plain',
      fc.record({ metadata: fc.record({ labels }), rules: rules(fc.oneof(resourceRule, resourceRule, urlRule)) }),
      30,
    ),
    ...named('ClusterRole', 'gathered', fc.record({ metadata: fc.record({ labels }), aggregationRule }), 8),
    ...named('Role', 'role', fc.record({ metadata: inNamespace, rules: rules(resourceRule) }), 12),
    ...named('ClusterRoleBinding', 'wide', fc.record({ roleRef: clusterRole, subjects: fc.tuple(subject) }), 10),
    ...named(
      'RoleBinding',
      'local',
      fc.record({ metadata: inNamespace, roleRef: anyRole, subjects: fc.tuple(local) }),
      60,
    ),
  ];
}

/** An aggregated role that states a rule of its own, bound to the user of its name. */
function gatheringWithOwnRule(name: string, matchLabels: object): KubeObject[] {
  const rules = [{ verbs: ['get'], apiGroups: ['own.example.org'], resources: ['things'] }];
  const metadata = { name };
  return [
    { apiVersion, kind: 'ClusterRole', metadata, rules, aggregationRule: { clusterRoleSelectors: [{ matchLabels }] } },
    {
      apiVersion,
      kind: 'ClusterRoleBinding',
      metadata,
      roleRef: { apiGroup, kind: 'ClusterRole', name },
      subjects: [{ kind: 'User', name }],
    },
  ];
}

const question = fc
  .tuple(
    fc.record({ as: one(...USERS), asGroup: rarely(some(...GROUPS)) }),
    fc.oneof(
      fc.record({ verb: one('get', 'post'), resource: one('/metrics', '/logs', '/logs/a', '/healthz', '/other') }),
      {
        weight: 9,
        arbitrary: fc.record({
          verb: one(...VERBS),
          resource: fc
            .tuple(one('pods', 'deployments.apps', 'widgets.example.org', 'secrets', '*'), one('', '/a', '/b'))
            .map((parts) => parts.join('')),
          subresource: rarely(one('status', 'scale')),
          namespace: often(one(...NAMESPACES)),
        }),
      },
    ),
  )
  .map(([who, what]) => ({ ...who, ...what }));

let objects: KubeObject[];

beforeAll(async () => {
  // The server's own roles count too. They are read before aggregation, so that ours has to do that work.
  const builtIn = server.kubectl(['get', 'clusterroles,clusterrolebindings', '-o', 'json']);
  const added = [
    ...seededObjects(),
    ...gatheringWithOwnRule('gathers-some', { tier: 'x' }),
    ...gatheringWithOwnRule('gathers-none', { tier: 'none' }),
    ...named(
      'RoleBinding',
      'edit',
      one({
        metadata: { namespace: 'three' },
        roleRef: { apiGroup, kind: 'ClusterRole', name: 'edit' },
        subjects: [{ kind: 'User', name: 'bob' }],
      }),
      1,
    ),
  ];
  objects = [...JSON.parse(builtIn.stdout).items, ...deepCopy(added)];
  applyObjects(server, added);
  await aggregate(server);
}, 600_000);

test("3,000 seeded questions get the authorizer's answer", async () => {
  const authorizer = new Authorizer(objects);
  const own = ['gathers-some', 'gathers-none'].map((as) => ({ as, verb: 'get', resource: 'things.own.example.org' }));
  const tally = { no: 0, yes: 0, subresource: 0, name: 0, aggregated: 0, url: 0 };
  const disagreements = [];
  for (const asked of [...sample(question, 3000, 1), ...own]) {
    const { identity, request } = parseQuestion(asked, objects);
    const permit = authorizer.permit(identity, request);
    if ((await serverAllows(server, identity, request)) !== (permit !== undefined)) disagreements.push(asked);
    tally[permit ? 'yes' : 'no']++;
    if (!permit) continue;
    if ('url' in request) tally.url++;
    else if (request.resource.includes('/')) tally.subresource++;
    if (permit.rule.resourceNames.length > 0) tally.name++;
    if (permit.source !== authorizer.roleOf(permit.binding)) tally.aggregated++;
  }
  expect(disagreements).toEqual([]);
  // Agreement means little unless each way of being allowed comes up.
  expect(Object.entries(tally).filter(([, count]) => count < 20)).toEqual([]);
}, 600_000);

test('the command answers as kubectl does, impersonation included', () => {
  const file = join(
    tempFolder({
      'rbac.json': JSON.stringify({
        kind: 'List',
        items: objects.filter((one) => !one.metadata.name.startsWith('system:controller:')),
      }),
    }),
    'rbac.json',
  );
  // kubectl cannot resolve a type that the server lacks, and an anonymous user may not ask.
  const askable = question.filter(
    ({ as, asGroup, resource }) => !/anonymous|unauthenticated|widgets/.test([as, asGroup, resource].join()),
  );
  const answers = sample(askable, 20, 2).map(({ as, asGroup = [], verb, resource, ...rest }) => {
    const { subresource, namespace } = { subresource: undefined, namespace: undefined, ...rest };
    const args = ['can-i', verb, resource, `--as=${as}`, ...asGroup.map((group) => `--as-group=${group}`)];
    args.push(namespace ? `--namespace=${namespace}` : '-A', ...(subresource ? [`--subresource=${subresource}`] : []));
    const [theirs, ours] = [server.kubectl(['auth', ...args]), groundwork([...args, file])].map(
      ({ status, stdout }) => [status, /^\w+/.exec(stdout)?.[0]],
    );
    expect([args, ours]).toEqual([args, theirs]);
    return ours![1];
  });
  expect(new Set(answers)).toEqual(new Set(['yes', 'no']));
}, 600_000);

test("every name of the server's own types is known", async () => {
  const get = async (path: string) => JSON.parse((await server.call('GET', path)).text);
  const discovery = new Discovery([]);
  const { groups } = await get('/apis');
  for (const { name: group, preferredVersion } of [{ name: '' }, ...groups]) {
    const { resources } = await get(group ? `/apis/${preferredVersion.groupVersion}` : '/api/v1');
    for (const { name: plural, singularName, shortNames = [] } of resources) {
      if (plural.includes('/')) continue;
      for (const name of [plural, singularName, ...shortNames]) {
        expect([name, discovery.find(name, group)]).toMatchObject([name, { group, plural }]);
      }
    }
  }
});
