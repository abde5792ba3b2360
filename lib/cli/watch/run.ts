/** One run of `synth --watch`: it gets ready, waits for its turn, and writes only once the whole program has passed. */
import { once } from 'node:events';
import { resolve } from 'node:path';
import type { Synthesizable } from '../../output/synthesize';
import { runProgram } from '../program';
import { SynthRun, type RunOptions } from '../synth-run';
import { describeChanges, textsBefore } from './changes';
import { trackReads, type Read } from './reads';
import { componentsIn, rehearse } from './rehearsal';

/** What a run tells the process that watches. */
export type Report = Read | { readonly components: readonly string[] };

/** @param components Those that the last run had. */
export async function watchedRun(options: RunOptions, components: readonly string[]): Promise<void> {
  const report = (message: Report): unknown => process.send?.(message, undefined, undefined, () => undefined);
  const start = once(process, 'message');
  process.once('disconnect', () => process.exit());
  await rehearse(components, start);
  await start;
  // Or else the program would never seem to have ended.
  process.channel?.unref();

  const stopTracking = trackReads(report);
  const run = new SynthRun(options);
  const add = (app: Synthesizable): void => {
    report({ components: componentsIn(app) });
    run.build(app);
  };
  await runProgram(options.app, add, () => {
    stopTracking();
    for (const outdir of run.outputs().keys()) report({ use: 'output', path: resolve(outdir) });
    const before = [...run.outputs()].flatMap(([outdir, output]) => textsBefore(outdir, output));
    run.finish();
    for (const cluster of before) process.stdout.write(describeChanges(cluster));
  });
}
