import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import { parseAllDocuments } from 'yaml';
import { BIN, groundwork, readFiles, ROOT, tempProject, writeFiles } from '../support/cli';

const program = (body: string, appProps = '') => `import { ApiObject, Chart } from 'cdk8s';
import { App, Cluster, EtcdOperator } from 'cdk8s-groundwork';
const app = new App(${appProps});
const cluster = (name: string) => new Cluster(app, name, { provides: ['cert-manager', 'vertical-pod-autoscaler'] });
${body}
app.synth();
`;
const ONE = program(`new EtcdOperator(cluster('prod'), 'etcd', { version: '0.4.2' });`);
const TWO = program(
  `for (const name of ['prod', 'test']) new EtcdOperator(cluster(name), 'etcd', { version: '0.4.2' });`,
);
const WRONG = program(`new EtcdOperator(cluster('prod'), 'etcd', { version: '0.4.2', replicass: 2 });`);
const many = (count: number) =>
  program(`const chart = new Chart(cluster('prod'), 'many', { namespace: 'default' });
for (let n = 0; n < ${count}; n++) new ApiObject(chart, 'n' + n, { apiVersion: 'v1', kind: 'ConfigMap' });`);

function project(main: string, files = {}) {
  const cwd = tempProject({ 'main.ts': main, ...files });
  return {
    cwd,
    synth: (...args: string[]) => groundwork(['synth', ...args], { cwd }),
    files: (folder = 'dist') => readFiles(join(cwd, folder)),
    edit: (files: Record<string, string>) => writeFiles(cwd, files),
  };
}

const kinds = (stream: string) => parseAllDocuments(stream).map((document) => document.toJS().kind);

test('the parts of a fleet together equal the whole, byte for byte', () => {
  const { synth, files } = project(TWO);
  expect(synth()).toMatchObject({ status: 0, stdout: '', stderr: expect.stringMatching(/^dist: .*2 clusters/) });
  for (const name of ['prod', 'test']) synth('-o', 'parts', '--cluster', name);
  expect(files('parts')).toEqual(files());
  expect(synth('--cluster', 'prd')).toMatchObject({ status: 2, stderr: expect.stringContaining('"prod"?') });
});

test('--check writes nothing, and tells a stale folder from a fresh one', () => {
  const { cwd, synth, edit } = project(ONE);
  expect(synth('--check').status).toBe(1);
  expect(existsSync(join(cwd, 'dist'))).toBe(false);
  synth();
  expect(synth('--check').status).toBe(0);
  edit({ 'main.ts': ONE.replace(`'etcd'`, `'etcd', { replicas: 2 }`) });
  expect(synth('--check')).toMatchObject({ status: 1, stderr: expect.stringContaining('deployment_') });
});

test('--stdout gives one cluster as a stream, and refuses to mix two', () => {
  const { synth } = project(TWO);
  expect(kinds(synth('--stdout', '--cluster', 'test').stdout)).toContain('Deployment');
  expect(synth('--stdout')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('prod, test') });
});

test('a file per release holds the same objects', () => {
  const { synth, files } = project(
    program(`new EtcdOperator(cluster('prod'), 'etcd', { version: '0.4.2' });`, `{ filePer: 'release' }`),
  );
  synth();
  const written = Object.entries(files()).filter(([path]) => /(?<!kustomization)\.yaml$/.test(path));
  expect(written.flatMap(([, text]) => kinds(text)).sort()).toEqual(kinds(synth('--stdout').stdout).sort());
  expect(written.length).toBeLessThan(5);
});

test.each([
  ['a wrong prop', WRONG, 'error: main.ts:5: prod/etcd: replicass: is not a setting. Did you mean "replicas"?\n'],
  ['an exception', program('null.x;'), expect.stringMatching(/^error: main.ts:5: Cannot read .*\n$/)],
  ['a syntax error', program('const = 1;'), expect.stringMatching(/^error: main.ts:5: Expected .*\n$/)],
  ['a missing module', program(`import './gone';`), "error: main.ts:5: Cannot find module './gone'\n"],
  ['a late failure', `setTimeout(() => {\n  throw new Error('late');\n});`, 'error: main.ts:2: late\n'],
  ['no synthesis', '', expect.stringContaining('End it with app.synth()')],
  ['an app without clusters', program(''), expect.stringContaining('has no cluster')],
  ['an import of text', program(`import './dist/prod/a.txt';`), expect.stringContaining('a.txt: cannot be imported')],
  [
    'a failure after await',
    program('await 0;\nnull.x;'),
    expect.stringMatching(/^error: main.ts:6: Cannot read .*\n$/),
  ],
  ['a chart in no cluster', program(`new Chart(app, 'lost');`), expect.stringContaining('lost: is in no cluster')],
  ['two clusters in one folder', program(`cluster('A'); cluster('a');`), expect.stringContaining('as A is')],
  ['an id that is a path', program(`cluster('..');`), expect.stringContaining('cannot name a folder')],
])('%s is reported without a stack trace, and dist/ stays', (_, main, stderr) => {
  const { synth, files } = project(main, {
    'dist/prod/.groundwork': '{"format":1,"files":["a"]}',
    'dist/prod/a': '',
    'dist/prod/a.txt': '',
  });
  const before = files();
  expect(synth()).toEqual({ status: 2, stdout: '', stderr });
  expect(files()).toEqual(before);
});

