/** Finds a chart's values in the objects that people keep them in. */
import { GroundworkError, type Problem } from '../../../kube/errors';
import { textAt } from '../../../kube/fields';
import { SourceDocument } from '../../../yaml/documents';
import { Layers } from '../layers';
import { application } from './argo-cd';
import { helmRelease } from './flux';
import { helmChart } from './k3s';
import { isNamed, items, nameOf, namespaceOf, type Installation, type Packaging } from './installation';

const READERS = [helmRelease, application, helmChart];

export interface Wanted {
  /** The component's name. */
  readonly name: string;
  readonly release?: string;
  readonly namespace?: string;
  /** The chart reads objects of the cluster, so those of the input stay. */
  readonly looksUp?: boolean;
  readonly packaging?: Packaging;
}

export interface Opened {
  readonly documents: readonly SourceDocument[];
  readonly installation?: Installation;
  readonly unseen: readonly Problem[];
}

/** Puts the values of the wanted installation in its place, and passes over the other objects. */
export function openInstallation(input: readonly SourceDocument[], wanted: Wanted): Opened {
  const documents = withPatchesMerged(input.flatMap(listed));
  const objects = documents.filter(isObject);
  const { readers = [], wrapperPrefix } = wanted.packaging ?? {};
  const holders = new Map(
    objects.flatMap((object) =>
      [...READERS, ...readers].flatMap((read) => read(object, objects)).map((one) => [one, object] as const),
    ),
  );
  const installation = choose([...holders.keys()], wanted);
  if (!installation) {
    const [stray] = objects;
    if (!stray || wanted.looksUp) return { documents: input, unseen: [] };
    const message = `is a ${textAt(stray.value, 'kind')}, and nothing in the input installs a chart. Give a values file, a HelmRelease, an Application, a HelmChart or a HelmChartConfig.`;
    throw new GroundworkError({ where: stray.locate([]), message });
  }
  const { values, unseen } = installation.read();
  const opened = documents.flatMap((document) => {
    if (document === holders.get(installation)) return values;
    return isObject(document) && !wanted.looksUp ? [] : [document];
  });
  const isWrapper = wrapperPrefix !== undefined && installation.chart?.startsWith(wrapperPrefix);
  return { documents: opened, installation: { ...installation, isWrapper }, unseen };
}

function isObject({ value }: SourceDocument): boolean {
  return textAt(value, 'apiVersion') !== undefined && textAt(value, 'kind') !== undefined;
}

function listed(document: SourceDocument): SourceDocument[] {
  const isList = isObject(document) && textAt(document.value, 'kind')?.endsWith('List');
  return isList ? items(document, 'items') : [document];
}

/** An object that comes again, as in a base and its overlay, is merged into the last of them. */
function withPatchesMerged(documents: readonly SourceDocument[]): SourceDocument[] {
  const result = new Set<SourceDocument>();
  const namesakes = new Map<string, SourceDocument[]>();
  for (const document of documents) {
    const group = textAt(document.value, 'apiVersion')?.split('/')[0];
    const key = [group, textAt(document.value, 'kind'), nameOf(document)].join();
    const earlier = namesakes.get(key) ?? [];
    const base = earlier.find((other) => result.has(other) && isNamed(other, nameOf(document), namespaceOf(document)));
    const merged = base && result.delete(base) ? overlaid(base, document) : document;
    result.add(merged);
    if (isObject(document)) namesakes.set(key, [...earlier, merged]);
  }
  return [...result];
}

function overlaid(base: SourceDocument, patch: SourceDocument): SourceDocument {
  const layers = new Layers([base, patch]);
  return new SourceDocument(layers.merged, (path) => layers.locate(path) ?? patch.locate([]));
}

/** RKE2 puts a word before the name of a chart that it packages, as other products do. */
export function installs({ chart, release }: Installation, { name, packaging }: Wanted): boolean {
  const prefixes = ['rke2-', ...(packaging?.prefixes ?? [])];
  const fold = (text: string): string =>
    text.slice(prefixes.find((prefix) => text.startsWith(prefix))?.length).replaceAll('-', '');
  return fold(chart ?? release?.text ?? '') === fold(name);
}

function choose(all: readonly Installation[], wanted: Wanted): Installation | undefined {
  const { name, release, namespace, looksUp } = wanted;
  const tests: ((one: Installation) => boolean)[] = [
    (one) => installs(one, wanted),
    (one) => one.release?.text === (release ?? name),
    (one) => namespace === undefined || one.namespace?.text === namespace,
  ];
  const left = tests.reduce(
    (candidates, test) => (candidates.some(test) ? candidates.filter(test) : candidates),
    all.filter((one) => !looksUp || installs(one, wanted) || one.release?.text === release),
  );
  if (left.length <= 1) return left[0];
  const choices = left.map((one) => `${one.namespace?.text ?? '?'}/${one.release?.text} (${one.where})`);
  throw new GroundworkError({
    where: '',
    message: `the input installs several releases: ${choices.slice(0, 10).join(', ')}${left.length > 10 ? ', ...' : ''}. Pick the one of ${name} with --release, and --namespace if they share a name.`,
  });
}
