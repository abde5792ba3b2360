import { parseQuestion } from '../../lib/review/access/question';
import { groundwork, tempFolder } from '../support/cli';

const RBAC = `apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: deployer, namespace: web }
rules:
  - { apiGroups: [''], resources: [pods/log], verbs: [get] }
  - { apiGroups: [apps], resources: [deployments], resourceNames: [shop], verbs: [patch] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: devs, namespace: web }
roleRef: { kind: Role, name: deployer }
subjects: [{ kind: Group, name: devs }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: auditors }
roleRef: { kind: ClusterRole, name: audit }
subjects: [{ kind: User, name: auditor }]
`;
const cwd = tempFolder({ 'one/rbac.yaml': RBAC, 'two/rbac.yaml': RBAC.replace('patch', 'delete') });
const canI = (line: string) => groundwork(['can-i', ...line.split(' ')], { cwd, input: RBAC });

test('yes names the binding and the rule, with their lines', () => {
  const { status, stdout, stderr } = canI('patch deploy/shop --as-group other --as-group devs -n web one');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(
    /^yes\n.*RoleBinding web\/devs .*rbac.yaml:8\)\n.*Role web\/deployer has rules\[1\].*rbac.yaml:6\)\n$/,
  );
});

test('no exits with 1', () => {
  expect(canI('patch deploy/shop --as-group devs -A -')).toEqual({ status: 1, stdout: 'no\n', stderr: '' });
});

test('json holds the request and the grant', () => {
  const { stdout } = canI('get pods --subresource log --as-group devs --namespace web --format json -');
  expect(JSON.parse(stdout)).toMatchObject({
    allowed: true,
    request: { verb: 'get', group: '', resource: 'pods/log', namespace: 'web' },
    binding: { kind: 'RoleBinding', name: 'devs' },
    role: { kind: 'Role', name: 'deployer' },
    rule: { resources: ['pods/log'] },
  });
});

test.each([
  ['get pods --as auditor one', 'ClusterRole audit, which is not in the manifests'],
  ['get pods/log --as-group devs -n web one', '--subresource log'],
])('%s draws a warning', (line, warning) => {
  expect(canI(line)).toEqual({ status: 1, stdout: 'no\n', stderr: expect.stringContaining(warning) });
});

test.each([
  'get pods one',
  'get pods --as a .',
  'get pods --as a /dev/null',
  'get pods --as a absent',
  'get /healthz --subresource a --as a one',
  'get pods --as a -A -n b one',
])('%s exits with 2', (line) => {
  expect(canI(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^error: .*\n$/) });
});

describe('a type', () => {
  const role = (group: string, resources: string[]) => ({
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRole',
    metadata: { name: group },
    rules: [{ apiGroups: [group], resources, verbs: ['get'] }],
  });
  const spec = { group: 'kubeovn.io', names: { plural: 'subnets', kind: 'Subnet', shortNames: ['sn'] } };
  const objects = [
    { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata: { name: 'a' }, spec },
    role('a.io', ['widgets/status', 'machines']),
    role('b.io', ['machines']),
  ];
  const read = (resource: string) => parseQuestion({ as: 'a', verb: 'get', resource }, objects).request;

  test.each([
    ['Ingress', 'networking.k8s.io', 'ingresses'],
    ['deployments.v1.apps', 'apps', 'deployments'],
    ['storageclass.storage', 'storage.k8s.io', 'storageclasses'],
    ['events', '', 'events'],
    ['daemonsets.apps.kruise.io', 'apps.kruise.io', 'daemonsets'],
    ['keycloakrealmgroups.v1.edp.epam.com', 'v1.edp.epam.com', 'keycloakrealmgroups'],
    ['sn', 'kubeovn.io', 'subnets'],
    ['subnet', 'kubeovn.io', 'subnets'],
    ['widgets', 'a.io', 'widgets'],
    ['*.*', '*', '*'],
  ])('%s is in "%s" as %s', (text, group, resource) => {
    expect(read(text)).toMatchObject({ group, resource });
  });

  test('that roles name in two groups is refused', () => {
    expect(() => read('machines')).toThrow('machines.a.io, machines.b.io');
  });
});
