import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { configMap } from '../files/support';
import { BIN, readFiles, tempProject, writeFiles } from '../support/cli';

const MAIN = `import { readFileSync } from 'node:fs';
import { App, Cluster, Manifest, Release, YamlFiles } from 'cdk8s-groundwork';
import { colour } from './settings';

const runs = ((globalThis as { runs?: number }).runs ??= 0) + 1;
Object.assign(globalThis, { runs });
const app = new App();
const prod = new Cluster(app, 'prod');
const data = { colour, runs: String(runs), motto: readFileSync('motto.txt', 'utf8') };
new Manifest(new Release(prod, 'shop'), { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'shop', namespace: 'default' }, data });
new YamlFiles(prod, 'files', { path: 'manifests', namespace: 'default' });
app.synth();
if (colour === 'late') throw new Error('after synth');
`;

test('--watch follows what the program imports and reads, and outlives a run that fails', async () => {
  const cwd = tempProject({
    'main.ts': MAIN,
    'settings.ts': "export const colour = 'red';",
    'motto.txt': 'first',
    'manifests/a.yaml': configMap('a'),
  });
  const watcher = spawn(process.execPath, [BIN, 'synth', '--watch'], { cwd });
  let printed = '';
  for (const stream of [watcher.stdout, watcher.stderr]) stream.on('data', (text) => (printed += text));
  /** What is printed from a change until the run after it has ended. */
  const after = async (change: Record<string, string> | (() => void)) => {
    printed = '';
    if (typeof change === 'function') change();
    else writeFiles(cwd, change);
    while (!printed.includes('Watching for changes.')) await once(watcher.stderr, 'data');
    return printed;
  };
  const dist = () => readFiles(join(cwd, 'dist'));
  const settings = () => dist()['prod/shop/configmap_default_shop.yaml'];

  try {
    expect(await after({})).toContain('1 cluster, written');
    // As an editor saves: another file takes its place.
    writeFiles(cwd, { '.draft': "export const colour = 'blue';" });
    expect(await after(() => renameSync(join(cwd, '.draft'), join(cwd, 'settings.ts')))).toMatch(/colour.*red.*blue/);
    await after({ 'motto.txt': 'second' });
    expect(settings()).toMatch(/colour: blue\n {2}runs: "1"\n {2}motto: second/);
    expect(await after({ 'manifests/b.yaml': configMap('b') })).toContain('default/b');

    const before = dist();
    expect(await after({ 'settings.ts': "export const colour = 'late';" })).toContain('after synth');
    expect(await after({ 'settings.ts': "export { colour } from './palette';" })).toContain('./palette');
    expect(dist()).toEqual(before);
    await after({ 'palette.ts': "export const colour = 'green';" });
    expect(settings()).toContain('colour: green');
  } finally {
    watcher.kill();
    await once(watcher, 'close');
  }
}, 120_000);
