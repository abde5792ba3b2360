import fs from 'node:fs';
import { join } from 'node:path';
import { GroundworkError } from '../../lib/kube/errors';
import { writeOutput } from '../../lib/output/writer';
import { readFiles, tempFolder, writeFiles } from '../support/cli';

const output = (folders: Record<string, Record<string, string>>) => ({
  folders: new Map(Object.entries(folders).map(([name, files]) => [name, new Map(Object.entries(files))])),
  complete: true,
});
const OLD = output({
  changed: { 'a/same.yaml': '1', 'a/other.yaml': '1', 'b/gone.yaml': '1' },
  gone: { 'a/x.yaml': '1' },
});
const NEW = output({ changed: { 'a/same.yaml': '1', 'a/other.yaml': '2' }, added: { 'a/x.yaml': '2' } });

function synthesized() {
  const parent = tempFolder();
  const dist = join(parent, 'dist');
  writeOutput(dist, OLD);
  writeFiles(dist, { 'changed/b/notes.txt': 'mine' });
  fs.chmodSync(join(dist, 'changed/b'), 0o700);
  fs.symlinkSync('b/notes.txt', join(dist, 'changed/link'));
  return { parent, dist };
}

/** Runs the writer with the file system calls failing that `fails` picks by their number. Returns how many it made. */
function writeFailing(dist: string, fails: (call: number) => boolean) {
  const api = fs as unknown as Record<string, (...args: unknown[]) => unknown>;
  const real = Object.keys(api)
    .filter((name) => name.endsWith('Sync') && api[name])
    .map((name) => [name, api[name]] as const);
  let calls = 0;
  for (const [name, call] of real) {
    api[name] = (...args) => {
      if (!fails(++calls)) return call(...args);
      if (name === 'existsSync') return false;
      throw Object.assign(new Error('EIO'), { code: 'EIO', syscall: name });
    };
  }
  try {
    writeOutput(dist, NEW);
    return { calls, error: undefined };
  } catch (error) {
    return { calls, error };
  } finally {
    for (const [name, call] of real) api[name] = call;
  }
}

const before = readFiles(synthesized().dist);
const unharmed = synthesized();
const { calls } = writeFailing(unharmed.dist, () => false);
const after = readFiles(unharmed.dist);
const eachCall = Array.from({ length: calls }, (_, index) => index + 1);

function expectNextRunSucceeds({ parent, dist }: ReturnType<typeof synthesized>) {
  writeOutput(dist, NEW);
  expect(readFiles(dist)).toEqual(after);
  expect(fs.readdirSync(parent)).toEqual(['dist']);
  expect(fs.readFileSync(join(dist, 'changed/link'), 'utf8')).toBe('mine');
  expect(fs.statSync(join(dist, 'changed/b')).mode & 0o777).toBe(0o700);
}

test('whichever call fails, the run fails with the old folder whole, or succeeds with the new one', () => {
  expect(calls).toBeGreaterThan(40);
  for (const failing of eachCall) {
    const project = synthesized();
    const { error } = writeFailing(project.dist, (call) => call === failing);
    if (error) expect(error).toBeInstanceOf(GroundworkError);
    expect({ failing, files: readFiles(project.dist) }).toEqual({ failing, files: error ? before : after });
    expectNextRunSucceeds(project);
  }
});

test('wherever the run dies, each cluster is whole or waits for the next run', () => {
  const cluster = (files: Record<string, string>, name: string) =>
    Object.entries(files)
      .filter(([path]) => path.startsWith(name))
      .sort();
  for (const last of eachCall) {
    const project = synthesized();
    writeFailing(project.dist, (call) => call >= last);
    for (const name of ['changed', 'gone', 'added']) {
      expect([cluster(before, name), cluster(after, name), []]).toContainEqual(cluster(readFiles(project.dist), name));
    }
    expectNextRunSucceeds(project);
  }
});
