import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option } from 'commander';
import { GroundworkError } from '../kube/errors';
import { setHost, type SynthHost } from '../output/host';
import { CLUSTER_FLAG } from '../synth/clusters';
import { runAwaiting } from './loader/awaiting';
import { TopLevelAwait } from './loader/compiler';
import { transpileAhead } from './loader/transpile';
import './register';
import { reportFailure } from './report';
import { atUserLine } from './user-error';

/** The options of every command that runs the user's program. */
export interface ProgramOptions {
  readonly app: string;
  readonly cluster?: string;
}

export const appOption = (): Option => new Option('--app <file>', 'the program to run').default('main.ts');
export const clusterOption = (): Option => new Option('--cluster <name>', 'only this cluster');

/** Runs the user's program. Its `app.synth()` calls `host` and writes nothing itself. `atEnd` follows if all went well. */
export async function runProgram(file: string, host: SynthHost, atEnd?: () => void): Promise<void> {
  if (!existsSync(file)) {
    throw new GroundworkError({ where: file, message: 'not found. Run in the folder of your project, or give --app.' });
  }
  const hostFailures = new Set<unknown>();
  let calls = 0;
  let lacksCluster: GroundworkError | undefined;
  setHost((app) => {
    try {
      host(app);
      calls++;
    } catch (error) {
      // Another app of the program may have the cluster.
      if (GroundworkError.is(error) && error.problems[0]?.where === CLUSTER_FLAG) lacksCluster = error;
      else {
        hostFailures.add(error);
        throw error;
      }
    }
  });

  const conclude = (): void => {
    // The program caught a failure, so not all of its clusters are known.
    if (hostFailures.size > 0) return;
    if (calls > 0) return atEnd?.();
    const message = 'never calls synth() on an App of cdk8s-groundwork. End it with app.synth().';
    throw lacksCluster ?? new GroundworkError({ where: file, message });
  };
  const onEarlyExit = (status: number): void => {
    try {
      if (status === 0) conclude();
    } catch (error) {
      reportFailure(error);
    }
  };

  // The user's frame must survive those of the libraries above it.
  Error.stackTraceLimit = 50;
  process.once('exit', onEarlyExit);
  try {
    await load(resolve(file), () => calls === 0);
    // An asynchronous program synthesizes, or fails, later.
    await finished();
  } catch (error) {
    throw hostFailures.has(error) ? error : atUserLine(error, file);
  } finally {
    process.off('exit', onEarlyExit);
  }
  conclude();
}

async function load(entry: string, canStartOver: () => boolean): Promise<void> {
  await Promise.allSettled([transpileAhead(realpathSync(entry))]);
  try {
    await import(entry);
  } catch (error) {
    if (!(error instanceof TopLevelAwait && canStartOver())) throw error;
    await runAwaiting(entry);
  }
}

function finished(): Promise<void> {
  return new Promise((succeed, fail) => {
    process.once('beforeExit', () => succeed());
    process.once('uncaughtException', fail);
  });
}
