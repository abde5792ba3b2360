import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { groundwork, ROOT } from '../support/cli';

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
