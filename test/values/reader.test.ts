import { join } from 'node:path';
import { readEtcdOperatorValues as read } from 'cdk8s-groundwork';
import { tempFolder } from '../support/cli';

test('later values merge into maps, replace lists, and remove with null', () => {
  const { props } = read([
    { podLabels: { a: 'one', b: 'two' }, etcdOperator: { args: ['--old'] } },
    {
      podLabels: { b: null },
      etcdOperator: { args: ['--new'], resources: { limits: { cpu: null } }, livenessProbe: null },
    },
  ]);
  expect(props).toEqual({
    podLabels: { a: 'one' },
    operator: {
      args: ['--new'],
      livenessProbe: {},
      resources: { limits: { memory: '128Mi' }, requests: { cpu: '100m', memory: '64Mi' } },
    },
  });
});

test('scalars take the type of their prop', () => {
  const { props } = read({ replicaCount: '3', etcdOperator: { envVars: { LIMIT: 120000000, ON: true } } });
  expect(props).toEqual({ replicas: 3, operator: { env: { LIMIT: '120000000', ON: 'true' } } });
});

test('facts go to the cluster, beside those that were known', () => {
  const { cluster } = read({ kubernetesClusterDomain: 'cozy.local' }, { cluster: { distribution: 'k3s' } });
  expect(cluster).toEqual({ distribution: 'k3s', domain: 'cozy.local' });
});

test('one error has every problem, by the key, file and line that gave it', () => {
  const folder = tempFolder({
    'a.yaml': 'replicaCuont: 2\netcdOperator:\n  service:\n    port: 1\n',
    'b.yaml': 'etcdOperator:\n  vpa: {enabled: "no"}\n  service:\n    port: 99999\nvpa: 3\n',
  });
  const attempt = () => read([join(folder, 'a.yaml'), join(folder, 'b.yaml')]);
  expect(attempt).toThrow(/^4 problems/);
  expect(attempt).toThrow('a.yaml:1: replicaCuont: is not a value of this chart. Did you mean "replicaCount"?');
  expect(attempt).toThrow('b.yaml:2: etcdOperator.vpa.enabled: must be true or false, not "no".');
  expect(attempt).toThrow('b.yaml:4: etcdOperator.service.port: must be at most 65535, not 99999.');
  expect(attempt).toThrow('b.yaml:5: vpa: must be a map, not 3.');
});

test('the first unknown key alone points to the flag that lets it pass', () => {
  const values = { replicaCount: 2, first: 1, second: 2 };
  expect(() => read(values)).toThrow(/first: .*--ignore-unknown.*\n.*second: (?!.*--ignore-unknown)/);
  expect(read(values, { ignoreUnknown: true }).warnings.map(({ message }) => message)).toEqual([
    expect.not.stringContaining('--ignore-unknown'),
    expect.not.stringContaining('--ignore-unknown'),
  ]);
});

test('constructor and __proto__ are ordinary keys', () => {
  const env = '{"constructor":"a","__proto__":"b"}';
  expect(JSON.stringify(read({ etcdOperator: { envVars: JSON.parse(env) } }).props.operator?.env)).toBe(env);
  expect(() => read(JSON.parse('{"__proto__":{"replicaCount":2}}'))).toThrow('__proto__: is not a value');
});
