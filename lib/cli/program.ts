import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option } from 'commander';
import { GroundworkError } from '../core/errors';
import { setHost, type SynthHost } from '../output/host';
import './register';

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
  let calls = 0;
  setHost((app) => {
    calls++;
    host(app);
  });
  await import(resolve(file));
  // An asynchronous program synthesizes later.
  if (calls === 0) await once(process, 'beforeExit');
  if (calls === 0) {
    throw new GroundworkError({
      where: file,
      message: 'never calls synth() on an App of cdk8s-groundwork. End it with app.synth().',
    });
  }
}
