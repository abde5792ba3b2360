import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Command, Option } from 'commander';
import { FIELD_MANAGERS } from '../../core/delivery-props';
import { COZYSTACK_OPTIONS, stopInstaller } from '../../cozystack/handover';
import { GroundworkError, throwIfAny } from '../../kube/errors';
import { describeObject, identityOf } from '../../kube/object';
import { compare, hasDifferences } from '../../review/diff';
import { removedFromCrds } from '../../review/diff/risks/crds';
import {
  handoverScript,
  handoverText,
  identifyRelease,
  objectsToAdopt,
  planHandover,
  planRepositoryHandover,
  restartsAmong,
  type Handover,
  type ReleaseHints,
  type Setting,
} from '../../review/handover';
import { followTree, openTree, type InputOptions } from '../../sources/input';
import { toYamlStream } from '../../yaml/write';
import { formatOption, painter, printJson } from '../format';
import { PATH_HELP, withInputOptions } from '../input';
import { EXIT } from '../report';
import { canReadAgain, objectsOf, openSides, SideReader } from '../sides';
import { readWithSteps } from '../synthesized-release';

interface Options extends ReleaseHints, InputOptions {
  readonly to?: Setting['tool'];
  readonly cozystack?: boolean;
  readonly format: 'text' | 'script' | 'json';
  readonly all?: boolean;
  readonly printObjects?: boolean;
  readonly checkCrds?: boolean;
  readonly checkPods?: boolean;
  readonly except?: string[];
}

const EXAMPLES = `
Examples:
  helm get manifest kruise -n default > kruise.yaml
  groundwork handover kruise.yaml dist/prod/kruise --release kruise -n default --to flux
  groundwork handover --follow clusters/prod dist/prod`;

export const command = withInputOptions(new Command('handover'))
  .description('Say what taking a release over from Helm would change, and print the commands. Changes nothing.')
  .argument('<manifest>', `the output of helm get manifest, or with --follow where Flux starts: ${PATH_HELP}`)
  .argument('[synthesized]', 'the synthesized release, or with --follow the cluster')
  .option('--release <name>', "Helm's release name (default: the objects' instance label)")
  .option('-n, --namespace <name>', "Helm's namespace (default: the objects' own)")
  .addOption(
    new Option('--to <tool>', 'what applies it from now on (default: kubectl)').choices(Object.keys(FIELD_MANAGERS)),
  )
  .option('--helm-release <[namespace/]name>', "the Flux HelmRelease that manages it (default: from Flux's labels)")
  .option('--helm-chart <[namespace/]name>', 'the HelmChart of k3s or RKE2 that manages it, by default in kube-system')
  .option('--storage-namespace <name>', "where Helm's Secrets are (default: the HelmRelease's namespace, or Helm's)")
  .option('--cozystack', COZYSTACK_OPTIONS['--cozystack'])
  .option('--no-cozystack', COZYSTACK_OPTIONS['--no-cozystack'])
  .option('--kube-version <version>', 'with --follow, the Kubernetes version that charts are rendered for')
  .addOption(formatOption('script'))
  .option('--all', 'in text, list every object and field')
  .option('--print-objects', "print the manifest's objects for kubectl instead, Secrets included; one step uses this")
  .option(
    '--except <namespace/name>',
    'a Secret that --print-objects leaves out, or a configmap/namespace/name',
    (one, all: string[] = []) => [...all, one],
  )
  .option('--check-crds', "fail if the synthesized CRDs lack something of the manifest's; one step uses this")
  .option('--check-pods', "fail if the synthesized objects would restart the manifest's pods; one step uses this")
  .addHelpText('after', EXAMPLES)
  .action(async (manifest: string, synthesized: string | undefined, options: Options) => {
    if (options.printObjects) printObjects(manifest, options);
    else if (synthesized === undefined) throw usage('name the synthesized release too, such as dist/prod/kruise.');
    else if (options.except) throw usage('--except only goes with --print-objects.');
    else if (options.checkCrds) checkCrds(manifest, synthesized);
    else if (options.checkPods) checkPods(manifest, synthesized, options);
    else
      print(
        options.follow ? await ofRepository(manifest, synthesized, options) : ofRelease(manifest, synthesized, options),
        options,
      );
  });

function ofRelease(manifest: string, synthesized: string, options: Options): Handover {
  const [old, current] = openSides(manifest, synthesized, true);
  const installed = objectsOf(old.readAll());
  const { objects, paths } = readWithSteps(current);
  const release = identifyRelease(installed, { ...options, underFlux: options.cozystack });
  const isOnDisk = canReadAgain(synthesized) && !current.tree.checkout;
  return planHandover(installed, objects, release, {
    ...settingOf(synthesized, options.to ?? 'kubectl'),
    manifest: canReadAgain(manifest) ? manifest : undefined,
    onDisk: isOnDisk
      ? paths.map((path) => ({ path, kustomize: existsSync(join(path, 'kustomization.yaml')) }))
      : undefined,
    stopInstaller: stopInstaller(release, options.cozystack),
  });
}

async function ofRepository(entry: string, synthesized: string, options: Options): Promise<Handover> {
  const { to = 'flux', release, namespace, helmRelease, helmChart, storageNamespace, cozystack } = options;
  if (to !== 'flux' || [release, namespace, helmRelease, helmChart, storageNamespace, cozystack].some(Boolean)) {
    throw usage(
      '--follow hands over to Flux, and reads the releases from the repository. Leave the options about one release out.',
    );
  }
  const manifests = new SideReader(synthesized).readAll();
  const objects = objectsOf(manifests);
  const applied = objects.filter((object) => !manifests.layout.fileOf(identityOf(object))?.startsWith('_flux/'));
  if (applied.length === objects.length) {
    const message = "has no folder _flux. Give one cluster's folder, synthesized with delivery: { tool: 'flux' }.";
    throw new GroundworkError({ where: synthesized, message });
  }
  return planRepositoryHandover(await followTree(openTree(entry, true), options), applied, settingOf(synthesized, to));
}

function settingOf(synthesized: string, tool: Setting['tool']): Setting {
  return { tool, groundwork: thisCommand(), synthesized: canReadAgain(synthesized) ? synthesized : undefined };
}

function print(handover: Handover, { format, all }: Options): void {
  if (format === 'json') printJson(handover);
  else if (format === 'script') process.stdout.write(handoverScript(handover));
  else process.stdout.write(handoverText(handover, { all, paint: painter() }));
  if (hasDifferences({ summary: handover.summary }) || handover.refusal) process.exitCode = EXIT.findings;
}

function checkCrds(live: string, synthesized: string): void {
  const [old, current] = openSides(live, synthesized, true);
  const losses = removedFromCrds.find(compare(objectsOf(old.read(old.entries)), readWithSteps(current).objects));
  const fix = 'Synthesize the CRD that the cluster has, or leave it out with omit.';
  throwIfAny(
    losses.map(([crd, loss]) => ({ where: describeObject(crd), message: `the cluster's is newer: ${loss}. ${fix}` })),
  );
}

function checkPods(manifest: string, synthesized: string, { namespace }: Options): void {
  if (namespace === undefined) throw usage('--check-pods needs --namespace.');
  const [old, current] = openSides(manifest, synthesized, true);
  throwIfAny(restartsAmong(objectsOf(old.readAll()), namespace, objectsOf(current.readAll())));
}

function printObjects(manifest: string, { namespace, except = [] }: Options): void {
  if (namespace === undefined) throw usage('--print-objects needs --namespace.');
  process.stdout.write(toYamlStream(objectsToAdopt(objectsOf(new SideReader(manifest).readAll()), namespace, except)));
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
