import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { counted } from '../../core/counted';
import { GroundworkError, throwIfAny, type Problem } from '../../kube/errors';
import type { KubeObject } from '../../kube/object';
import { printable } from '../../kube/printable';
import { printWarnings } from '../../output/synthesize';
import { SCHEMAS_FOLDER } from '../../review/checks/schemas';
import { restore, vendor, type Vendored, type VendorOptions } from '../../sources/helm/vendor';
import { parseAddress } from '../../sources/helm/vendor/address';
import { recordedIn } from '../../sources/helm/vendor/record';
import { readInput, type InputOptions } from '../../sources/input';
import { DEFAULT_CATALOGUE, vendorSchemas } from '../../sources/schemas/vendor';
import { selectClusters } from '../../synth/clusters';
import { objectsIn } from '../../synth/model';
import { runPipeline } from '../../synth/pipeline';
import { formatOption, printJson } from '../format';
import { gapsIn, withInputOptions } from '../input';
import { describeOutdated, outdatedChart, outdatedComponents, type Outdated } from '../outdated';
import { appOption, runProgram } from '../program';

interface Options extends VendorOptions, InputOptions {
  readonly version?: string;
  readonly plainHttp?: boolean;
  readonly outdated?: boolean;
  readonly schemas?: boolean;
  readonly catalogue?: string;
  readonly app: string;
  readonly format: string;
}

const EXAMPLES = `
Examples:
  groundwork vendor https://charts.jetstack.io cert-manager --version v1.20.2
  groundwork vendor oci://ghcr.io/cloudnative-pg/charts/cloudnative-pg@0.29.0
  groundwork vendor ../my-chart
  groundwork vendor             fetch what the records name, as after editing a version
  groundwork vendor --outdated
  groundwork vendor --schemas`;

export const command = withInputOptions(new Command('vendor'))
  .description(
    'Fetch a chart into the project, record its digest, and write a type for its values. It uses the network.',
  )
  .argument(
    '[repository]',
    'an https://, http:// or oci:// URL, or a name from helm repo add, which may end in /chart@version; or a local chart',
  )
  .argument('[chart]', "the chart's name, unless the repository ends in it")
  .option('--version <version>', 'a version or a range (default: the latest)')
  .option('--into <folder>', 'the folder of the vendored charts', 'charts')
  .option('--plain-http', 'reach an OCI registry without TLS')
  .option('--force', 'replace edited files, and accept a digest that has changed')
  .addOption(new Option('--outdated', 'list newer charts and component versions').conflicts(['version', 'force']))
  .addOption(
    new Option(
      '--schemas',
      "fetch the schemas of the program's custom kinds into schemas/, or of those at the path that is given",
    ).conflicts(['outdated', 'version']),
  )
  .option('--catalogue <url>', 'with --schemas, where GROUP/KIND_VERSION.json is served', DEFAULT_CATALOGUE)
  .addOption(appOption())
  .addOption(formatOption())
  .addHelpText('after', EXAMPLES)
  .action(async (repository: string | undefined, chart: string | undefined, options: Options) => {
    const { version, plainHttp, outdated } = options;
    if (options.schemas)
      return chart === undefined ? fetchSchemas(repository, options) : refuse('--schemas takes one path.');
    if (repository === undefined && version !== undefined) refuse('--version needs a chart. Name one.');
    if (repository !== undefined && outdated) refuse('--outdated looks at every chart. Name none.');
    if (outdated) return listOutdated(options);
    if (repository === undefined) return restoreAll(options);
    const vendored = vendor({ ...parseAddress(repository, chart, version), plainHttp }, options);
    const { folder, typeFile, typeName } = vendored;
    say(
      describe(vendored),
      `${typeFile}: the type ${typeName}`,
      '',
      'Commit both and the record beside them, and add:',
      `  new RenderedChart(cluster, '${basename(folder)}', { path: '${folder}', namespace: '...', values: {} satisfies ${typeName} });`,
    );
  });

function restoreAll(options: Options): void {
  const names = recordedIn(options.into);
  const problems = forEachChart(names, (name) => {
    const vendored = restore(name, options);
    if (vendored) say(describe(vendored));
  });
  throwIfAny(problems);
  say(`${options.into}: ${counted(names.length, 'chart')}, in line with the records`);
}

async function listOutdated({ into, plainHttp, app, format }: Options): Promise<void> {
  const found: Outdated[] = [];
  const problems = forEachChart(recordedIn(into), (name) => found.push(...outdatedChart(into, name, plainHttp)));
  try {
    found.push(...(await outdatedComponents(app)));
  } finally {
    if (format === 'json') printJson({ outdated: found });
    else for (const one of found) process.stdout.write(`${printable(describeOutdated(one))}\n`);
  }
  throwIfAny(problems);
  if (found.length === 0) say('Nothing is outdated.');
}

async function fetchSchemas(path: string | undefined, options: Options): Promise<void> {
  const clusters: KubeObject[][] = [];
  if (path === undefined) {
    // The checks are left out, since they may fail for want of these very schemas.
    await runProgram(options.app, (app) => {
      for (const cluster of selectClusters(app)) clusters.push(objectsIn(runPipeline(cluster).plan.releases));
    });
  } else {
    const input = await readInput(path, options);
    printWarnings(gapsIn(input.clusters));
    clusters.push(...input.clusters.map(({ objects }) => objects.map(({ json }) => json)));
  }
  const { written, missing } = await vendorSchemas(clusters, { catalogue: options.catalogue });
  say(
    ...written,
    ...missing.map((kind) => `${kind} is not in the catalogue. Put its CRD in ${SCHEMAS_FOLDER}/.`),
    `${SCHEMAS_FOLDER}: ${counted(written.length, 'schema')} written`,
  );
}

/** One repository that is down does not hold back the other charts. */
function forEachChart(names: readonly string[], work: (name: string) => unknown): Problem[] {
  return names.flatMap((name) => {
    try {
      work(name);
      return [];
    } catch (error) {
      if (GroundworkError.is(error)) return error.problems;
      throw error;
    }
  });
}

function describe({ folder, record }: Vendored): string {
  return `${folder}: ${record.chart} ${record.version}, ${record.digest}`;
}

function say(...lines: string[]): void {
  process.stderr.write(`${lines.map(printable).join('\n')}\n`);
}

function refuse(message: string): never {
  throw new GroundworkError({ where: 'groundwork vendor', message });
}
