import { listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import { qualifiedKind, type KubeObject } from '../../../../kube/object';
import type { Inventory } from '../../inventory';
import { unresolved, type Reference } from '../../presence';
import type { FieldPath, Violation } from '../../rule';

export const KUSTOMIZATION = 'Kustomization.kustomize.toolkit.fluxcd.io';
export const HELM_RELEASE = 'HelmRelease.helm.toolkit.fluxcd.io';

/** The `{ name, namespace }` at a path. Without a namespace, it is in that of the object. */
export function referenceAt(from: KubeObject, path: FieldPath, kind: string): Reference[] {
  const [name, namespace] = ['name', 'namespace'].map((key) => textAt(valueAt(from, path), key));
  return name ? [{ kind, name, namespace: namespace || from.metadata.namespace, from, path }] : [];
}

export function dependenciesOf(from: KubeObject): Reference[] {
  return listAt(from, 'spec', 'dependsOn').flatMap((_, index) =>
    referenceAt(from, ['spec', 'dependsOn', index], qualifiedKind(from)),
  );
}

/** A violation for each reference to nothing. Where objects are missing, it may be to one of those, and only warns. */
export function dangling(
  inventory: Inventory,
  references: readonly Reference[],
  chartsMakeIt: boolean = false,
): Violation[] {
  const { repository } = inventory.surroundings;
  if (!repository) return [];
  const isSure = !repository.lacksManifests && !(chartsMakeIt && repository.lacksCharts);
  return [...unresolved(inventory, references)].map((one) => (isSure ? one : { ...one, severity: 'warning' }));
}
