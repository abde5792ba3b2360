import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import * as library from '../../lib';
import * as testing from '../../lib/testing';
import { groundwork, readFiles, ROOT, tempFolder, tempProject } from '../support/cli';

const MAIN = `import { App, Cluster, EtcdOperator } from 'cdk8s-groundwork';
const app = new App();
new EtcdOperator(new Cluster(app, 'prod', { provides: ['cert-manager', 'vertical-pod-autoscaler'] }), 'etcd');
app.synth();
`;

const node = (cwd: string, ...args: string[]) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

describe('the cache', () => {
  const cacheOf = (cwd: string) => join(cwd, 'node_modules', '.cache', 'cdk8s-groundwork');
  const entriesOf = (cwd: string) => fs.readdirSync(cacheOf(cwd)).map((name) => join(cacheOf(cwd), name));

  test('an upgrade of the package shows at once, even if sizes and times stay the same', () => {
    const cwd = tempFolder({ 'main.ts': MAIN });
    const installed = join(cwd, 'node_modules', 'cdk8s-groundwork');
    for (const path of ['package.json', 'build/lib']) {
      fs.cpSync(join(ROOT, path), join(installed, path), { recursive: true });
    }
    for (const name of ['cdk8s', 'constructs', 'esbuild']) {
      fs.symlinkSync(join(ROOT, 'node_modules', name), join(cwd, 'node_modules', name));
    }
    const bundle = join(installed, 'build', 'lib', 'bundle.js');
    const source = fs.readFileSync(bundle, 'utf8');

    for (const owner of ['aenix-io', 'aenix-io', 'upgraded', 'aenix-io']) {
      fs.writeFileSync(bundle, source.replaceAll('aenix-io', owner));
      fs.utimesSync(bundle, 0, 0);
      const { stdout } = node(cwd, join(installed, 'build', 'lib', 'cli', 'main.js'), 'synth', '--stdout');
      expect(stdout).toContain(`image: ghcr.io/${owner}/etcd-operator`);
    }
  });

  test('bytecode is kept from the second run on, and a third writes no file', () => {
    const cwd = tempProject({ 'main.ts': MAIN });
    const identities = () =>
      [...entriesOf(cwd), ...Object.keys(readFiles(join(cwd, 'dist'))).map((path) => join(cwd, 'dist', path))]
        .map((path) => fs.statSync(path))
        .map(({ ino, mtimeMs }) => [ino, mtimeMs]);
    groundwork(['synth'], { cwd });
    expect(entriesOf(cwd)).toHaveLength(1);
    groundwork(['synth'], { cwd });
    const first = identities();
    expect(entriesOf(cwd).length).toBeGreaterThan(2);
    expect(groundwork(['synth'], { cwd }).stderr).toContain('up to date');
    expect(identities()).toEqual(first);
  });

  test('entries that were cut short, or a folder that cannot be made, change nothing', () => {
    const cwd = tempProject({ 'main.ts': MAIN });
    const synth = () => groundwork(['synth', '--stdout'], { cwd });
    const first = synth();
    expect(first.status).toBe(0);
    expect(synth()).toEqual(first);
    entriesOf(cwd).forEach((path, index) => fs.truncateSync(path, index % 2 ? fs.statSync(path).size >> 1 : 3));
    expect(synth()).toEqual(first);
    fs.rmSync(cacheOf(cwd), { recursive: true });
    fs.writeFileSync(cacheOf(cwd), '');
    expect(synth()).toEqual(first);
  });

  test("cdk8s's own YAML parser reads and writes", () => {
    const script = `import { Yaml } from 'cdk8s';\nconsole.log(Yaml.stringify(...Yaml.load('a.yaml')));\n`;
    const cwd = tempProject({ 'main.ts': script + MAIN, 'a.yaml': '{ a: [1] }' });
    expect(groundwork(['synth'], { cwd }).stdout).toContain('a:\n  - 1\n');
  });

  test("a command that only reads manifests keeps its bytecode in the user's cache, never in the project", () => {
    const cwd = tempProject({ 'a.yaml': 'apiVersion: v1\nkind: Namespace\nmetadata: { name: a }\n' });
    const env = { ...process.env, XDG_CACHE_HOME: tempProject({}), GROUNDWORK_CACHE: cacheOf(cwd) };
    const diff = () => groundwork(['diff', 'a.yaml', 'a.yaml'], { cwd, env });
    const first = diff();
    expect(first.status).toBe(0);
    expect(diff()).toEqual(first);
    expect(fs.readdirSync(join(env.XDG_CACHE_HOME, 'cdk8s-groundwork', 'code'))).toHaveLength(1);
    expect(fs.existsSync(cacheOf(cwd))).toBe(false);
  });
});

describe('the bundle', () => {
  test.each([
    ['cdk8s-groundwork', library],
    ['cdk8s-groundwork/testing', testing],
  ])('gives an ES module every export of %s, and classes keep their names', (name, sources) => {
    const script = `import * as all from '${name}';
console.log(JSON.stringify(Object.entries(all).map(([key, value]) => [key, /^[A-Z]/.test(key) ? value.name : 0])));`;
    const { stdout } = node(tempProject({}), '--input-type=module', '-e', script);
    const expected = Object.entries(sources).map(([key, value]) => [
      key,
      /^[A-Z]/.test(key) ? (value.name ?? null) : 0,
    ]);
    expect(JSON.parse(stdout)).toEqual(expect.arrayContaining(expected));
  });

  test('comes with the licenses of what is in it', () => {
    expect(fs.readFileSync(join(ROOT, 'build/lib/bundle.js.LICENSES.txt'), 'utf8')).toMatch(/^# zod .*\n\nMIT/m);
  });
});
