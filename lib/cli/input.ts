/** What the commands that read manifests have in common. */
import type { Command } from 'commander';
import type { Problem } from '../kube/errors';
import type { InputCluster } from '../sources/input';

export const PATH_HELP = 'a file, a folder, - for standard input, or a git REV:PATH';

/** Adds the options that `readInput` takes. */
export function withInputOptions(command: Command): Command {
  return command
    .option('--follow', 'start where Flux or Argo CD starts, and read all that the cluster would get')
    .option('--offline', 'with --follow, fetch no chart');
}

/** A line for each part of the input that could not be followed, since an answer may lack it. */
export function gapsIn(clusters: readonly InputCluster[]): Problem[] {
  return clusters.flatMap(({ followed }) => followed?.gaps ?? []).map(({ where, message }) => ({ where, message }));
}
