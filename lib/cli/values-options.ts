import { Argument, Option, type Command } from 'commander';
import { clusterProps } from '../core/cluster-props';
import { DISTRIBUTIONS, type Distribution } from '../core/distribution';
import { parseProps } from '../core/parse';
import { version } from '../core/props';
import { COZYSTACK_PACKAGING } from '../cozystack/installation';
import type { ReadOptions } from '../sources/values/draft';
import { commaList } from '../sources/values/rows';
import { COMPONENT_NAMES } from './readers';

/** The arguments of the commands that read a chart's values. */
export interface ValuesOptions {
  readonly values?: string[];
  readonly release?: string;
  readonly namespace?: string;
  readonly chartVersion?: string;
  readonly controlPlane?: string;
  readonly ignoreUnknown?: boolean;
  readonly kubeVersion?: string;
  readonly distribution?: Distribution;
  readonly native?: string;
}

export function withValuesOptions(command: Command): Command {
  const append = (file: string, files: string[] = []): string[] => [...files, file];
  return command
    .addArgument(
      new Argument('<component>', `a package, a module such as ./lib/shop, or one of: ${COMPONENT_NAMES.join(', ')}`),
    )
    .option(
      '-f, --values <file>',
      'a values file, HelmRelease, Application or HelmChart, or - for standard input; later ones win',
      append,
    )
    .option('--release <name>', "Helm's release name")
    .option('-n, --namespace <name>', "Helm's namespace")
    .option('--chart-version <version>', "the chart's version; wins over the one that a file pins")
    .option('--ignore-unknown', 'only warn of a key that the chart does not have')
    .option('--control-plane <addresses>', 'the addresses of the control-plane nodes, separated by commas')
    .option('--kube-version <version>', 'the Kubernetes version')
    .addOption(new Option('--distribution <name>', 'the Kubernetes distribution').choices(DISTRIBUTIONS))
    .option('--native <releases>', 'for the platform: all, extended, none, or names separated by commas');
}

export function readOptions(options: ValuesOptions): ReadOptions {
  const { release, namespace, chartVersion, ignoreUnknown, kubeVersion, distribution, controlPlane, native } = options;
  return {
    release,
    namespace,
    chartVersion,
    ignoreUnknown,
    _packaging: COZYSTACK_PACKAGING,
    cluster: {
      distribution,
      version: parseProps(version.optional(), kubeVersion, '--kube-version'),
      controlPlane:
        controlPlane === undefined
          ? undefined
          : parseProps(clusterProps.shape.controlPlane, commaList(controlPlane), '--control-plane'),
    },
    native:
      native === 'all' || native === 'extended' || native === 'none'
        ? native
        : native?.split(',').map((name) => name.trim()),
  };
}
