/** Flux's HelmRelease. */
import type { Problem } from '../../../kube/errors';
import { listAt, textAt } from '../../../kube/fields';
import { isMap, valueAt } from '../../../kube/json';
import type { KubeObject } from '../../../kube/object';
import { SourceDocument } from '../../../yaml/documents';
import { toYaml } from '../../../yaml/write';
import { isInCrdsFolder } from '../../helm/rendering';
import { defaultRelease } from '../../values/installations/flux';
import { helmReleaseValues, type FindValues } from '../../values/installations/flux-values';
import { items, part } from '../../values/installations/installation';
import { Layers } from '../../values/layers';
import { isHook, renderRelease } from '../charts/render';
import { chartOf, type ChartAtHand } from '../charts/store';
import type { Context, OwnerKind } from '../expansion';
import { Broken, ChartMissing, orBroken } from '../failure';
import { NotFetched } from '../git';
import { sourceNameIn } from '../home';
import { patched } from '../kustomize/patch';
import type { FollowedObject } from '../model';
import { withNamespace } from '../namespaces';
import { fileAt, fromRoot, TreeFile } from '../tree';
import { refuseOtherCluster, withCommonMetadata } from './kustomization';
import { absent, findSource, sourceTree } from './sources';
import { storedIn } from './stored';

export const helmRelease: OwnerKind = {
  prunes: () => true,
  isChart: true,

  async expand({ json, locate }, context) {
    refuseOtherCluster(json);
    const document = new SourceDocument(json, locate);
    const spec = part(document, 'spec');
    const namespace = textAt(spec.value, 'targetNamespace') || json.metadata.namespace || 'default';
    const chart = await chartFor(json, locate(['spec']), context).catch((error: unknown) => {
      throw error instanceof NotFetched ? new ChartMissing(error.message) : error;
    });
    const { values, omitted } = valuesOf(document, context);
    const isInexact = omitted.length > 0;
    const rendered = await renderRelease(context, {
      chart,
      owner: { json, locate },
      where: () => spec.locate(['values']),
      releaseName: textAt(spec.value, 'releaseName') || (defaultRelease(document)?.text ?? ''),
      namespace,
      layers: [values],
      isInexact,
      skipCrds:
        textAt(spec.value, 'install', 'crds') === 'Skip' || valueAt(spec.value, ['install', 'skipCRDs']) === true,
      skipSchema: valueAt(spec.value, ['install', 'disableSchemaValidation']) === true,
    });
    const objects = await postRendered(rendered.objects, spec, context);
    return { ...rendered, objects: withNamespace(objects, namespace), omitted, isInexact };
  },
};

async function chartFor(release: KubeObject, where: string, context: Context): Promise<ChartAtHand> {
  const reference = valueAt(release, ['spec', 'chartRef']);
  if (!reference) {
    const spec = valueAt(release, ['spec', 'chart', 'spec']);
    if (!spec) throw new Broken('it has neither chart nor chartRef.', where);
    return chartBySpec(spec, release, where, context);
  }
  const name = sourceNameIn(reference, release);
  if (name.kind === 'ExternalArtifact') return context.charts.in(await sourceTree(name, context), '.', where);
  const source = findSource(name, context);
  if (!source) throw absent(name);
  const { spec } = source.json;
  if (name.kind === 'HelmChart') return chartBySpec(spec, source.json, source.locate(['spec']), context);
  const field = (...path: string[]): string | undefined => context.unknowns.known(textAt(spec, ...path));
  const [, repository = '', chart = ''] = /^(.*)\/([^/]+)\/?$/.exec(field('url') ?? '') ?? [];
  // A tag cannot hold a plus sign.
  const version = field('ref', 'semver') ?? field('ref', 'tag')?.replace('_', '+');
  const plainHttp = valueAt(spec, ['insecure']) === true;
  return context.charts.at({ repository, chart, version, digest: field('ref', 'digest'), plainHttp });
}

