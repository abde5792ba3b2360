import { writeFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { GroundworkError, suggest } from '../../kube/errors';
import { toYamlStream } from '../../yaml/write';
import { buildStream, planOnlyCluster, streamFile, type Selection, type Synthesizable } from '../../output/synthesize';
import { appOption, clusterOption, runProgram, type ProgramOptions } from '../program';
import { SynthRun } from '../synth-run';
import { RUN_FLAG, watch } from '../watch';

interface Options extends ProgramOptions, Selection {
  readonly output?: string;
  readonly stdout?: boolean;
  readonly check?: boolean;
  readonly deleteHooks?: string;
  readonly watch?: boolean;
  readonly watchedRun?: string;
}

export const command = new Command('synth')
  .description('Run main.ts, check its objects, and write a folder for each cluster.')
  .option('-o, --output <dir>', "the output folder (default: the app's, dist)")
  .addOption(clusterOption())
  .addOption(appOption())
  .addOption(new Option('--stdout', "print one cluster's objects instead").conflicts(['output', 'check']))
  .option('--check', 'write nothing, and exit with 1 if the folder is stale')
  .option('--strict', 'write nothing, and exit with 1, on any warning')
  .addOption(
    new Option('--delete-hooks <release>', 'print what to run when removing a release').conflicts([
      'output',
      'check',
      'stdout',
    ]),
  )
  .addOption(
    new Option('--watch', 'run again whenever the program, or a file that it reads, changes').conflicts([
      'check',
      'stdout',
      'deleteHooks',
    ]),
  )
  .addOption(new Option(`${RUN_FLAG} <components>`).hideHelp())
  .addHelpText('after', '\nExample:\n  groundwork synth --cluster prod --check')
  .action(async (options: Options) => {
    const { app: file, stdout, check, deleteHooks } = options;
    // It loads every component and the diff, which no other run should pay for.
    if (options.watchedRun !== undefined) {
      return (await import('../watch/run.js')).watchedRun(options, options.watchedRun.split(',').filter(Boolean));
    }
    if (options.watch) return watch(file);
    const print = (text: string): unknown => process.stdout.write(text);
    const stream = check ? undefined : streamFile();
    if (deleteHooks !== undefined) return runForText(file, (app) => hooksOf(app, deleteHooks, options), print);
    if (stdout) return runForText(file, (app) => buildStream(app, options), print);
    if (stream)
      return runForText(
        file,
        (app) => buildStream(app, options),
        (text) => writeFileSync(stream, text),
      );
    const run = new SynthRun(options);
    return runProgram(
      file,
      (app) => run.add(app),
      () => run.finish(),
    );
  });

/** One text is for one cluster, so nothing is put out before it is known that no second app follows. */
function runForText(
  file: string,
  textOf: (app: Synthesizable) => string,
  put: (text: string) => unknown,
): Promise<void> {
  const texts = new Map<Synthesizable, string>();
  const add = (app: Synthesizable): void => {
    if (texts.set(app, textOf(app)).size === 1) return;
    const message = 'this output is for one cluster, and the program has several apps. Choose with --cluster NAME.';
    throw new GroundworkError({ where: file, message });
  };
  return runProgram(file, add, () => put([...texts.values()].join('')));
}

function hooksOf(app: Synthesizable, name: string, selection: Selection): string {
  const { releases } = planOnlyCluster(app, selection, { deleteHooks: true });
  const release = releases.find((candidate) => candidate.name === name);
  if (!release) {
    const fix = suggest(
      name,
      releases.map((candidate) => candidate.name),
    );
    throw new GroundworkError({ where: '--delete-hooks', message: `the cluster has no release "${name}". ${fix}` });
  }
  return toYamlStream(release.deleteHooks);
}
