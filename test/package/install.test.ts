import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFiles, ROOT, tempFolder, writeFiles } from '../support/cli';
import { PACKED, QUICK, run, tarball, TEN_MINUTES } from './support';

/** A repository with the files of the working tree, so that uncommitted work is tested too. */
function gitUrl() {
  const folder = tempFolder();
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  run(folder, 'git', 'init', '-q');
  run(folder, 'git', 'add', '.');
  run(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-qm', 'test');
  return `git+file://${folder}`;
}

const program = `
const app = new App({ outdir: process.argv[2] });
const prod = new Cluster(app, 'prod', { provides: ['cert-manager', 'vertical-pod-autoscaler'] });
const etcd = new EtcdOperator(prod, 'etcd-operator');
etcd.deployment.edit((object) => (object.spec.replicas = Lazy.any({ produce: () => 7 })));
new EtcdCluster(new Chart(prod, 'store', { namespace: 'default' }), 'main', { spec: { storage: {} } });
app.synth();
`;
const IMPORTS = [
  ['{ Chart, Lazy }', 'cdk8s'],
  ['{ App, Cluster, EtcdOperator }', 'cdk8s-groundwork'],
  ['{ EtcdCluster }', 'cdk8s-groundwork/imports/etcd.aenix.io'],
];

describe.each([
  ['a tarball, in a CommonJS project', tarball, 'commonjs'],
  ['a git URL, in an ES module project', gitUrl, 'module'],
])('installed from %s', (_, source, type) => {
  const cwd = tempFolder({ 'package.json': JSON.stringify({ private: true, type }) });
  const bin = (name: string, ...args: string[]) => run(cwd, join(cwd, 'node_modules', '.bin', name), ...args);

  beforeAll(() => {
    run(cwd, 'npm', 'install', ...QUICK, source());
    const { stderr } = spawnSync(join(cwd, 'node_modules/.bin/groundwork'), ['init'], { cwd, encoding: 'utf8' });
    run(cwd, 'bash', '-c', `${/npm install --save-dev.*/.exec(stderr)![0]} ${QUICK.join(' ')}`);
  }, TEN_MINUTES);

  test('the package holds the build and nothing else of the repository', () => {
    const entries = readdirSync(join(cwd, 'node_modules', 'cdk8s-groundwork')).filter(
      (name) => name !== 'node_modules',
    );
    expect(entries.sort()).toEqual(PACKED);
    expect(bin('groundwork', '--version').trim()).toBe(
      JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version,
    );
  });

  test('there is one copy of cdk8s', () => {
    expect(run(cwd, 'npm', 'ls', '--parseable', '--all', '--omit=dev', 'cdk8s').trim().split('\n')).toHaveLength(1);
  });

  test("init's project synthesizes both ways, compiles and passes its test", () => {
    bin('groundwork', 'synth', '-o', 'direct');
    bin('cdk8s', 'synth');
    expect(readFiles(join(cwd, 'dist'))).toEqual(readFiles(join(cwd, 'direct')));
    run(cwd, 'npm', 'test');
  });

  test('plain Node runs a program as CommonJS and as an ES module', () => {
    writeFiles(cwd, {
      'plain.cjs': IMPORTS.map(([names, from]) => `const ${names} = require('${from}');`).join('\n') + program,
      'plain.mjs': IMPORTS.map(([names, from]) => `import ${names} from '${from}';`).join('\n') + program,
    });
    for (const kind of ['cjs', 'mjs']) run(cwd, process.execPath, `plain.${kind}`, kind);
    expect(readFiles(join(cwd, 'mjs'))).toEqual(readFiles(join(cwd, 'cjs')));
    expect(Object.values(readFiles(join(cwd, 'cjs'))).join()).toContain('replicas: 7');
  });
});
