import { textAt } from '../../kube/fields';
import { GUARDED, SYNC_OPTIONS } from '../../kube/gitops-annotations';
import { when } from '../../kube/json';
import { describeObject, identityOf, typeOf, type KubeObject } from '../../kube/object';
import { NAMESPACE } from '../../kube/well-known';
import type { Comparison } from './comparison';
import { cascades, prunes, toolOf, type Tool } from './deliveries';

/** Flux prunes no object that has one of these as a label or as an annotation. */
const FLUX_EXCLUSIONS = Object.entries({ prune: 'disabled', reconcile: 'disabled', ssa: 'ignore' });

/**
 * Tells why an old object stays when it leaves what delivered it; nothing if it would be deleted. Where the old objects
 * show which tool delivers them, a request to the other one counts for nothing.
 */
export function protectionIn({ before, after, deliveries }: Comparison): (object: KubeObject) => string | undefined {
  let inUse: Set<Tool> | undefined;
  const counts = (tool: Tool): boolean => {
    inUse ??= new Set([...before.values()].flatMap((object) => toolOf(object) ?? []).filter((one) => one !== 'Helm'));
    return inUse.size === 0 || inUse.has(tool);
  };
  const deletes = (deliverer: KubeObject): boolean => {
    const now = after.get(identityOf(deliverer));
    // A commit that turns pruning off may reach the deliverer's objects before it reaches the deliverer.
    return now ? prunes(deliverer) || prunes(now) : cascades(deliverer) && protectors(deliverer, false).length === 0;
  };
  return (object) => {
    const deliverers = thoseThatApply(object, deliveries.before.deliverersOf(object));
    const [first] = deliverers;
    if (first && toolOf(first) === 'Helm') {
      if (asksHelmToKeep(object) || deliveries.before.isChartCrd(object)) return 'Helm keeps it';
      return deletes(first) ? undefined : `${describeObject(first)} is not uninstalled`;
    }
    const isCascade = first !== undefined && before.has(identityOf(first)) && !after.has(identityOf(first));
    const tools = protectors(object, isCascade).filter(counts);
    if (tools.length > 0) return `protected from pruning by ${tools.join(' and ')}`;
    return first && !deliverers.some(deletes) ? `pruning is off in ${describeObject(first)}` : undefined;
  };
}

/** Two Kustomizations build a release that has guarded objects, and each applies its own part. */
function thoseThatApply(object: KubeObject, deliverers: readonly KubeObject[]): readonly KubeObject[] {
  const isGuarded = textAt(object.metadata, 'annotations', GUARDED.key) === GUARDED.value;
  const own = deliverers.filter(({ metadata }) => metadata.name.endsWith(`.${GUARDED.value}`) === isGuarded);
  return own.length > 0 ? own : deliverers;
}

/** The Namespaces that are deleted. No mark saves an object in one. */
export function doomedNamespaces(comparison: Comparison): Set<string | undefined> {
  const protection = protectionIn(comparison);
  const doomed = comparison.removed.filter((object) => typeOf(object) === NAMESPACE && !protection(object));
  return new Set(doomed.map(({ metadata }) => metadata.name));
}

/** Argo CD has one option against pruning, and another against the deletion of a whole Application. */
function protectors(object: KubeObject, isCascade: boolean): Tool[] {
  const { kind, metadata } = object;
  const flux = FLUX_EXCLUSIONS.some(([key, value]) =>
    ['annotations', 'labels'].some(
      (map) => textAt(metadata, map, `kustomize.toolkit.fluxcd.io/${key}`)?.toLowerCase() === value,
    ),
  );
  const options = (textAt(metadata, 'annotations', SYNC_OPTIONS) ?? '').split(',').map((option) => option.trim());
  const asks = (name: string): boolean => options.includes(`${name}=false`) || options.includes(`${name}=confirm`);
  const isKept = kind === 'CustomResourceDefinition' || asksHelmToKeep(object);
  const argo = isCascade ? asks('Delete') || isKept : asks('Prune');
  return [...when(flux, 'Flux'), ...when(argo, 'Argo CD')];
}

function asksHelmToKeep({ metadata }: KubeObject): boolean {
  return textAt(metadata, 'annotations', 'helm.sh/resource-policy') === 'keep';
}
