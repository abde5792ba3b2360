/** A Git revision, checked out into a private folder, so that links and kustomize work as in the user's own. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { GroundworkError } from '../../kube/errors';
import { RECORD } from '../../output/record';
import { isKustomizationFile } from '../files/kustomize';

export interface Checkout {
  readonly revision: string;
  /** The repository's root. */
  readonly root: string;
  /** The file or folder that was asked for. */
  readonly start: string;
}

interface Entry {
  readonly mode: string;
  readonly path: string;
}

const SYMLINK = '120000';
const SUBMODULE = '160000';
/** A revision may hold a colon in braces, as `main@{2 days ago 12:00}` does. */
const REVISION_AND_PATH = /^((?:[^:{]|\{[^}]*\})*):(.*)$/s;
const ABSENT = "is no file or folder, here or in git. In REV:PATH, write PATH from the repository's root, or with ./";
const UNREAD = 'Check the name. A shallow clone must fetch the revision first.';

/**
 * Neither the work tree nor the index is touched, and the folder goes when the process ends.
 * @param whole Whether files outside the path are going to be read.
 */
export function checkOut(spec: string, whole: boolean): Checkout {
  const [, revision = '', written = ''] = REVISION_AND_PATH.exec(spec) ?? [];
  const [gitDir = '', prefix = ''] = git(spec, ['rev-parse', '--absolute-git-dir', '--show-prefix']).split('\n');
  const path = posix.join(/^\.\.?(\/|$)/.test(written) ? prefix : '', written).replace(/\/$/, '');
  if (/^(\.\.|\/)(\/|$)/.test(path) || revision.startsWith('-'))
    throw new GroundworkError({ where: spec, message: ABSENT });

  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'groundwork-revision-')));
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const root = join(scratch, 'tree');
  mkdirSync(root);
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: join(scratch, 'index') };
  const inScratch = (args: readonly string[], input?: string): string =>
    git(
      spec,
      [
        '-C',
        root,
        '-c',
        'core.splitIndex=false',
        '-c',
        'core.sparseCheckout=false',
        '-c',
        'core.fsmonitor=false',
        ...args,
      ],
      env,
      input,
    );

  inScratch(['read-tree', revision]);
  const entries = [...inScratch(['ls-files', '--stage', '-z']).matchAll(/(\d+) [^\t]*\t([^\0]*)\0/g)].map(
    ([, mode = '', file = '']): Entry => ({ mode, path: file }),
  );
  const below = entries.filter((entry) => path === '.' || `${entry.path}/`.startsWith(`${path}/`));
  const submodule = below.find(({ mode, path: folder }) => mode === SUBMODULE && !/(^|\/)\./.test(folder));
  if (submodule && !whole) {
    const message =
      'is a submodule, whose files the revision does not hold. Check the revision out, and give its folder.';
    throw new GroundworkError({ where: `${revision}:${submodule.path}`, message });
  }
  const needed = whole || !isSelfContained(below) ? entries : below;
  inScratch(['checkout-index', '-z', '--stdin'], needed.map((entry) => `${entry.path}\0`).join(''));
  if (!existsSync(join(root, path))) throw new GroundworkError({ where: spec, message: ABSENT });
  return { revision, root, start: join(root, path) };
}

/** Whether nothing in some files leads to others. The kustomizations that we wrote stay in their cluster's folder. */
function isSelfContained(entries: readonly Entry[]): boolean {
  const ours = entries
    .filter(({ path }) => posix.basename(path) === RECORD)
    .map(({ path }) => path.slice(0, -RECORD.length));
  const leadsAway = ({ mode, path }: Entry): boolean =>
    mode === SYMLINK || (isKustomizationFile(path) && !ours.some((folder) => path.startsWith(folder)));
  return entries.length > 0 && !entries.some(leadsAway);
}

/** The root of the repository that holds a folder, and the addresses of its remotes. Nothing if there is none. */
export function repositoryAround(folder: string): { root: string; remotes: string[] } | undefined {
  const ask = (...args: string[]): string =>
    spawnSync('git', ['-C', folder, ...args], { encoding: 'utf8' }).stdout?.trim() ?? '';
  const root = ask('rev-parse', '--show-toplevel');
  return root
    ? { root, remotes: ask('config', '--get-regexp', '^remote\\..*\\.url$').match(/(?<= ).+/g) ?? [] }
    : undefined;
}

function git(spec: string, args: readonly string[], env?: NodeJS.ProcessEnv, input?: string): string {
  const options = { input, env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { status, stdout, stderr, error } = spawnSync('git', args, options);
  if (status === 0) return stdout;
  const reason = status === null ? (error?.message ?? 'it was stopped') : (stderr.split('\n')[0] ?? '');
  throw new GroundworkError({
    where: spec,
    message: `is no file or folder, and git cannot read it (${reason}). ${UNREAD}`,
  });
}
