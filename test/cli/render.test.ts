import { groundwork } from '../support/cli';

const render = (input: string) => groundwork(['render', 'etcd-operator', '-f', '-'], { input });

test('values can come from standard input', () => {
  expect(render('replicaCount: 5').stdout).toContain('replicas: 5');
});

test('a mistake inside a Kubernetes fragment is reported at its line', () => {
  const { stdout, stderr } = render('etcdOperator:\n  livenessProbe:\n    periodSecond: 5\n    timeoutSeconds: "2"\n');
  expect(stdout).toBe('');
  expect(stderr).toMatch(/standard input:3: .*periodSecond: .*"periodSeconds"/);
  expect(stderr).toMatch(/standard input:4: .*timeoutSeconds/);
});