test('an edit to an imported file shows at once, in an ES module project too', () => {
  const main = program(
    `import { name } from './name.js';\nnew EtcdOperator(cluster(name), 'etcd', { version: '0.4.2' });`,
  );
  const { cwd, synth, edit } = project(main, { 'package.json': '{"type":"module"}' });
  for (const name of ['one', 'two']) {
    edit({ 'name.ts': `export const name: string = '${name}';` });
    synth();
    expect(readdirSync(join(cwd, 'dist'))).toEqual([name]);
  }
});

test('a run from inside a folder that it replaces keeps all files', () => {
  const { cwd, synth, files, edit } = project(TWO);
  synth();
  edit({ 'dist/prod/etcd/notes.txt': 'mine', 'main.ts': ONE.replace(`'etcd'`, `'etcd', { replicas: 2 }`) });
  const inside = groundwork(['synth', '--app', '../../../main.ts', '-o', '../..'], {
    cwd: join(cwd, 'dist/prod/etcd'),
  });
  expect(inside).toMatchObject({ status: 0, stderr: expect.stringContaining('removed the cluster test') });
  expect(files()['prod/etcd/notes.txt']).toBe('mine');
  expect(synth('--check').status).toBe(0);
});

test('several apps share a folder, and the summary names what is gone', () => {
  const apps = (names: string[], releases: string[]) => `import { App, Cluster, Tenant } from 'cdk8s-groundwork';
for (const name of ${JSON.stringify(names)}) {
  const app = new App();
  const cluster = new Cluster(app, name);
  for (const id of ${JSON.stringify(releases)}) new Tenant(cluster, id);
  app.synth();
}
process.exit(0);`;
  const { cwd, synth, edit } = project(apps(['eu', 'us', 'old'], ['red', 'blue']));
  synth();
  edit({ 'main.ts': apps(['eu', 'us'], ['red']) });
  expect(synth().stderr.split('\n').slice(1, 4)).toEqual([
    '  removed from eu: tenant-blue',
    '  removed from us: tenant-blue',
    '  removed the cluster old',
  ]);
  expect(readdirSync(join(cwd, 'dist'))).toEqual(['eu', 'us']);
  expect([synth('--check').status, synth('--cluster', 'us', '--stdout').status]).toEqual([0, 0]);
  expect(synth('--stdout')).toMatchObject({ status: 2, stdout: '' });
});

test.each([
  ['', ''],
  ['and await outside a function', 'await Promise.resolve'],
])('a program may use the paths of its tsconfig, import YAML %s', (_, wait) => {
  const { cwd, synth } = project(
    program(`import { name } from '@site/name.js';\nnew EtcdOperator(cluster(name), 'etcd', { version: '0.4.2' });`),
    {
      'tsconfig.json': '{ "extends": "./base.json" } // with a comment',
      'base.json': '{ "compilerOptions": { "paths": { "@site/*": ["./gone/*", "./east/*"] } } }',
      'east/data.yaml': 'zone: b\n',
      'east/name.ts': `import { basename } from 'node:path';\nimport data from './data.yaml';\nexport const name: string = ${wait}(basename(__dirname) + data.zone);`,
    },
  );
  expect(synth()).toMatchObject({ status: 0, stderr: expect.stringMatching(/^dist: /) });
  expect(readdirSync(join(cwd, 'dist'))).toEqual(['eastb']);
});

test('a run that is killed while it writes leaves dist/ as it was', async () => {
  const { cwd, synth, files, edit } = project(ONE);
  synth();
  const before = files();
  edit({ 'main.ts': many(5000) });
  const child = spawn(process.execPath, [BIN, 'synth'], { cwd });
  const exit = once(child, 'exit');
  const staging = join(cwd, `.dist.groundwork-${child.pid}`);
  while (!existsSync(staging) && child.exitCode === null) await tick();
  child.kill('SIGKILL');
  expect(await exit).toEqual([null, 'SIGKILL']);
  expect(files()).toEqual(before);
  edit({ 'main.ts': ONE });
  synth();
  expect(existsSync(staging)).toBe(false);
});

test('a closed pipe is no crash', () => {
  const { cwd } = project(many(2000));
  const script = `set -o pipefail; "${process.execPath}" "${BIN}" synth --stdout | head -c 1`;
  expect(spawnSync('bash', ['-c', script], { cwd, encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});

describe('under cdk8s synth', () => {
  const config = { 'cdk8s.yaml': `language: typescript\napp: node ${BIN} synth\noutput: .cdk8s-out\n` };
  const cdk8s = (cwd: string, ...args: string[]) =>
    spawnSync(join(ROOT, 'node_modules/.bin/cdk8s'), ['synth', ...args], {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, CDK8S_CHECK_UPGRADE: 'false' },
    });

  test('the bytes are the same, -o works, and a failure leaves dist/', () => {
    const { cwd, synth, files, edit } = project(ONE, config);
    synth('-o', 'direct');
    expect([cdk8s(cwd).status, cdk8s(cwd, '-o', 'other').status]).toEqual([0, 0]);
    expect(files('other')).toEqual(files('direct'));
    edit({ 'main.ts': WRONG });
    expect(cdk8s(cwd)).toMatchObject({ status: 1, stderr: expect.stringContaining('replicass') });
    expect(files()).toEqual(files('direct'));
  });

  test('--stdout is one valid stream', () => {
    const { cwd, synth } = project(ONE, config);
    expect(cdk8s(cwd, '--stdout').stdout.trim()).toBe(synth('--stdout').stdout.trim());
  });
});
