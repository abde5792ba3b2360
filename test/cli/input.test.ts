import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readInput } from '../../lib/sources/input';
import { toYaml } from '../../lib/yaml/write';
import { object, workload } from '../diff/support';
import { BIN, groundwork, tempFolder } from '../support/cli';

const map = (name: string) => toYaml({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name } });
const namesIn = async (path: string) =>
  (await readInput(path)).clusters.map(({ objects }) => objects.map(({ json }) => json.metadata.name));

function commit(cwd: string) {
  const settings = ['user.name=test', 'user.email=test@example.org', 'commit.gpgsign=false'].flatMap((one) => [
    '-c',
    one,
  ]);
  for (const args of ['init -q', 'add -A', 'commit -qm Change'])
    execFileSync('git', [...settings, ...args.split(' ')], { cwd });
}

describe('a kustomization that only lists files', () => {
  const cwd = tempFolder({
    'base/kustomization.yaml': 'resources: [kept.yaml]\n',
    'base/kept.yaml': `${map('kept')}---\n${map('local')}  annotations: { config.kubernetes.io/local-config: 'true' }\n`,
    'base/dropped.yaml': map('dropped'),
    'prod/kustomization.yaml': 'resources:\n- ../base\n- own.yaml\n',
    'prod/own.yaml': map('own'),
    'part/kustomization.yaml': 'kind: Component\npatches: [{ path: absent.yaml }]\n',
  });

  test('gives those files', async () => {
    expect(await namesIn(join(cwd, 'prod'))).toEqual([['kept', 'own']]);
    expect(await namesIn(join(cwd, 'prod/kustomization.yaml'))).toEqual([['kept', 'own']]);
  });

  test('gives a base only through its overlay', async () => {
    expect(await namesIn(cwd)).toEqual([['kept', 'own']]);
  });

  test('needs no program', () => {
    const output = execFileSync(process.execPath, [BIN, 'diff', 'prod', 'prod'], { cwd, env: { PATH: '' } });
    expect(String(output)).toBe('No differences in 2 objects.\n');
  });

  test.each([
    ['resources: [.]', 'includes itself'],
    ['resources:\n- absent.yaml', 'kustomization.yaml:1: "absent.yaml" is not in the project'],
    ['resources: [https://example.org/app.yaml]', 'no network'],
    ['transformers: [github.com/example/repo]', 'no network'],
  ])('%j is refused', (text, words) => {
    const { status, stderr } = groundwork(['images', tempFolder({ 'kustomization.yaml': text })]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(words) });
  });
});

test('a revision reads as its checkout does, and leaves nothing behind', () => {
  const cwd = tempFolder({
    'base/a.yaml': map('linked'),
    'apps/b.yaml': map('own'),
    'prod/kustomization.yaml': 'resources: [../apps/b.yaml]',
  });
  symlinkSync('../base', join(cwd, 'apps/base'));
  commit(cwd);
  const diff = (...args: string[]) => groundwork(['diff', ...args], { cwd }).stdout;
  expect(diff('HEAD:apps', 'apps')).toBe('No differences in 2 objects.\n');
  expect(diff('HEAD:apps/base', 'base')).toBe('No differences in 1 object.\n');
  expect(diff('HEAD:prod', 'prod')).toBe('No differences in 1 object.\n');
  expect(diff('HEAD:.', '.')).toBe('No differences in 2 objects.\n');
  rmSync(join(cwd, 'apps/base'));
  expect(diff('HEAD:apps', 'apps')).toContain('ConfigMap linked');

  const TMPDIR = tempFolder();
  execFileSync(process.execPath, [BIN, 'images', 'HEAD:apps'], { cwd, env: { ...process.env, TMPDIR } });
  expect(readdirSync(TMPDIR)).toEqual([]);
  expect(String(execFileSync('git', ['status', '--short'], { cwd }))).toBe(' D apps/base\n');
});

test('images fails on a kind that it cannot look into', () => {
  const images = (json: object) => groundwork(['images', '-'], { input: toYaml({ ...json }) });
  for (const change of [{ kind: 'Deplyoment' }, { apiVersion: 'v1' }, { apiVersion: 'extensions/v1beta1' }]) {
    expect(images({ ...workload(), ...change })).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('ns/app cannot be searched'),
    });
  }
  for (const [apiVersion, kind] of [
    ['v1', 'Service'],
    ['policy/v1beta1', 'PodSecurityPolicy'],
    ['rbac.authorization.k8s.io/v1', 'Role'],
  ] as const) {
    expect(images(object(apiVersion, kind, 'a')).status).toBe(0);
  }
});
