import { posix } from 'node:path';
import { listAt, textAt } from '../../kube/fields';
import { CASCADE } from '../../kube/gitops-annotations';
import { valueAt } from '../../kube/json';
import { append, groupBy } from '../../kube/multimap';
import { identityOf, typeOf, type KubeObject } from '../../kube/object';
import { APPLICATION, HELM_RELEASE } from '../../kube/well-known';

export type Tool = 'Flux' | 'Argo CD' | 'Helm';

const KUSTOMIZE = 'kustomize.toolkit.fluxcd.io';
const TOOLS = new Map<string, Tool>([
  [`${KUSTOMIZE}/Kustomization`, 'Flux'],
  [APPLICATION, 'Argo CD'],
  [HELM_RELEASE, 'Helm'],
]);
const FLUX_OWNERS = [
  [KUSTOMIZE, 'Kustomization'],
  ['helm.toolkit.fluxcd.io', 'HelmRelease'],
] as const;

/** How a side's objects lie in its folder. Paths start there, and use `/`. */
export interface Layout {
  /** The file of each object, by identity. */
  readonly fileOf: (identity: string) => string | undefined;
  /** The `resources` of a folder's kustomization.yaml; nothing if it has none. */
  readonly resourcesOf: (folder: string) => readonly string[] | undefined;
  /** What applies an object, where the side was followed. */
  readonly ownerOf?: (identity: string) => KubeObject | undefined;
  /** Whether Helm installs an object from a chart's `crds/`, and so never deletes it. */
  readonly isChartCrd?: (identity: string) => boolean;
}

export const NO_LAYOUT: Layout = { fileOf: () => undefined, resourcesOf: () => undefined };

/** Which Kustomizations or Applications of a side apply each of its objects. */
export class Deliveries {
  private byFile?: Map<string, KubeObject[]>;
  private byName?: Map<string, KubeObject[]>;

  constructor(
    private readonly objects: ReadonlyMap<string, KubeObject>,
    private readonly layout: Layout,
  ) {}

  deliverersOf(object: KubeObject): readonly KubeObject[] {
    const owner = this.layout.ownerOf?.(identityOf(object));
    if (owner) return toolOf(owner) ? [owner] : [];
    this.byFile ??= this.follow();
    const byPath = this.byFile.size > 0 ? this.byFile.get(this.layout.fileOf(identityOf(object)) ?? '') : undefined;
    return byPath ?? this.labelled(object);
  }

  isChartCrd(object: KubeObject): boolean {
    return this.layout.isChartCrd?.(identityOf(object)) ?? false;
  }

  /** The folder of an object's release. */
  folderOf(object: KubeObject): string {
    return posix.dirname(this.layout.fileOf(identityOf(object)) ?? '');
  }

  hasFolder(folder: string): boolean {
    return this.layout.resourcesOf(folder) !== undefined;
  }

  /** What `flux build` prints, and what a cluster holds, names its deliverer. One that is not there is taken to prune. */
  private labelled(object: KubeObject): KubeObject[] {
    const assumed = delivererNamedBy(object);
    if (!assumed) return [];
    const { name, namespace } = assumed.metadata;
    if (namespace !== undefined) return [this.objects.get(identityOf(assumed)) ?? assumed];
    this.byName ??= groupBy([...this.objects.values()].filter(toolOf), (one) => `${typeOf(one)} ${one.metadata.name}`);
    return this.byName.get(`${typeOf(assumed)} ${name}`) ?? [assumed];
  }

  private follow(): Map<string, KubeObject[]> {
    const byFile = new Map<string, KubeObject[]>();
    for (const deliverer of [...this.objects.values()].filter(toolOf)) {
      // Its path starts at the repository's root, which lies somewhere above the side.
      const steps = (textAt(deliverer.spec, 'path') ?? textAt(deliverer.spec, 'source', 'path') ?? '').split('/');
      const folders = steps.map((_, index) => steps.slice(index).join('/')).filter((path) => /^[^./]/.test(path));
      // A set visits what is added while it is iterated, and visits a cycle once.
      const reached = new Set(folders.filter((folder) => this.hasFolder(folder)).slice(0, 1));
      for (const path of reached) {
        const resources = /\.(ya?ml|json)$/.test(path) ? undefined : this.layout.resourcesOf(path);
        if (!resources) append(byFile, path, deliverer);
        for (const resource of resources ?? []) reached.add(posix.join(path, resource));
      }
    }
    return byFile;
  }
}

function delivererNamedBy({ metadata }: KubeObject): KubeObject | undefined {
  for (const [group, kind] of FLUX_OWNERS) {
    const name = textAt(metadata, 'labels', `${group}/name`);
    if (name === undefined) continue;
    const namespace = textAt(metadata, 'labels', `${group}/namespace`);
    return { apiVersion: `${group}/v1`, kind, metadata: { name, namespace }, spec: { prune: true } };
  }
  const tracking = textAt(metadata, 'annotations', 'argocd.argoproj.io/tracking-id');
  const [, namespace, name] = /^(?:([^_:]+)_)?([^:]+):/.exec(tracking ?? '') ?? [];
  if (name === undefined) return undefined;
  const finalizers = [CASCADE];
  return { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application', metadata: { name, namespace, finalizers } };
}

/** The tool of a Kustomization, an Application or a HelmRelease; nothing for other kinds. */
export function toolOf(object: KubeObject): Tool | undefined {
  return TOOLS.get(typeOf(object));
}

/** Whether a Kustomization or an Application deletes what leaves it. Whoever syncs by hand is taken to. */
export function prunes({ kind, spec }: KubeObject): boolean {
  if (kind === 'HelmRelease') return true;
  const policy = kind === 'Application' ? valueAt(spec, ['syncPolicy', 'automated']) : spec;
  return policy === undefined || valueAt(policy, ['prune']) === true;
}

/** Whether deleting an object deletes all that it applied. */
export function cascades(object: KubeObject): boolean {
  const tool = toolOf(object);
  if (tool === 'Argo CD') {
    return listAt(object.metadata, 'finalizers').some((name) => String(name).startsWith('resources-finalizer.argocd.'));
  }
  if (tool === undefined || valueAt(object.spec, ['suspend']) === true) return false;
  const policy = valueAt(object.spec, ['deletionPolicy']) ?? 'MirrorPrune';
  return policy === 'MirrorPrune' ? prunes(object) : policy !== 'Orphan';
}
