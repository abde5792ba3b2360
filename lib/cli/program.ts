import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option } from 'commander';
import { GroundworkError } from '../core/errors';
import { setHost, type SynthHost } from '../output/host';
import './register';
import { atUserLine } from './user-error';

/** The options of every command that runs the user's program. */
export interface ProgramOptions {
  readonly app: string;
  readonly cluster?: string;
}

export const appOption = (): Option => new Option('--app <file>', 'the program to run').default('main.ts');
export const clusterOption = (): Option => new Option('--cluster <name>', 'only this cluster');

/** Runs the user's program. Its `app.synth()` calls `host` and writes nothing itself. */
export async function runProgram(file: string, host: SynthHost): Promise<void> {
  if (!existsSync(file)) {
    throw new GroundworkError({ where: file, message: 'not found. Run in the folder of your project, or give --app.' });
  }
  const hostFailures = new Set<unknown>();
  let calls = 0;
  setHost((app) => {
    calls++;
    try {
      host(app);
    } catch (error) {
      hostFailures.add(error);
      throw error;
    }
  });

  // The user's frame must survive those of the libraries above it.
  Error.stackTraceLimit = 50;
  try {
    await import(resolve(file));
    // An asynchronous program synthesizes, or fails, later.
    await finished();
  } catch (error) {
    throw hostFailures.has(error) ? error : atUserLine(error, file);
  }
  if (calls === 0) {
    throw new GroundworkError({
      where: file,
      message: 'never calls synth() on an App of cdk8s-groundwork. End it with app.synth().',
    });
  }
}

function finished(): Promise<void> {
  return new Promise((succeed, fail) => {
    process.once('beforeExit', () => succeed());
    process.once('uncaughtException', fail);
  });
}
