import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { groundwork, readFiles, ROOT, tempProject } from '../support/cli';

test('init writes a project that synthesizes', () => {
  const cwd = tempProject({});
  expect(groundwork(['init'], { cwd }).status).toBe(0);
  expect(groundwork(['synth'], { cwd })).toMatchObject({ status: 0, stderr: expect.stringMatching(/^dist: /) });
  expect(Object.values(readFiles(join(cwd, 'dist'))).join()).toContain('--mtu=1400');
});

test('init overwrites nothing, and says what it kept', () => {
  const mine = { 'main.ts': '// mine', 'package.json': '{}' };
  const cwd = tempProject({ 'site/main.ts': mine['main.ts'], 'site/package.json': mine['package.json'] });
  expect(groundwork(['init', 'site'], { cwd }).stderr).toMatch(/kept +main.ts[^]*npm install --save-dev "/);
  expect(readFiles(join(cwd, 'site'))).toMatchObject({ ...mine, 'cdk8s.yaml': expect.any(String) });
});

const commands = readdirSync(join(ROOT, 'lib/cli/commands')).map((file) => parse(file).name);

test.each(commands)('%s --help has an example', (command) => {
  const stdout = expect.stringMatching(new RegExp(`Examples?:[^]*groundwork ${command}`));
  expect(groundwork([command, '--help'])).toMatchObject({ status: 0, stdout });
});

test.each([
  [['synht'], 'Did you mean synth?'],
  [['render', 'kruse'], 'Did you mean "kruise"?'],
  [['render', 'etcd-operator', '-f', 'missing.yaml'], 'missing.yaml: cannot be read'],
  [['render', 'etcd-operator', '--kube-version', 'latest'], '--kube-version: must be a version'],
])('%j is bad usage', (args, words) => {
  expect(groundwork(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});

test('values can come from standard input', () => {
  expect(groundwork(['render', 'etcd-operator', '-f', '-'], { input: 'replicaCount: 5' }).stdout).toContain(
    'replicas: 5',
  );
});
