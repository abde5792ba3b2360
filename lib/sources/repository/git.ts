/** Git sources: the work tree, or another repository or revision, which is fetched into the user's cache. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { maxSatisfying, valid, validRange } from 'semver';
import { reportProgress } from '../../kube/progress';
import type { Context } from './expansion';
import { OutOfReach } from './failure';
import { homeOf, isHome } from './home';
import type { GitAddress } from './model';
import { diskTree, type Tree } from './tree';

/** No address may name a program or a folder of this machine, and nothing may ask for a password. */
const GIT = { GIT_ALLOW_PROTOCOL: 'https:http:ssh:git', GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '1' };
/** Set in a Git hook, where they would point these commands at the user's repository. */
const NOT_INHERITED = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** A source could not be fetched. */
export class NotFetched extends OutOfReach {}

export async function gitTree(address: GitAddress, context: Context): Promise<Tree> {
  const { unknowns, workshop, repository } = context;
  if (context.ask((found) => isHome(address, found.derive(homeOf, context), context))) return repository;
  const { url, revision } = address;
  const title = unknowns.known(`${url.replace(/\/\/[^/]*@/, '//')}${revision && `@${revision}`}`);
  const folder = join(workshop.cache, 'git', createHash('sha256').update(`${url} ${revision}`).digest('hex'));
  await workshop.once(folder, () => fetchInto(folder, address, title, context));
  return diskTree(folder, (file) => `${title}/${relative(folder, file)}`);
}

async function fetchInto(
  folder: string,
  { url, revision }: GitAddress,
  title: string,
  context: Context,
): Promise<string> {
  const isFixed = /^[\da-f]{40}$/.test(revision) || valid(revision) !== null;
  if (existsSync(folder) && (isFixed || context.options.offline)) return folder;
  if (context.options.offline) throw new NotFetched(`${title} is not this repository, and is not in the cache.`);
  reportProgress('fetching', title);
  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(`${folder}.`);
  const git = async (...args: string[]): Promise<string> => {
    const { output, failure } = await context.workshop.run('git', ['-C', draft, ...args], { ...GIT, ...NOT_INHERITED });
    if (failure === undefined) return output;
    throw new NotFetched(`${title} cannot be fetched: ${failure.split('\n')[0]?.replace(/\/\/[^/]*@/, '//')}`);
  };
  try {
    await git('init', '--quiet');
    const isRange = !isFixed && /[*<>=~^]|\.x/.test(revision) && validRange(revision) !== null;
    const tags = isRange ? (await git('ls-remote', '--tags', '--refs', '--', url)).match(/(?<=refs\/tags\/).*/g) : null;
    const wanted = (tags && maxSatisfying(tags, revision)) ?? (revision || 'HEAD');
    await git('fetch', '--quiet', '--depth=1', '--', url, wanted);
    await git('checkout', '--quiet', 'FETCH_HEAD');
    for (const old of [join(draft, '.git'), folder]) rmSync(old, { recursive: true, force: true });
    renameSync(draft, folder);
    return folder;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
