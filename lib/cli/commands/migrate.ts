import { Command, Option } from 'commander';
import { GroundworkError } from '../../kube/errors';
import { formatOption } from '../format';
import { migrateChart } from '../migrate/one-chart';
import { migrateFollowed, type RepositoryOptions } from '../migrate/repository/command';
import { withValuesOptions } from '../values-options';

const OF_ONE_CHART = ['values', 'release', 'namespace', 'chartVersion', 'ignoreUnknown', 'native'];

const EXAMPLES = `
Examples:
  groundwork migrate --follow clusters/prod -o . --kube-version v1.33.4
  groundwork migrate kruise -f values.yaml --kube-version v1.33.4 > main.ts
  groundwork migrate -f helmrelease.yaml > main.ts`;

export const command = withValuesOptions(new Command('migrate'))
  .description("Write a program that gives the same objects as a Flux or Argo CD repository, or as one chart's values.")
  .addOption(new Option('--follow <path>', 'the folder at which Flux or Argo CD starts').conflicts(OF_ONE_CHART))
  .option('-o, --output <dir>', "with --follow: the program's folder")
  .option(
    '--only <name>',
    'with --follow: an application or a Kustomization; may be repeated',
    (name: string, names: string[] = []) => [...names, name],
  )
  .option('--offline', 'with --follow: fetch nothing')
  .addOption(formatOption())
  .option('--cluster <name>', "the cluster's name in the program (default: the followed folder's, or prod)")
  .addHelpText('after', EXAMPLES)
  .action(async (component: string | undefined, options: RepositoryOptions & { follow?: string }) => {
    const { follow, output, only, offline, format, cluster = 'prod' } = options;
    if (follow !== undefined) {
      if (component === undefined) return migrateFollowed(follow, options);
      throw new GroundworkError({
        where: '--follow',
        message: `takes no component. For one application, write --only ${component}.`,
      });
    }
    if (output ?? only ?? offline ?? format !== 'text') {
      const message = '-o, --only, --offline and --format go with --follow. The program for one chart is printed.';
      throw new GroundworkError({ where: '', message });
    }
    process.stdout.write(await migrateChart(component, options, cluster));
  });

// A HelmRelease names its chart itself.
command.registeredArguments[0]?.argOptional();
