/** Input for `check` and `diff` that synthesis did not write. */
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { dump, loadAll } from 'js-yaml';
import { manifestFiles } from '../lib/yaml/manifests';
import { sample, type Work } from './measure';
import { checkTenants, GROUNDWORK } from './project';

/** `check` on tenants in another writer's style, with comments and unindented lists, and on them as we write them. */
export function checkBothStyles(scratch: string, size: number): [foreign: Work, own: Work] {
  const own = checkTenants(scratch, size);
  const folder = join(own.cwd, 'foreign');
  cpSync(join(own.cwd, 'dist', 'prod'), folder, { recursive: true });
  for (const file of manifestFiles(folder)) {
    const documents = loadAll(readFileSync(file, 'utf8')).map(
      (object) => `---\n# Source: ${basename(file)}\n${dump(object, { seqNoIndent: true, sortKeys: true })}`,
    );
    writeFileSync(file, documents.join(''));
  }
  return [{ ...own, commands: [[...GROUNDWORK, 'check', 'foreign']] }, own];
}

/** A `check`, and kubeconform on the same folder. Its first run fetches its schemas, unless a location is given. */
export function withKubeconform(work: Work, program: string): [ours: Work, other: Work] {
  const cache = mkdtempSync(join(work.cwd, 'schemas-'));
  const location = process.env.KUBECONFORM_SCHEMAS ?? 'default';
  const flags = ['-strict', '-ignore-missing-schemas', `-cache=${cache}`, `-schema-location=${location}`];
  const other = { ...work, commands: [[program, ...flags, work.commands[0]?.at(-1) ?? '']] };
  sample(other);
  // It reports a schema that it cannot get with the status of a finding, and would then be timed at doing nothing.
  if (/failed downloading/.test(readFileSync(join(work.cwd, 'stdout.txt'), 'utf8'))) {
    throw new Error('kubeconform cannot get its schemas. Put their location in KUBECONFORM_SCHEMAS.');
  }
  return [work, other];
}

/** `diff` of a ClusterRole in which every tenth rule gains a verb. */
export function diffRole(scratch: string, size: number): Work {
  const cwd = mkdtempSync(join(scratch, 'role-'));
  const write = (file: string, gained: readonly string[]): void => {
    const rules = Array.from({ length: size }, (_, index) => ({
      apiGroups: [`group${index % 30}.example.org`],
      resources: [`things${index}`],
      verbs: ['get', 'list', ...(index % 10 === 0 ? gained : [])],
    }));
    const role = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: 'wide' }, rules };
    writeFileSync(join(cwd, file), dump(role));
  };
  write('old.yaml', []);
  write('new.yaml', ['update']);
  return { cwd, commands: [[...GROUNDWORK, 'diff', 'old.yaml', 'new.yaml']], status: 1 };
}