/** @param spec That of a HelmChart, or of a release's template for one. */
async function chartBySpec(spec: unknown, holder: KubeObject, where: string, context: Context): Promise<ChartAtHand> {
  const known = (text: string | undefined): string | undefined => context.unknowns.known(text);
  const name = sourceNameIn(valueAt(spec, ['sourceRef']), holder);
  const chart = known(textAt(spec, 'chart')) ?? '';
  if (name.kind !== 'HelmRepository') {
    const tree = await sourceTree(name, context);
    const found = await context.charts.in(tree, fromRoot(chart, where), where);
    return withValuesFiles(found, spec, where, (path) => fileAt(tree, path)?.bytes);
  }
  const source = findSource(name, context)?.json;
  if (!source) throw absent(name);
  const found = await context.charts.at({
    repository: known(textAt(source, 'spec', 'url')) ?? '',
    chart,
    version: known(textAt(spec, 'version')),
    plainHttp: valueAt(source, ['spec', 'insecure']) === true,
  });
  return withValuesFiles(found, spec, where, (path) => found.files.get(path));
}

/** The files take the place of the chart's own values.yaml. */
function withValuesFiles(
  chart: ChartAtHand,
  spec: unknown,
  where: string,
  read: (path: string) => Buffer | undefined,
): ChartAtHand {
  const paths = listAt(spec, 'valuesFiles').map((path) => fromRoot(String(path), where));
  if (paths.length === 0) return chart;
  const documents = paths.flatMap((path) => {
    const bytes = read(path);
    if (bytes) return new TreeFile(path, () => bytes).values;
    if (valueAt(spec, ['ignoreMissingValuesFiles']) === true) return [];
    throw new Broken(`the file ${path} of valuesFiles is not there.`, where);
  });
  const { merged } = orBroken(() => new Layers(documents));
  return chartOf(new Map(chart.files).set('values.yaml', Buffer.from(toYaml(merged))));
}

function valuesOf(release: SourceDocument, context: Context): { values: SourceDocument; omitted: Problem[] } {
  const omitted: Problem[] = [];
  const find: FindValues = ({ kind, name = '', key, namespace }, reference) => {
    const { stored, holder } = context.ask((found) => ({
      stored: storedIn(found, kind, name, namespace),
      holder: found.find(`/${kind}`, name, namespace),
    }));
    const text = stored?.entries.find(([one]) => one === key)?.[1];
    if (typeof text === 'string') return new SourceDocument(text, () => holder?.locate(['data', key]) ?? '');
    const isAbsent = stored ? text === undefined && !stored.isOpen : kind === 'ConfigMap';
    if (isAbsent && valueAt(reference.value, ['optional']) === true) return undefined;
    if (textAt(reference.value, 'targetPath')) {
      return new SourceDocument(context.unknowns.add(`\${${kind}/${name}/${key}}`), reference.locate);
    }
    const message = `it is rendered without the values in ${kind} ${name}, which only the cluster knows.`;
    omitted.push({ where: reference.locate([]), message });
    return undefined;
  };
  return { values: orBroken(() => helmReleaseValues(release, find)), omitted };
}

/** Helm hands a post-renderer neither hooks nor the `crds` folder. */
async function postRendered(
  objects: readonly FollowedObject[],
  spec: SourceDocument,
  { workshop }: Context,
): Promise<FollowedObject[]> {
  const untouched = objects.filter(({ json, template = '' }) => isHook(json) || isInCrdsFolder(template));
  let others = objects.filter((object) => !untouched.includes(object));
  for (const renderer of items(spec, 'postRenderers')) {
    const edits = {
      add: { patches: items(renderer, 'kustomize', 'patches') },
      images: listAt(renderer.value, 'kustomize', 'images').filter(isMap),
    };
    others = await patched(workshop, others, edits, renderer.locate([]));
  }
  return [...untouched, ...others.map((object) => withCommonMetadata(object, spec.value))];
}
