import { existsSync, lstatSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { GroundworkError } from '../kube/errors';

/** The `output` of cdk8s.yaml. cdk8s deletes that path before the app runs, so it must not be the real folder. */
export const LINK_NAME = '.cdk8s-out';

/** What `cdk8s synth` expects of the app, told from the folder that it names. */
export type Cdk8sRequest = { readonly mode: 'link' | 'folder' | 'stream'; readonly path: string };

export function cdk8sRequest(): Cdk8sRequest | undefined {
  const path = process.env.CDK8S_OUTDIR;
  if (!path) return undefined;
  if (basename(path) === LINK_NAME) return { mode: 'link', path };
  if (basename(path) === 'templates' && existsSync(join(dirname(path), 'Chart.yaml'))) {
    const message =
      "is not supported: a Helm chart would lose the cluster's order, and Helm would take any {{ in an object for a template. Leave the option out, or use groundwork synth --stdout.";
    throw new GroundworkError({ where: 'cdk8s synth --format helm', message });
  }
  // For --stdout it makes a temporary folder. One given with -o has just been deleted.
  const temporary = dirname(path) === tmpdir() && /^cdk8s-\w{6}$/.test(basename(path)) && existsSync(path);
  return { mode: temporary ? 'stream' : 'folder', path };
}

/** Lets cdk8s find the files under the name that it was given. */
export function linkOutput(link: string, outdir: string): void {
  mkdirSync(outdir, { recursive: true });
  if (lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(link);
  symlinkSync(relative(dirname(resolve(link)), resolve(outdir)), link, 'junction');
}
