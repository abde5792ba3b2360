/** Renders charts with Helm and with us, and prints what differs apart from the documented corrections. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { GroundworkError } from '../../lib/kube/errors';
import { toYaml } from '../../lib/yaml/write';
import { removeCopies } from './scratch';
import { findChart } from './sides';
import type { Subject } from './subject';
import { SUBJECTS } from './subjects';
import { Trial, type Finding } from './trial';

const KEPT = join(__dirname, '..', '..', '.cache', 'parity');
const LINES_SHOWN = 12;

interface Options {
  readonly only?: string[];
  readonly chartVersion?: string;
  readonly values?: string[];
  readonly count: number;
  readonly seed: number;
}

function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

/** Prints a finding, and keeps its input in a file to try again with. */
function print(name: string, number: number, { title, lines, input }: Finding): void {
  const rest = lines.length > LINES_SHOWN ? [`and ${lines.length - LINES_SHOWN} more`] : [];
  console.log([`${name}, ${title}:`, ...lines.slice(0, LINES_SHOWN), ...rest].join('\n  '));
  if (!input) return;
  const file = join(KEPT, `${name}.${number}.yaml`);
  mkdirSync(KEPT, { recursive: true });
  writeFileSync(file, toYaml(input.values));
  const cluster = `${input.distribution ?? 'Kubernetes'} ${input.kubeVersion}`;
  console.log(`  with ${file}, as ${input.release} in the namespace ${input.namespace} on ${cluster}`);
}

function forVersion(subject: Subject, version: string | undefined): Subject {
  const holding = Object.entries(subject.corrections).filter(
    ([, { versions }]) => versions?.includes(version ?? '') ?? true,
  );
  return { ...subject, corrections: Object.fromEntries(holding) };
}

function compareAll(folder: string, { only, chartVersion, values = [], count, seed }: Options): boolean {
  let [compared, findings] = [0, 0];
  for (const subject of SUBJECTS.filter(({ chart }) => only?.includes(chart) ?? true)) {
    for (const version of subject.versions ?? [undefined]) {
      if (chartVersion !== undefined && version !== chartVersion) continue;
      const name = version ? `${subject.chart}-${version}` : subject.chart;
      const chart = findChart(folder, subject, version);
      if (!chart) {
        console.log(`${name}: skipped, as ${folder} has no ${name}.tgz and no folder ${name}`);
        continue;
      }
      const before = findings;
      const trial = new Trial(forVersion(subject, version), chart, version, (finding) =>
        print(name, ++findings, finding),
      );
      trial.checkKeys();
      for (const file of values) trial.tryFile(file);
      trial.tryRandom(count, seed);
      const { rendered, refused } = trial.counts;
      console.log(`${name}: ${rendered} inputs compared, ${refused} refused, ${findings - before} findings`);
      compared++;
    }
  }
  if (compared === 0) console.log('No chart was compared.');
  return compared > 0 && findings === 0;
}

const charts = SUBJECTS.map(({ chart }) => chart);
new Command('npm run parity --')
  .description('Render charts with Helm and with us, and print what differs. Helm is GROUNDWORK_HELM, or on the PATH.')
  .argument('<folder>', 'holds the charts, each as <name>-<version>.tgz or as a folder')
  .addOption(new Option('--only <charts...>', 'compare these alone').choices(charts))
  .option('--chart-version <version>', 'compare this version alone')
  .option('-f, --values <files...>', 'try each of these files too, on each chart that is compared')
  .option('--count <number>', 'random inputs for each version', wholeNumber, 200)
  .option('--seed <number>', 'gives other random inputs', wholeNumber, 1)
  .action((folder: string, options: Options) => {
    try {
      if (!compareAll(folder, options)) process.exitCode = 1;
    } catch (error) {
      if (!GroundworkError.is(error)) throw error;
      console.error(error.message);
      process.exitCode = 2;
    } finally {
      removeCopies();
    }
  })
  .parse();
