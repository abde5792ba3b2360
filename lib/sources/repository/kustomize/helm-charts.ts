/** A kustomization's `helmCharts`. They are rendered here, so that kustomize itself runs and fetches nothing. */
import { posix } from 'node:path';
import { listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { SourceDocument } from '../../../yaml/documents';
import type { SourceObject } from '../../../yaml/manifests';
import { toYaml } from '../../../yaml/write';
import { items, part, valuesIn } from '../../values/installations/installation';
import type { ChartRelease } from '../charts/release';
import { isHook, renderRelease } from '../charts/render';
import type { Context, Expansion } from '../expansion';
import { Broken, orBroken, OutOfReach } from '../failure';
import type { Fault } from '../model';
import { fileAt, resolveIn, TreeFile, type Tree } from '../tree';
import { build, type Buildable } from './build';
import type { Inflate } from './gather';

/** @param isBlind Whether kustomize is run without being told what the cluster serves. */
export async function buildWithCharts(
  context: Context,
  owner: SourceObject,
  buildable: Buildable,
  isBlind: boolean,
): Promise<Expansion> {
  const releases: ChartRelease[] = [];
  const templates = new Set<string | undefined>();
  const unreadValues: Fault[] = [];
  const inflate: Inflate = async (entry, kustomization, folder) => {
    const rendered = await inflated(context, owner, { tree: buildable.tree, folder, entry, kustomization, isBlind });
    if (rendered.release) releases.push(rendered.release);
    unreadValues.push(...(rendered.unreadValues ?? []));
    const skipsHooks = valueAt(entry.value, ['skipHooks']) === true;
    return rendered.objects
      .filter(({ json }) => !skipsHooks || !isHook(json))
      .map(({ json, locate, template = '' }) => {
        templates.add(template);
        return TreeFile.of(template, toYaml(json), [new SourceDocument(json, locate)]);
      });
  };
  const { objects, omitted } = await build(context.workshop, { ...buildable, inflate });
  return {
    objects: objects.map(({ json, locate, file }) => ({
      json,
      locate,
      template: templates.has(file) ? file : undefined,
    })),
    omitted,
    release: releases.length === 1 ? releases[0] : undefined,
    unreadValues,
  };
}

interface ChartEntry {
  readonly tree: Tree;
  readonly folder: string;
  readonly entry: SourceDocument;
  readonly kustomization: SourceDocument;
  readonly isBlind: boolean;
}

async function inflated(
  context: Context,
  owner: SourceObject,
  { tree, folder, entry, kustomization, isBlind }: ChartEntry,
): Promise<Expansion> {
  const field = (key: string): string | undefined => textAt(entry.value, key);
  const [name = '', repository, version] = ['name', 'repo', 'version'].map(field);
  const where = entry.locate([]);
  const home = resolveIn(folder, textAt(kustomization.value, 'helmGlobals', 'chartHome') ?? 'charts', where);
  const local = resolveIn(home, repository && version ? posix.join(`${name}-${version}`, name) : name, where);
  const chart = await (repository && !tree.at(local)
    ? context.charts.at({ repository, chart: name, version })
    : context.charts.in(tree, local, where));

  const read = (given: SourceDocument): SourceDocument[] => {
    if (typeof given.value !== 'string') return [];
    if (given.value.includes('://')) throw new OutOfReach(`${where} names values that are not in the repository.`);
    const file = fileAt(tree, resolveIn(folder, given.value, where));
    if (!file) throw new Broken(`${given.value} is not there.`, given.locate([]));
    return file.values;
  };
  const [file, inline] = [read(part(entry, 'valuesFile')), orBroken(() => valuesIn(part(entry, 'valuesInline')))];
  const mode = inline.length > 0 ? field('valuesMerge') : undefined;
  const first = mode === 'replace' ? inline : mode === 'merge' ? [...inline, ...file] : [...file, ...inline];
  const layers = [...first, ...items(entry, 'additionalValuesFiles').flatMap(read)];
  return renderRelease(context, {
    chart,
    owner,
    where: () => (layers.at(-1) ?? entry).locate([]),
    releaseName: field('releaseName') ?? 'release-name',
    namespace: field('namespace') ?? textAt(kustomization.value, 'namespace') ?? 'default',
    layers,
    isBlind,
    skipCrds: valueAt(entry.value, ['includeCRDs']) !== true,
    kubeVersion: field('kubeVersion'),
    apis: listAt(entry.value, 'apiVersions').map(String),
  });
}
