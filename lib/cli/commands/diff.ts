import { Command } from 'commander';
import { unlessEmpty } from '../../kube/json';
import {
  compareSides,
  fleetReport,
  hasDifferences,
  Ignore,
  reportOn,
  toMarkdown,
  toText,
  type ClusterReport,
  type FleetReport,
  type Report,
} from '../../review/diff';
import type { InputOptions } from '../../sources/input';
import { followSides } from '../followed-sides';
import { formatOption, painter, printJson } from '../format';
import { PATH_HELP, withInputOptions } from '../input';
import { EXIT } from '../report';
import { readSides, type ClusterPair } from '../sides';

interface Options extends InputOptions {
  readonly format: 'text' | 'markdown' | 'json';
  readonly all?: boolean;
  readonly clusters?: boolean;
  readonly ignore?: string[];
}

const EXAMPLES = `
Examples:
  groundwork diff origin/main:dist dist --format markdown
  groundwork diff --follow origin/main:clusters/prod clusters/prod`;

export const command = withInputOptions(new Command('diff'))
  .description('Compare two sets of manifests by meaning, risks first. Exits with 1 if they differ.')
  .argument('<old>', PATH_HELP)
  .argument('<new>', 'the same')
  .option('--kube-version <version>', 'with --follow, the Kubernetes version that charts are rendered for')
  .addOption(formatOption('markdown'))
  .option('--all', 'in text, list every object and field')
  .option('--clusters', 'take each folder of a side for a cluster (default: those that synthesis wrote)')
  .option(
    '--ignore <pattern>',
    'leave out a Kind, a field.path or a Kind:field.path; may be repeated',
    (one, all: string[] = []) => [...all, one],
  )
  .addHelpText('after', EXAMPLES)
  .action(async (oldSide: string, newSide: string, options: Options) => {
    const { format, all } = options;
    const report = await reportOnSides([oldSide, newSide], options);
    if (format === 'json') printJson(report);
    else process.stdout.write(format === 'markdown' ? toMarkdown(report) : toText(report, { all, paint: painter() }));
    if (('clusters' in report ? report.clusters : [report]).some(hasDifferences)) process.exitCode = EXIT.findings;
  });

async function reportOnSides(sides: readonly [string, string], options: Options): Promise<Report | FleetReport> {
  const { follow, clusters: bySubfolder = false } = options;
  const clusters: ClusterReport[] = [];
  for await (const pair of follow ? followSides(sides, bySubfolder, options) : readSides(sides, bySubfolder)) {
    const report = reportOnCluster(pair, new Ignore(options.ignore));
    if (!pair.name) return report;
    clusters.push({ name: pair.name, only: pair.only, ...report });
  }
  return fleetReport(clusters);
}

function reportOnCluster({ before, after, unfollowed = [] }: ClusterPair, ignore: Ignore): Report {
  const report = reportOn(compareSides(before, after, ignore));
  return { ...report, ignored: unlessEmpty(ignore.tally), unfollowed: unlessEmpty(unfollowed) };
}
