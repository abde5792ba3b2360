/** Gives each chart of a folder that its component lacks a row, and says whether more than its pins changed. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { compare, lt } from 'semver';
import { GroundworkError } from '../../lib/kube/errors';
import { differences, readChart } from './chart';
import { pull } from './pull';
import { SOURCES, type Source } from './sources';
import { withPins, withRow } from './table';

const COMPONENTS = join(__dirname, '..', '..', 'lib', 'components');

interface Options {
  readonly only?: string[];
  readonly pull?: boolean;
  readonly dryRun?: boolean;
}

/** The paths of a folder's charts by their versions, in ascending order. */
function chartsIn(folder: string, { chart }: Source): Map<string, string> {
  const pattern = new RegExp(`^${chart}-v?(\\d+\\.\\d+\\.\\d+)(?:\\.tgz)?$`);
  const found = readdirSync(folder).flatMap((name) => {
    const version = pattern.exec(name)?.[1];
    return version ? [[version, join(folder, name)] as const] : [];
  });
  return new Map(found.sort(([a], [b]) => compare(a, b)));
}

function edit(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

/** Returns whether each new row is all that its version needs. */
function addRows(source: Source, folder: string, { dryRun }: Options): boolean {
  const charts = chartsIn(folder, source);
  const known = [...source.known];
  let complete = true;
  for (const [version, path] of [...charts].filter(([name]) => !known.includes(name))) {
    const title = `${source.chart} ${version}`;
    const nearest = known.sort(compare).findLast((name) => lt(name, version));
    if (!nearest) {
      console.log(`${title}: skipped, as it is older than ${known[0]}, where the table starts.`);
      continue;
    }
    const other = charts.get(nearest);
    if (!other) {
      const message = `has no ${source.chart}-${nearest} to hold ${version} against. Add it, or use --pull.`;
      throw new GroundworkError({ where: folder, message });
    }
    const chart = readChart(path);
    const lines = differences(readChart(other), chart);
    const [images, pins] = [source.images(version, chart.values), source.pins?.(chart.values)];
    if (!dryRun) {
      if (pins) edit(join(COMPONENTS, source.chart, 'pins.generated.json'), (text) => withPins(text, version, pins));
      edit(join(COMPONENTS, source.chart, 'versions.ts'), (text) => withRow(text, version, images));
    }
    known.push(version);
    const verdict = lines.length === 0 ? `Only its pins differ from ${nearest}.` : `It differs from ${nearest}:`;
    console.log([`${title}: ${dryRun ? 'has no row' : 'wrote its row'}. ${verdict}`, ...lines].join('\n  '));
    complete &&= lines.length === 0 && !dryRun;
  }
  if (known.length === source.known.length) console.log(`${source.chart}: no new version among ${charts.size} charts.`);
  return complete;
}

new Command('npm run upstream --')
  .description('Write the row of each new chart in a folder. Exits with 1 if a version needs more work than that.')
  .argument('<folder>', 'holds the charts, each as <name>-<version>.tgz or as a folder')
  .addOption(new Option('--only <charts...>', 'read these alone').choices(SOURCES.map(({ chart }) => chart)))
  .option('--pull', 'first fill the folder from GitHub, with the versions that we have and the newer ones')
  .option('--dry-run', 'write no row')
  .action((folder: string, options: Options) => {
    try {
      for (const source of SOURCES.filter(({ chart }) => options.only?.includes(chart) ?? true)) {
        if (options.pull) console.log(`${source.chart}: pulled ${pull(source, folder).length} charts.`);
        if (!existsSync(folder)) throw new GroundworkError({ where: folder, message: 'is not there. Use --pull.' });
        if (!addRows(source, folder, options)) process.exitCode = 1;
      }
    } catch (error) {
      if (!GroundworkError.is(error)) throw error;
      console.error(error.message);
      process.exitCode = 2;
    }
  })
  .parse();
