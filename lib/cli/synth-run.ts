import { join, resolve } from 'node:path';
import { describeUnchecked } from '../review/checks/schemas';
import { GroundworkError } from '../kube/errors';
import { isChanged, type FolderChanges } from '../output/changes';
import type { Files } from '../output/layout';
import { programAt, type Program } from '../output/program';
import { describeRemovals } from '../output/removals';
import { buildOutput, outdirOf, publish, type Selection, type Synthesizable } from '../output/synthesize';
import { compareOutput, describeOrphans, writeOutput, type Output } from '../output/writer';
import { counted } from '../core/counted';
import { EXIT } from './report';

export interface RunOptions extends Selection {
  readonly app: string;
  readonly output?: string;
  readonly check?: boolean;
}

/** What the program's apps have for one output folder. */
interface Target {
  /** As the user spelt it. */
  readonly outdir: string;
  readonly folders: Map<string, Files>;
  readonly owners: Map<string, Synthesizable>;
  readonly unwritten: Map<string, Files>;
  readonly changed: FolderChanges[];
}

const MAX_LISTED = 20;

/** One run of `synth`. Several apps may share a folder, so which clusters are gone is known only at the end. */
export class SynthRun {
  private readonly targets = new Map<string, Target>();
  private readonly unchecked = new Set<string>();
  private readonly program: Program;

  constructor(private readonly options: RunOptions) {
    this.program = programAt(options.app);
  }

  /** Writes an app's clusters at once, since the program may go on to read them. */
  add(app: Synthesizable): void {
    const target = this.build(app);
    if (!this.options.check) this.publish(target);
  }

  /** Checks an app's clusters, and leaves the writing to `finish`. */
  build(app: Synthesizable): Target {
    const { output, check } = this.options;
    const outdir = check ? (output ?? app.outdir) : outdirOf(app, output);
    const { folders, unchecked } = buildOutput(app, this.options);
    for (const kind of unchecked) this.unchecked.add(kind);
    const path = resolve(outdir);
    const target: Target = this.targets.get(path) ?? {
      outdir,
      folders: new Map(),
      owners: new Map(),
      unwritten: new Map(),
      changed: [],
    };
    this.targets.set(path, target);
    for (const [name, files] of folders) {
      if ((target.owners.get(name) ?? app) !== app) {
        const message = `two apps write the cluster "${name}", and the second would undo the first. Put its releases in one App.`;
        throw new GroundworkError({ where: outdir, message });
      }
      target.owners.set(name, app);
      for (const held of [target.folders, target.unwritten]) held.set(name, files);
    }
    return target;
  }

  /** By output folder. */
  outputs(): Map<string, Output> {
    return new Map([...this.targets.values()].map(({ outdir, folders }) => [outdir, this.outputOf(folders)]));
  }

  finish(): void {
    for (const [path, target] of this.targets) {
      if (!this.options.check) this.publish(target);
      const lines = this.options.check ? this.compare(target) : this.prune(path, target);
      process.stderr.write(`${lines.join('\n')}\n`);
    }
    if (this.options.check || this.unchecked.size === 0) return;
    process.stderr.write(`${describeUnchecked([...this.unchecked].sort())}\n`);
  }

  private publish({ outdir, unwritten, changed }: Target): void {
    if (unwritten.size === 0) return;
    changed.push(...publish(outdir, { folders: unwritten, complete: false, program: this.program }));
    unwritten.clear();
  }

  private outputOf(folders: Output['folders']): Output {
    return { folders, complete: this.options.cluster === undefined, program: this.program };
  }

  private prune(path: string, { outdir, folders, changed: written }: Target): string[] {
    const output = this.outputOf(folders);
    const others = { ...output, folders: new Map(), spared: new Set(folders.keys()) };
    const changed = [...written, ...writeOutput(path, others)].filter(isChanged);
    const files = [...folders.values()].reduce((sum, { size }) => sum + size, 0);
    const state = changed.length === 0 ? 'up to date' : 'written';
    return [
      `${outdir}: ${counted(files, 'file')} for ${counted(folders.size, 'cluster')}, ${state}`,
      ...[...describeRemovals(output, changed), ...describeOrphans(path, output)].map((line) => `  ${line}`),
    ];
  }

  private compare({ outdir, folders }: Target): string[] {
    const changes = compareOutput(outdir, this.outputOf(folders));
    const lines = changes.flatMap(({ name, write, remove }) => [
      ...[...write.keys()].map((path) => `  write  ${join(outdir, name, path)}`),
      ...remove.map((path) => `  remove ${join(outdir, name, path)}`),
    ]);
    if (lines.length === 0) return [`${outdir} is up to date`];
    process.exitCode = EXIT.findings;
    return [
      ...lines.slice(0, MAX_LISTED),
      `${outdir} is stale in ${counted(lines.length, 'file')}. Run groundwork synth.`,
    ];
  }
}
