/** Takes charts out of their makers' Git repositories. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compare, gt, major, minor } from 'semver';
import { extract } from 'tar';
import { GroundworkError } from '../../lib/kube/errors';
import type { Source } from './sources';

const RELEASE = /\d+\.\d+\.\d+/;

function git(folder: string, ...args: string[]): Buffer {
  try {
    return execFileSync('git', ['-C', folder, ...args], { maxBuffer: 2 ** 28, stdio: 'pipe' });
  } catch (error) {
    throw new GroundworkError({ where: '', message: error instanceof Error ? error.message : String(error) });
  }
}

function published(clone: string, { path }: Source): string[] {
  const nameOf = typeof path === 'string' ? (version: string): string => `v${version}` : path;
  const listing = typeof path === 'string' ? ['tag'] : ['ls-tree', '--name-only', 'HEAD', `${dirname(path('0'))}/`];
  const names = git(clone, ...listing)
    .toString()
    .split('\n');
  return names.flatMap((name) => RELEASE.exec(name)?.filter((version) => nameOf(version) === name) ?? []).sort(compare);
}

/** Those that we have, and those that follow our last of their minor version or our newest of all. */
export function wanted(version: string, known: readonly string[]): boolean {
  const branch = known.filter((name) => major(name) === major(version) && minor(name) === minor(version));
  return known.includes(version) || (branch.length > 0 ? branch : known).every((name) => gt(version, name));
}

function unpack(clone: string, { path }: Source, version: string, into: string): void {
  const tree = typeof path === 'string' ? `v${version}:${path}` : `HEAD:${path(version)}`;
  const isPacked = tree.endsWith('.tgz');
  const archive = join(clone, 'chart.tar');
  writeFileSync(archive, git(clone, isPacked ? 'show' : 'archive', tree));
  mkdirSync(into);
  extract({ file: archive, cwd: into, strip: isPacked ? 1 : 0, sync: true });

  // Some makers write the version only as they publish.
  const file = join(into, 'Chart.yaml');
  const stamped = readFileSync(file, 'utf8')
    .replace(/^version: 0\.0\.0\b.*/m, `version: ${version}`)
    .replace(/^appVersion: "v0\.0\.0".*/m, `appVersion: v${version}`);
  writeFileSync(file, stamped);
}

/** Adds the charts that `folder` lacks, each as `<name>-<version>/`, and returns their versions. */
export function pull(source: Source, folder: string): string[] {
  mkdirSync(folder, { recursive: true });
  const clone = mkdtempSync(join(folder, '.clone-'));
  try {
    git(clone, 'clone', '--quiet', '--bare', '--filter=blob:none', `https://github.com/${source.repository}`, '.');
    const place = (version: string): string => join(folder, `${source.chart}-${version}`);
    const all = published(clone, source);
    const gone = source.known.filter((version) => !all.includes(version));
    if (gone.length > 0) throw new GroundworkError({ where: source.repository, message: `has no ${gone.join(', ')}.` });
    const lacked = all.filter((version) => wanted(version, source.known) && !existsSync(place(version)));
    for (const version of lacked) {
      unpack(clone, source, version, join(clone, version));
      renameSync(join(clone, version), place(version));
    }
    return lacked;
  } finally {
    rmSync(clone, { recursive: true, force: true });
  }
}
