import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** One side of a comparison. */
export interface Work {
  readonly cwd: string;
  /** Programs with their arguments, run in turn. Their times add up. */
  readonly commands: readonly (readonly string[])[];
  readonly env?: Readonly<Record<string, string>>;
  /** The exit code that each must give, or the choices. By default 0. */
  readonly status?: number | readonly number[];
  /** The command prints the seconds that count, since not all of its run does. */
  readonly timesItself?: boolean;
  /** Runs before each sample, and is not timed. */
  readonly prepare?: () => void;
}

export interface Sample {
  readonly seconds: number;
  /** User and system time of all threads and child processes. */
  readonly cpuSeconds: number;
  /** The largest resident set of any one process. */
  readonly peakBytes: number;
}

/** Medians, except for memory, which is the most that any run took. */
export interface Comparison {
  readonly ours: Sample;
  readonly other: Sample;
  /** The median of each round's `ours / other`. */
  readonly ratio: number;
}

/** Node cannot ask what a child process used. */
const GNU_TIME = process.platform === 'darwin' ? 'gtime' : 'time';

/** Runs both sides in each round, and swaps which goes first, so that a change in the machine's load hits both. */
export function compare(ours: Work, other: Work, rounds: number): Comparison {
  const pairs = Array.from({ length: rounds }, (_, round) =>
    round % 2 === 0 ? { ours: sample(ours), other: sample(other) } : { other: sample(other), ours: sample(ours) },
  );
  return {
    ours: summary(pairs.map((pair) => pair.ours)),
    other: summary(pairs.map((pair) => pair.other)),
    ratio: median(pairs.map((pair) => pair.ours.seconds / pair.other.seconds)),
  };
}

export function sample(work: Work): Sample {
  work.prepare?.();
  const parts = work.commands.map((command) => run(command, work));
  return {
    seconds: parts.reduce((sum, { seconds }) => sum + seconds, 0),
    cpuSeconds: parts.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, 0),
    peakBytes: Math.max(...parts.map(({ peakBytes }) => peakBytes)),
  };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const [low = NaN, high = low] = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return (low + high) / 2;
}

function summary(samples: readonly Sample[]): Sample {
  return {
    seconds: median(samples.map(({ seconds }) => seconds)),
    cpuSeconds: median(samples.map(({ cpuSeconds }) => cpuSeconds)),
    peakBytes: Math.max(...samples.map(({ peakBytes }) => peakBytes)),
  };
}

function run(command: readonly string[], { cwd, env, status: expected = 0, timesItself }: Work): Sample {
  const usage = join(cwd, 'usage.txt');
  const stdout = openSync(join(cwd, 'stdout.txt'), 'w');
  const start = performance.now();
  const { error, status, stderr } = spawnSync(GNU_TIME, ['-q', '-f', '%U %S %M', '-o', usage, ...command], {
    cwd,
    // Node gets its default heap, and no certificates to read at start-up.
    env: {
      ...process.env,
      NODE_OPTIONS: undefined,
      NODE_EXTRA_CA_CERTS: undefined,
      CDK8S_CHECK_UPGRADE: 'false',
      ...env,
    },
    stdio: ['ignore', stdout, 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  closeSync(stdout);
  if (error) throw new Error(`GNU time is needed, as "${GNU_TIME}" on the PATH (${error.message}).`);
  if (![expected].flat().includes(status ?? NaN))
    throw new Error(`${command.join(' ')} exited with ${status}:\n${stderr.slice(-2000)}`);
  const [user = NaN, system = NaN, kibibytes = NaN] = readFileSync(usage, 'utf8').split(' ').map(Number);
  return {
    seconds: timesItself ? Number(readFileSync(join(cwd, 'stdout.txt'), 'utf8')) : seconds,
    cpuSeconds: user + system,
    peakBytes: kibibytes * 1024,
  };
}
