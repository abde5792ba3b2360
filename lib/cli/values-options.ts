import { Argument, Option, type Command } from 'commander';
import { DISTRIBUTIONS, type Distribution } from '../core/distribution';
import { parseProps } from '../core/parse';
import { version } from '../core/props';
import type { ReadOptions } from '../values/draft';
import { COMPONENT_NAMES } from './readers';

/** The arguments of the commands that read a chart's values. */
export interface ValuesOptions {
  readonly values?: string[];
  readonly release?: string;
  readonly namespace?: string;
  readonly kubeVersion?: string;
  readonly distribution?: Distribution;
  readonly native?: string;
}

export function withValuesOptions(command: Command): Command {
  const append = (file: string, files: string[] = []): string[] => [...files, file];
  return command
    .addArgument(new Argument('<component>', COMPONENT_NAMES.join(', ')))
    .option('-f, --values <file>', 'a values file, or - for standard input; later ones win', append)
    .option('--release <name>', "Helm's release name")
    .option('-n, --namespace <name>', "Helm's namespace")
    .option('--kube-version <version>', 'the Kubernetes version')
    .addOption(new Option('--distribution <name>', 'the Kubernetes distribution').choices(DISTRIBUTIONS))
    .option('--native <releases>', 'for the platform: all, none, or names separated by commas');
}

export function readOptions({ release, namespace, kubeVersion, distribution, native }: ValuesOptions): ReadOptions {
  return {
    release,
    namespace,
    cluster: { distribution, version: parseProps(version.optional(), kubeVersion, '--kube-version') },
    native: native === 'all' || native === 'none' ? native : native?.split(',').map((name) => name.trim()),
  };
}
