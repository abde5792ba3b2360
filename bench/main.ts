/** Times whole processes side by side, and prints a Markdown table. docs/contributing/performance.md describes the rows. */
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { messageOf } from '../lib/kube/errors';
import { findProgram } from '../lib/sources/files/programs';
import { compare, type Comparison, type Sample } from './measure';
import type { Inputs, Row } from './row';
import { ROWS } from './rows';

interface Options {
  readonly rows?: readonly string[];
  readonly rounds?: number;
  readonly corpus?: string;
  readonly release?: string;
}

const COLUMNS = ['Row', 'Ours', 'Other', 'Ratio', 'Target', 'Met', 'CPU, ours / other', 'Peak MB, ours / other'];

function bench(charts: string | undefined, { rows: names, rounds, corpus, release }: Options): void {
  const path = (given?: string): string => (given === undefined ? '' : resolve(given));
  const inputs: Inputs = {
    charts: path(charts),
    corpus: path(corpus),
    release: path(release),
    kubeconform: findProgram('kubeconform') ?? '',
  };
  const lacking = ({ needs = [] }: Row): string[] => needs.filter((input) => inputs[input] === '');
  const wanted = ROWS.filter(({ name }) => names?.includes(name) ?? true);
  const skipped = wanted.filter((row) => lacking(row).length > 0);
  if (skipped.length > 0) {
    const need = `These rows lack an input: ${skipped.map((row) => `${row.name} (${lacking(row).join(', ')})`).join(', ')}. See --help.`;
    if (names) throw new Error(need);
    console.error(need);
  }

  console.log(`${machine()}\n`);
  printCells(COLUMNS);
  printCells(COLUMNS.map(() => '---'));
  for (const row of wanted.filter((candidate) => !skipped.includes(candidate))) {
    const scratch = mkdtempSync(join(tmpdir(), 'groundwork-bench-'));
    try {
      report(row, compare(...row.sides(scratch, inputs), rounds ?? row.rounds));
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }
}

function machine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const load = `load ${loadavg()[0]?.toFixed(1)}`;
  return [`${availableParallelism()} × ${cpus()[0]?.model}`, memory, `Node ${process.version}`, load].join(', ');
}

function report({ name, maxRatio, maxBytes = Infinity }: Row, { ours, other, ratio }: Comparison): void {
  const met = ratio <= (maxRatio ?? Infinity) && ours.peakBytes < maxBytes;
  const times = (value: number): string => `${Number(value.toPrecision(3))}×`;
  const seconds = (value: number): string => `${value.toPrecision(3)} s`;
  const both = (show: (sample: Sample) => string): string => `${show(ours)} / ${show(other)}`;
  printCells([
    name,
    seconds(ours.seconds),
    seconds(other.seconds),
    times(ratio),
    (maxRatio === undefined ? 'none' : times(maxRatio)) + (maxBytes < Infinity ? `, ${maxBytes / 1e9} GB` : ''),
    maxRatio === undefined ? '' : met ? 'yes' : 'no',
    both(({ cpuSeconds }) => `${cpuSeconds.toFixed(2)} s`),
    both(({ peakBytes }) => (peakBytes / 1e6).toFixed(0)),
  ]);
  if (!met) process.exitCode = 1;
}

function printCells(cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function parseRounds(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

try {
  new Command('npm run bench --')
    .description('Compare the speed of this checkout with its targets. Exits with 1 if one is missed.')
    .argument('[charts]', 'the folder of the original charts; without it the rows that run Helm are left out')
    .option('--corpus <folder>', 'public charts, each with NAME.values.yaml beside it if it requires values')
    .option('--release <tarball>', 'another release of this package, as npm pack writes it')
    .addOption(new Option('--rows <name...>', 'only these rows').choices(ROWS.map(({ name }) => name)))
    .option('--rounds <count>', "how often to run each pair, in place of the row's own number", parseRounds)
    .action(bench)
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
    .parse();
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 2;
}
