import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ApiObject } from 'cdk8s';
import { App, Cluster, Release } from 'cdk8s-groundwork';
import { readFiles, tempFolder, writeFiles } from '../support/cli';

/** Each release has a ConfigMap for each of its names. Returns what was printed. */
function synth(outdir: string, releases: Record<string, string[]>, { note = '1', id = 'prod' } = {}) {
  const root = new App({ outdir });
  const cluster = new Cluster(root, id);
  for (const [release, names] of Object.entries(releases)) {
    const scope = new Release(cluster, release);
    for (const name of names) {
      new ApiObject(scope, name, {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name, namespace: 'default' },
        data: { note },
      });
    }
  }
  const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    root.synth();
    return write.mock.calls.join('');
  } finally {
    write.mockRestore();
  }
}

const OURS = { base: ['a'] };
const THEIRS = { base: ['a', 'b'], extra: ['c'] };

test('after a merge that kept our record and their files, nothing of theirs is deleted or overwritten', () => {
  const merged = tempFolder();
  synth(merged, OURS);
  const record = readFiles(merged)['prod/.groundwork'];
  synth(merged, THEIRS);
  writeFiles(merged, { 'prod/.groundwork': record });
  const before = readFiles(merged);
  expect(() => synth(merged, THEIRS, { note: '2' })).toThrow(/configmap_default_b.yaml: is in the way.*a merge/);
  expect(readFiles(merged)).toEqual(before);
  synth(merged, OURS);
  expect(Object.keys(readFiles(merged))).toEqual(Object.keys(before));
});

test("a user's files stay even where they look like ours", () => {
  const dist = tempFolder();
  synth(dist, OURS);
  cpSync(join(dist, 'prod/base'), join(dist, 'prod/backup'), { recursive: true });
  const { 'prod/base/configmap_default_a.yaml': object, 'prod/base/kustomization.yaml': list } = readFiles(dist);
  writeFiles(dist, {
    'prod/base/configmap_default_z.yaml': object.replace('name: a', 'name: z'),
    'prod/own/own.yaml': object,
    'prod/own/kustomization.yaml': list.replace('configmap_default_a', 'own'),
  });
  const before = readFiles(dist);
  synth(dist, OURS);
  expect(readFiles(dist)).toEqual(before);
});

test('without the command too, an app keeps the cluster of another, and tells what it removes', () => {
  const dist = tempFolder();
  synth(dist, THEIRS);
  synth(dist, OURS, { id: 'stage' });
  expect(synth(dist, OURS)).toContain('removed from prod: extra');
  expect([readdirSync(dist), existsSync(join(dist, 'prod/extra'))]).toEqual([['prod', 'stage'], false]);
});
