import { existsSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { cdk8sRequest } from '../../lib/output/cdk8s-cli';
import { programAt } from '../../lib/output/program';
import { buildStream } from '../../lib/output/synthesize';
import { describeOrphans, writeOutput } from '../../lib/output/writer';
import { Release } from '../../lib';
import { newCluster, pods } from '../delivery/support';
import { readFiles, tempFolder } from '../support/cli';

function project() {
  const root = tempFolder({
    'package.json': '{ "name": "fleet" }',
    'prod.ts': '',
    'stage.ts': '',
    'other/package.json': '{ "name": "other" }',
    'other/prod.ts': '',
  });
  const dist = join(root, 'dist');
  /** Each cluster has files of these names. Returns what is said of folders that stay. */
  const run = (file: string | undefined, clusters: Record<string, string[]>) => {
    const folders = Object.entries(clusters).map(([name, files]) => [name, new Map(files.map((one) => [one, '']))]);
    const program = file === undefined ? undefined : programAt(join(root, file));
    const output = { folders: new Map(folders as never), complete: true, program } as never;
    writeOutput(dist, output);
    return describeOrphans(dist, output).join();
  };
  return { root, dist, run };
}

test('only the program that wrote a cluster removes it', () => {
  const { dist, run } = project();
  run('prod.ts', { prod: ['a'] });
  expect(run('stage.ts', { stage: ['a'], preview: ['a'] })).toBe('');
  run('other/prod.ts', { edge: ['a'] });
  run('stage.js', { stage: ['a'] });
  expect(readdirSync(dist)).toEqual(['edge', 'prod', 'stage']);
  expect(JSON.parse(readFiles(dist)['prod/.groundwork']!)).toEqual({ format: 1, program: 'fleet:prod', files: ['a'] });
});

test('another program with the same cluster deletes none of its files, unless the first is gone', () => {
  const { root, dist, run } = project();
  run('prod.ts', { prod: ['a', 'b'], old: ['a'] });
  expect(() => run('stage.ts', { prod: ['a'] })).toThrow(/another program, fleet:prod.*delete 1 file/);
  renameSync(join(root, 'prod.ts'), join(root, 'main.ts'));
  expect(run('main.ts', { prod: ['a'] })).toContain('kept the cluster old');
  expect(Object.keys(readFiles(dist))).toEqual(['old/.groundwork', 'old/a', 'prod/.groundwork', 'prod/a']);
});

test('a folder whose record names no program is taken over by the one that makes its cluster', () => {
  const { dist, run } = project();
  run(undefined, { prod: ['a', 'b'], stage: ['a'] });
  expect(run('prod.ts', { prod: ['a'] })).toContain('kept the cluster stage');
  expect(existsSync(join(dist, 'prod/b'))).toBe(false);
  run('prod.ts', { next: ['a'] });
  expect(readdirSync(dist)).toEqual(['next', 'stage']);
});

test("cdk8s's Helm format is refused", () => {
  const env = jest.replaceProperty(process, 'env', {
    CDK8S_OUTDIR: join(tempFolder({ 'Chart.yaml': '' }), 'templates'),
  });
  expect(cdk8sRequest).toThrow('--format helm: is not supported');
  env.restore();
});

test('a stream leaves out a suspended release, with its steps', () => {
  const cluster = newCluster();
  const held = new Release(cluster, 'held', { release: { suspend: true } });
  pods(held, 'held');
  pods(new Release(held, 'step', { hook: { phase: 'post-upgrade' } }), 'held-step');
  pods(new Release(cluster, 'site'), 'site');
  expect(buildStream(cluster)).toContain('site');
  expect(buildStream(cluster)).not.toContain('held');
});
