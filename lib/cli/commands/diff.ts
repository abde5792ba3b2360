import { Command } from 'commander';
import { unlessEmpty } from '../../kube/json';
import {
  compare,
  fleetReport,
  hasDifferences,
  Ignore,
  reportOn,
  toMarkdown,
  toText,
  type FleetReport,
  type Report,
} from '../../review/diff';
import { formatOption, painter, printJson } from '../format';
import { PATH_HELP } from '../input';
import { EXIT } from '../report';
import { clustersOf, openSides, type Manifests, type SideReader } from '../sides';

interface Options {
  readonly format: 'text' | 'markdown' | 'json';
  readonly all?: boolean;
  readonly clusters?: boolean;
  readonly ignore?: string[];
}

export const command = new Command('diff')
  .description('Compare two sets of manifests by meaning, risks first. Exits with 1 if they differ.')
  .argument('<old>', PATH_HELP)
  .argument('<new>', 'the same')
  .addOption(formatOption('markdown'))
  .option('--all', 'in text, list every object and field')
  .option('--clusters', 'take each folder of a side for a cluster (default: those that synthesis wrote)')
  .option(
    '--ignore <pattern>',
    'leave out a Kind, a field.path or a Kind:field.path; may be repeated',
    (one, all: string[] = []) => [...all, one],
  )
  .addHelpText('after', '\nExample:\n  groundwork diff origin/main:dist dist --format markdown')
  .action((oldSide: string, newSide: string, options: Options) => {
    const { format, all } = options;
    const report = reportOnSides(...openSides(oldSide, newSide), options);
    if (format === 'json') printJson(report);
    else process.stdout.write(format === 'markdown' ? toMarkdown(report) : toText(report, { all, paint: painter() }));
    if (('clusters' in report ? report.clusters : [report]).some(hasDifferences)) process.exitCode = EXIT.findings;
  });

function reportOnSides(old: SideReader, current: SideReader, options: Options): Report | FleetReport {
  const clusters = clustersOf(old, current, options.clusters ?? false);
  if (!clusters) {
    const read = (side: SideReader, other: SideReader): Manifests =>
      side.isNothing && !other.isNothing ? side.read([]) : side.readAll(' To compare with nothing, give /dev/null.');
    return reportOnCluster(read(old, current), read(current, old), options);
  }
  return fleetReport(
    clusters.map(({ name, before, after, isCluster }) => ({
      name,
      only: !isCluster || (before && after) ? undefined : before ? 'old' : 'new',
      ...reportOnCluster(old.read(before ?? []), current.read(after ?? []), options),
    })),
  );
}

function reportOnCluster(before: Manifests, after: Manifests, options: Options): Report {
  const ignore = new Ignore(options.ignore);
  const report = reportOn(compare(before.objects, after.objects, [before.layout, after.layout], ignore));
  return { ...report, ignored: unlessEmpty(ignore.tally) };
}
