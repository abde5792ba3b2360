/** The user's own Helm, 3 or 4. */
import { realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { CacheEntry } from '../../core/cache';
import { GroundworkError } from '../../kube/errors';
import { findProgram, run } from '../files/programs';

/** Helm itself is several times larger. What is smaller is a wrapper, which may run another Helm tomorrow. */
const SMALLEST_HELM = 20 * 2 ** 20;

export function findHelm(where: string): string {
  const named = process.env.GROUNDWORK_HELM;
  const helm = findProgram(named || 'helm');
  if (helm) return helm;
  const missing = named ? `GROUNDWORK_HELM names "${named}", which is no program` : 'there is no helm on the PATH';
  throw new GroundworkError({
    where,
    message: `needs Helm 3 or 4, and ${missing}. Install it (https://helm.sh/docs/intro/install/), or put its path in GROUNDWORK_HELM.`,
  });
}

const versions = new Map<string, string>();

/** Helm's version. Asking takes as long as a small chart does to render, so the answer is kept while the file stays. */
export function helmVersion(helm: string, where: string): string {
  const file = realpathSync(helm);
  const { ino, size, ctimeMs } = statSync(file);
  const identity = [file, ino, size, ctimeMs].join();
  const isHelmItself = size > SMALLEST_HELM && basename(file).startsWith('helm');
  const entry = isHelmItself ? new CacheEntry(`helm ${file}`, [identity]) : undefined;
  let version = versions.get(identity) ?? entry?.read()?.toString();
  if (version === undefined) {
    const { output, failure } = run(helm, ['version', '--short']);
    if (failure || !/^v?[3-9]\./.test(output)) {
      throw new GroundworkError({ where, message: `${helm} is not Helm 3 or 4: ${failure ?? output.trim()}` });
    }
    version = output;
    entry?.write(Buffer.from(version));
  }
  versions.set(identity, version);
  return version;
}

/** What Helm printed on failing, without its warnings and its advice about flags that are not ours. */
export function reasonIn(failure: string): string {
  return failure
    .replace(/^[^]*?^Error: /m, '')
    .replace(/\s*Use --debug flag to render out invalid YAML/, '')
    .trim();
}
