import { execFileSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { toYaml } from '../../lib/yaml/write';
import { configMap, workload } from '../diff/support';
import { groundwork, ROOT, tempFolder, writeFiles } from '../support/cli';

const [OLD, NEW] = [toYaml(workload({ args: ['--mtu=1400'] })), toYaml(workload())];

test('exits with 0 for the same, 1 for differences and 2 for bad input', () => {
  const cwd = tempFolder({ 'old.yaml': OLD, 'new/app.yaml': NEW, 'bad.yaml': 'a: 1\n', 'empty/a.yaml': '# Nothing\n' });
  const run = (...args: string[]) => groundwork(['diff', ...args], { cwd, input: OLD });
  expect(run('old.yaml', '-')).toEqual({ status: 0, stdout: 'No differences in 1 object.\n', stderr: '' });

  const { status, stdout } = run('old.yaml', 'new');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Flags.*\n.*--mtu=1400/);
  expect(stdout).not.toContain('\u001b');
  expect(JSON.parse(run('old.yaml', 'new', '--format', 'json').stdout).risks).toMatchObject([
    { id: 'vanished-setting' },
  ]);
  expect(run('old.yaml', 'new', '--format', 'markdown').stdout).toContain('flag `--mtu=1400`');

  expect(run('/dev/null', 'new').stdout).toContain('1 added');

  for (const [args, words] of [
    [['old.yaml', 'absent.yaml'], 'absent.yaml: cannot be read'],
    [['old.yaml', 'bad.yaml'], 'bad.yaml:1: is not a Kubernetes object'],
    [['old.yaml', 'empty'], 'empty: holds no objects'],
    [['/dev/null', '/dev/null'], 'holds no objects'],
    [['-', '-'], 'only one side'],
    [['old.yaml', 'new', '--format', 'xml'], 'text, markdown, json'],
    [['HEAD:old.yaml', 'new'], 'git cannot read it'],
  ] as const) {
    expect(run(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
  }
});

test('takes the last of a repeated key, as Helm does', () => {
  const cwd = tempFolder({ 'old.yaml': `kind: Other\n${OLD}` });
  expect(groundwork(['diff', 'old.yaml', '-'], { cwd, input: OLD }).status).toBe(0);
});

test('refuses two clusters in one folder, unless it is told that they are', () => {
  const cwd = tempFolder({ 'dist/a/app.yaml': OLD, 'dist/b/app.yaml': NEW });
  const { status, stderr } = groundwork(['diff', 'dist/a', 'dist'], { cwd });
  expect(status).toBe(2);
  expect(stderr).toMatch(/b.app\.yaml:1: Deployment ns\/app is also at dist.a.app\.yaml:1.*one cluster's folder/);
  expect(groundwork(['diff', 'dist', 'dist', '--clusters'], { cwd }).stdout).toBe(
    'No differences in 2 objects of 2 clusters.\n',
  );
});

test('reads a side from git as it would from disk', () => {
  const cwd = tempFolder({
    'infra/dist/ä b/app.yaml': OLD,
    'infra/dist/kustomization.yaml': 'resources: [ä b/app.yaml, link.yaml]\n',
    'infra/dist/.hidden/x.yaml': 'a: 1\n',
    'infra/dist/apply.sh': 'exit\n',
    'fleet/a/.groundwork': '',
    'fleet/a/app.yaml': OLD,
    'fleet/b/.groundwork': '',
    'fleet/b/app.yaml': NEW,
    'shared.yaml': toYaml(configMap({ a: 'ü' })),
  });
  symlinkSync('../../shared.yaml', join(cwd, 'infra/dist/link.yaml'));
  const git = (...args: string[]) =>
    execFileSync(
      'git',
      ['-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false', ...args],
      { cwd },
    );
  git('init', '-q');
  git('add', '.');
  git('commit', '-q', '-m', 'First');
  const run = (...args: string[]) => groundwork(['diff', ...args], { cwd: join(cwd, 'infra') });
  expect(run('HEAD:infra/dist', 'dist').stdout).toBe('No differences in 2 objects.\n');

  writeFiles(cwd, { 'infra/dist/ä b/app.yaml': NEW, 'infra/a:b.yaml': OLD });
  expect(run('HEAD:./dist', 'dist').stdout).toContain('--mtu=1400');
  expect(run('HEAD:./dist/ä b/app.yaml', 'a:b.yaml').status).toBe(0);
  writeFiles(cwd, { 'fleet/a/app.yaml': NEW });
  expect(run('HEAD:fleet', '../fleet')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Flags.*, only in a\n/),
  });
  for (const side of ['HEAD:dist', 'HEAD:../..', 'nowhere:infra/dist']) {
    expect(run(side, 'dist')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${side}: is no file or folder`),
    });
  }
});

const UPGRADE = join(ROOT, '..', 'shared', 'upgrade');

(existsSync(UPGRADE) ? test : test.skip)('leads with what went wrong from Cozystack v0.41.8 to v0.41.11', () => {
  const lines = groundwork(['diff', 'v0.41.8.yaml', 'v0.41.11.yaml'], { cwd: UPGRADE }).stdout.split('\n');
  expect(lines.length).toBeLessThanOrEqual(80);
  const top = lines.slice(0, 30).join('\n');
  expect(top).toContain('flag --mtu=1400');
  expect(top).toMatch(/tenant-foo-admin: loses delete on pods, .*resourcequotas/);
  expect(top).toContain('release name cozystack -> cozy-proxy');
  expect(top).toContain('variable KUBE_NODE_NAME');
  expect(lines.filter((line) => /kubebuilder.kube-rbac-proxy.* -> quay.io.brancz/.test(line))).toHaveLength(1);
});
