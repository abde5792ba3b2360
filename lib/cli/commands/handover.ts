import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Command, Option } from 'commander';
import { FIELD_MANAGERS } from '../../core/delivery-props';
import { GroundworkError } from '../../kube/errors';
import { hasDifferences } from '../../review/diff';
import {
  handoverScript,
  handoverText,
  identifyRelease,
  objectsToAdopt,
  planHandover,
  type ReleaseHints,
  type Setting,
} from '../../review/handover';
import { isRevision } from '../../sources/input';
import { toYamlStream } from '../../yaml/write';
import { formatOption, painter, printJson } from '../format';
import { PATH_HELP } from '../input';
import { EXIT } from '../report';
import { canReadAgain, openSides, SideReader } from '../sides';

interface Options extends ReleaseHints {
  readonly to: Setting['tool'];
  readonly format: 'text' | 'script' | 'json';
  readonly all?: boolean;
  readonly printObjects?: boolean;
  readonly except?: string[];
}

export const command = new Command('handover')
  .description('Say what taking a release over from Helm would change, and print the commands. Changes nothing.')
  .argument('<manifest>', `the output of helm get manifest: ${PATH_HELP}`)
  .argument('[synthesized]', 'the synthesized release, likewise')
  .option('--release <name>', "Helm's release name (default: the objects' instance label)")
  .option('-n, --namespace <name>', "Helm's namespace (default: the objects' own)")
  .addOption(
    new Option('--to <tool>', 'what applies it from now on').choices(Object.keys(FIELD_MANAGERS)).default('kubectl'),
  )
  .option('--helm-release <[namespace/]name>', "the Flux HelmRelease that manages it (default: from Flux's labels)")
  .option('--helm-chart <[namespace/]name>', 'the HelmChart of k3s or RKE2 that manages it, by default in kube-system')
  .option('--storage-namespace <name>', "where Helm's Secrets are (default: the HelmRelease's namespace, or Helm's)")
  .option('--cozystack', "Cozystack v0.41's installer applies the HelmRelease (default in cozy-* namespaces)")
  .option('--no-cozystack', 'it does not')
  .addOption(formatOption('script'))
  .option('--all', 'in text, list every object and field')
  .option('--print-objects', "print the manifest's objects for kubectl instead, Secrets included; one step uses this")
  .option(
    '--except <namespace/name>',
    'a Secret that --print-objects leaves out, or a configmap/namespace/name',
    (one, all: string[] = []) => [...all, one],
  )
  .addHelpText(
    'after',
    '\nExample:\n  helm get manifest kruise -n default > kruise.yaml\n  groundwork handover kruise.yaml dist/prod/kruise --release kruise -n default --to flux',
  )
  .action((manifest: string, synthesized: string | undefined, options: Options) => {
    if (options.printObjects) printObjects(manifest, options);
    else if (synthesized === undefined) throw usage('name the synthesized release too, such as dist/prod/kruise.');
    else if (options.except) throw usage('--except only goes with --print-objects.');
    else report(manifest, synthesized, options);
  });

function report(manifest: string, synthesized: string, options: Options): void {
  const [old, current] = openSides(manifest, synthesized);
  const [installed, objects] = [old.readAll().objects, current.readAll().objects];
  const onDisk = canReadAgain(synthesized) && !isRevision(synthesized);
  const handover = planHandover(installed, objects, identifyRelease(installed, options), {
    tool: options.to,
    groundwork: thisCommand(),
    manifest: canReadAgain(manifest) ? manifest : undefined,
    synthesized: onDisk
      ? { path: synthesized, kustomize: existsSync(join(synthesized, 'kustomization.yaml')) }
      : undefined,
  });
  if (options.format === 'json') printJson(handover);
  else if (options.format === 'script') process.stdout.write(handoverScript(handover));
  else process.stdout.write(handoverText(handover, { all: options.all, paint: painter() }));
  if (hasDifferences({ summary: handover.summary })) process.exitCode = EXIT.findings;
}

function printObjects(manifest: string, { namespace, except = [] }: Options): void {
  if (namespace === undefined) throw usage('--print-objects needs --namespace.');
  process.stdout.write(toYamlStream(objectsToAdopt(new SideReader(manifest).readAll().objects, namespace, except)));
}

/** Under npx or an npm script, `groundwork` is not on the PATH of the shell that will run the steps. */
function thisCommand(): string[] {
  const script = process.argv[1] ?? '';
  const nearby = relative('.', script);
  return ['node', nearby.startsWith('..') ? script : nearby];
}

function usage(message: string): GroundworkError {
  return new GroundworkError({ where: '', message });
}
