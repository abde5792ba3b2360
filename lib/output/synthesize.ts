import { appendFileSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { IConstruct } from 'constructs';
import type { Warning } from '../core/warning-rules';
import { counted } from '../core/counted';
import { formatProblem, GroundworkError, throwIfAny } from '../kube/errors';
import { describeObject } from '../kube/object';
import { printableLines } from '../kube/printable';
import { withoutStringData } from '../kube/secrets';
import { toYamlStream } from '../yaml/write';
import { cdk8sRequest, linkOutput } from './cdk8s-cli';
import type { FolderChanges } from './changes';
import { layOut, type FilePer, type Files } from './layout';
import { planCluster, type ClusterPlan, type PipelineOptions } from '../synth/pipeline';
import { programAt } from './program';
import { describeRemovals } from './removals';
import { describeOrphans, writeOutput, type Output } from './writer';
import { selectClusters } from '../synth/clusters';
import { ChecksFailed, uncheckedIn, withRule } from '../synth/findings';
import { holdsSopsFile } from '../synth/decryption';

/** An app, as far as synthesis needs it. */
export interface Synthesizable extends IConstruct {
  readonly outdir: string;
  readonly filePer: FilePer;
}

export interface BuiltOutput extends Output {
  /** The custom kinds that no schema was there for. */
  readonly unchecked: readonly string[];
}

/** What the command line asks of a synthesis. */
export interface Selection {
  /** Only this cluster. */
  readonly cluster?: string;
  /** A warning stops it, as an error does. */
  readonly strict?: boolean;
}

export function printWarnings(warnings: readonly Warning[]): void {
  for (const warning of warnings)
    process.stderr.write(`warning: ${printableLines(formatProblem(withRule(warning)))}\n`);
}

function reportWarnings({ name, warnings, releases }: ClusterPlan, strict?: boolean): void {
  printWarnings([...releases.flatMap(({ declared }) => declared.notices), ...warnings]);
  if (!strict || warnings.length === 0) return;
  const fix = "Mend each, or accept it with suppressRule(construct, '<rule>', '<why>').";
  throw new ChecksFailed({
    where: name,
    message: `has ${counted(warnings.length, 'warning')}, under --strict. ${fix}`,
  });
}

/** The files that an app comes to. Nothing is written. */
export function buildOutput(app: Synthesizable, { cluster: only, strict }: Selection = {}): BuiltOutput {
  const folders = new Map<string, Files>();
  const unchecked = new Set<string>();
  for (const cluster of selectClusters(app, only)) {
    const plan = planCluster(cluster);
    reportWarnings(plan, strict);
    for (const kind of uncheckedIn(plan)) unchecked.add(kind);
    folders.set(cluster.name, layOut(plan, app.filePer));
  }
  if (folders.size === 0) {
    const message = "has no cluster, so the output would be emptied. Create one with new Cluster(app, 'prod').";
    throw new GroundworkError({ where: 'App', message });
  }
  return { folders, complete: only === undefined, unchecked: [...unchecked].sort() };
}

/** The plan of the one cluster that a stream can be for. */
export function planOnlyCluster(app: IConstruct, selection: Selection, options?: PipelineOptions): ClusterPlan {
  const clusters = selectClusters(app, selection.cluster);
  const [cluster] = clusters;
  if (!cluster || clusters.length > 1) {
    const names = clusters.map(({ name }) => name).join(', ') || 'none';
    throw new GroundworkError({
      where: '',
      message: `this output is for one cluster, and the app has: ${names}. Choose with groundwork's --cluster NAME.`,
    });
  }
  const plan = planCluster(cluster, options);
  reportWarnings(plan, selection.strict);
  return plan;
}

/** One cluster's objects as a YAML stream, in the order in which they apply. A suspended release is left out. */
export function buildStream(app: IConstruct, selection: Selection = {}): string {
  const objects = planOnlyCluster(app, selection).releases.flatMap(({ declared, objects }) =>
    declared.settings.suspend ? [] : objects,
  );
  // The API server refuses an object that is encrypted as a whole, but would store these.
  throwIfAny(
    objects
      .filter(({ json }) => holdsSopsFile(json))
      .map(({ json, place }) => ({
        where: place,
        message: `${describeObject(json)} holds a file that only Flux decrypts, so it cannot be in a stream. Write the folder instead.`,
      })),
  );
  return toYamlStream(objects.map(({ json }) => withoutStringData(json)));
}

/** Where an app's clusters go. `cdk8s synth -o` wins over our own flag, and that over the app. */
export function outdirOf(app: Synthesizable, flag?: string): string {
  const request = cdk8sRequest();
  return request?.mode === 'folder' ? request.path : (flag ?? app.outdir);
}

/** Writes the output, and shows cdk8s where it is. */
export function publish(outdir: string, output: Output): FolderChanges[] {
  const request = cdk8sRequest();
  const changes = writeOutput(outdir, output);
  if (request?.mode === 'link') linkOutput(request.path, outdir);
  return changes;
}

/** The file in which `cdk8s synth --stdout` expects the objects. It would interleave several. */
export function streamFile(): string | undefined {
  const request = cdk8sRequest();
  return request?.mode === 'stream' ? join(request.path, 'objects.k8s.yaml') : undefined;
}

/** The clusters that each app of this process has written, by output folder. */
const written = new Map<string, string[][]>();

/** What `app.synth()` does without the `groundwork` command. */
export function synthesize(app: Synthesizable): void {
  const stream = streamFile();
  if (stream) return appendFileSync(stream, (existsSync(stream) ? '---\n' : '') + buildStream(app));
  const outdir = outdirOf(app);
  const path = resolve(outdir);
  const { folders } = buildOutput(app);
  // An earlier app with one of these clusters was an earlier state of this one. Any other shares the folder.
  const neighbours = (written.get(path) ?? []).filter((names) => !names.some((name) => folders.has(name)));
  const output = { folders, complete: true, program: programAt(), spared: new Set(neighbours.flat()) };
  const changes = publish(outdir, output);
  written.set(path, [...neighbours, [...folders.keys()]]);
  for (const line of [...describeRemovals(output, changes), ...describeOrphans(outdir, output)])
    process.stderr.write(`${outdir}: ${line}\n`);
}
