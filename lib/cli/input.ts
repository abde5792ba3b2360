/** What the commands that read manifests have in common. */
import type { Command } from 'commander';

export const PATH_HELP = 'a file, a folder, - for standard input, or a git REV:PATH';

/** Adds the options that `readInput` takes. */
export function withInputOptions(command: Command): Command {
  return command
    .option('--follow', 'start where Flux or Argo CD starts, and read all that the cluster would get')
    .option('--offline', 'with --follow, fetch no chart');
}
