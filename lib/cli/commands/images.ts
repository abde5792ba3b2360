import { Command } from 'commander';
import { parseImage } from '../../kube/image';
import { imagesIn } from '../../kube/image-references';
import { formatProblem, throwIfAny } from '../../kube/errors';
import { compareText, unlessEmpty, valueAt } from '../../kube/json';
import { describeObject, groupOf, podTemplatePath, typeOf, type KubeObject } from '../../kube/object';
import { isBuiltInGroup } from '../../kube/scope';
import { isCiphertext } from '../../kube/sops';
import { printWarnings } from '../../output/synthesize';
import { removalOf } from '../../review/checks/removed-apis';
import { versionOf } from '../../review/checks/run';
import { catalogueFor } from '../../review/checks/schema/catalogue';
import { readInput, type InputObject, type InputOptions } from '../../sources/input';
import { formatOption, printJson } from '../format';
import { gapsIn, PATH_HELP, withInputOptions } from '../input';

export const command = withInputOptions(new Command('images'))
  .description('List the images that manifests refer to, each once.')
  .argument('<path>', PATH_HELP)
  .option('--kube-version <version>', 'with --follow, the Kubernetes version that charts are rendered for')
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  groundwork images dist/prod')
  .action(async (path: string, { format, ...options }: InputOptions & { format: string }) => {
    const users = new Map<string, Set<string>>();
    const certain = new Set<string>();
    const { clusters } = await readInput(path, { ...options, dialect: { lastKeyWins: true } });
    const sources = clusters.flatMap(({ objects }) => objects);
    refuseUnknownKinds(sources);
    const gaps = gapsIn(clusters);
    printWarnings(gaps);
    for (const { json, locate } of sources) {
      for (const { reference, path: field, guess } of imagesIn(json)) {
        if (parseImage(reference)) {
          if (!guess) certain.add(reference);
          users.set(reference, (users.get(reference) ?? new Set<string>()).add(describeObject(json)));
        } else if (reference.trim() && !isCiphertext(reference)) {
          printWarnings([{ where: locate(field), message: `"${reference}" is no image reference, and is left out.` }]);
        }
      }
    }
    const images = [...users]
      .sort(([a], [b]) => compareText(a, b))
      .map(([reference, objects]) => ({
        reference,
        ...parseImage(reference),
        usedBy: [...objects],
        guessed: certain.has(reference) ? undefined : true,
      }));
    if (format === 'json') printJson({ images, unfollowed: unlessEmpty(gaps.map(formatProblem)) });
    else process.stdout.write(images.map(({ reference }) => `${reference}\n`).join(''));
  });

/** Kubernetes' own kinds are searched only where they hold images, so a misspelt one would leave the list short. */
function refuseUnknownKinds(sources: readonly InputObject[]): void {
  const { kinds } = catalogueFor(versionOf(undefined, ''));
  const known = new Set([...kinds.keys()].map((key) => key.replace(/\/?v\d\w*(?=\/\w+$)/, '')));
  const isUnknown = (json: KubeObject): boolean =>
    isBuiltInGroup(groupOf(json)) &&
    !podTemplatePath(json) &&
    !known.has(typeOf(json)) &&
    (!removalOf(json) || valueAt(json, ['spec', 'template']) !== undefined);
  throwIfAny(
    sources
      .filter(({ json }) => isUnknown(json))
      .map(({ json, locate }) => ({
        where: locate(['kind']),
        message: `${describeObject(json)} cannot be searched for images: Kubernetes has no such kind in ${json.apiVersion}. Correct its kind or its apiVersion.`,
      })),
  );
}
