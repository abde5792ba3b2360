import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { groundwork, ROOT, tempFolder, writeFiles } from '../support/cli';
import { binary } from './support/binaries';

process.env.GROUNDWORK_CACHE = tempFolder();

function repository() {
  const cwd = tempFolder();
  cpSync(join(ROOT, 'examples', 'flux-repository'), cwd, { recursive: true });
  const git = (...args: string[]) =>
    execFileSync(
      'git',
      ['-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false', ...args],
      { cwd },
    );
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'First');
  const env = { ...process.env, PATH: [dirname(binary('helm')), process.env.PATH].join(delimiter) };
  const options = { cwd, env };
  const run = (line: string) => groundwork(line.split(' '), options);
  const edit = (file: string, from: string | RegExp, to: string) =>
    writeFiles(cwd, { [file]: readFileSync(join(cwd, file), 'utf8').replace(from, to) });
  const diff = (more = '') => run(`diff --follow HEAD:clusters/prod clusters/prod${more}`);
  return { cwd, run, edit, diff };
}

test("a changed value shows the chart's image and restart", () => {
  const { edit, diff, run } = repository();
  expect(diff()).toMatchObject({ status: 0, stderr: '' });
  edit('apps/shop/release.yaml', 'shop:2.4.0', 'shop:2.5.0');
  expect(diff().stdout).toMatch(
    /^Images\n.*shop:2.4.0 -> 2.5.0.*\n\nWorkloads that restart\n {2}Deployment web\/shop: image\n/,
  );
  expect(run('diff --follow --clusters HEAD:clusters clusters').stdout).toContain('Images, in prod');
  expect(run('images --follow clusters/prod').stdout).toContain('shop:2.5.0\n');
  expect(run('can-i get pods --as a --follow clusters/prod')).toEqual({ status: 1, stdout: 'no\n', stderr: '' });
});

test('what leaves its owner is told with its fate', () => {
  const { cwd, edit, diff } = repository();
  rmSync(join(cwd, 'apps/blog'), { recursive: true });
  edit('clusters/prod/apps.yaml', 'name: apps', 'name: sites');
  const { risks } = JSON.parse(diff(' --format json').stdout);
  const about = (id: string) => JSON.stringify(risks.find((risk: { id: string }) => risk.id === id));
  expect(about('moved')).toMatch(/shop-uploads.*from the Kustomization apps to sites/);
  expect(about('uninstall')).toContain('HelmRelease web/blog');
  expect(about('pruned')).toContain('Deployment web/blog');
});

test('a release that one side cannot render is named, and does not seem deleted', () => {
  const { cwd, edit, diff, run } = repository();
  const source = {
    apiVersion: 'source.toolkit.fluxcd.io/v1',
    kind: 'HelmRepository',
    metadata: { name: 'far' },
    spec: { url: 'http://127.0.0.1:1' },
  };
  writeFiles(cwd, { 'apps/blog/source.yaml': JSON.stringify(source) });
  edit(
    'apps/blog/release.yaml',
    /chart: \.\/[^]*namespace: flux-system/,
    'chart: other\n      version: 1.0.0\n      sourceRef: { kind: HelmRepository, name: far }',
  );
  expect(JSON.parse(diff(' --offline --format json').stdout)).toMatchObject({
    removed: [],
    unfollowed: [expect.stringContaining('web/blog')],
  });
  expect(diff(' --offline').stdout).toContain('Not compared\n  apps/blog/release.yaml');
  expect(run('images --follow --offline clusters/prod').stderr).toContain('web/blog');
});
