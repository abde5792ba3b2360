/**
 * `synth --watch`. Each run is a process of its own, so nothing of one reaches the next. That process is started ahead,
 * and has loaded this package by the time a file is saved.
 */
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { Inputs } from './inputs';
import type { Report } from './run';

/** The hidden option that makes `synth` one such run. Its value lists the components to get ready. */
export const RUN_FLAG = '--watched-run';

/** An editor saves in several steps. */
const SETTLE_MS = 10;

export async function watch(program: string): Promise<never> {
  let wake = (): void => undefined;
  const inputs = new Inputs(() => wake());
  const components = new Set<string>();
  let next = startRun(components);
  // A run that is at work would not notice that we have gone.
  process.once('exit', () => next.kill());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit());

  for (;;) {
    const run = next;
    const changed = new Promise<void>((resolve) => (wake = resolve));
    const closed = once(run, 'close');
    inputs.begin(program);
    run.on('message', (report: Report) => {
      if ('use' in report) inputs.add(report);
      else for (const name of report.components) components.add(name);
    });
    run.send('start', () => undefined);
    // A change makes the run pointless, and is the way out of one that never ends.
    const isOvertaken = await Promise.race([closed.then(() => false), changed.then(() => true)]);
    if (isOvertaken && !inputs.isWriting) run.kill();
    await closed;
    next = startRun(components);
    if (!isOvertaken) {
      inputs.end(run.exitCode === 0);
      process.stderr.write(`Watching for changes.\n`);
      await changed;
    }
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    process.stderr.write('\n');
  }
}

function startRun(components: Iterable<string>): ChildProcess {
  const [, command = '', ...args] = process.argv;
  return fork(command, [...args, `${RUN_FLAG}=${[...components].join()}`], {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
}
