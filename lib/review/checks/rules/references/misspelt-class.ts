import { distance } from 'fastest-levenshtein';
import { listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import type { KubeObject } from '../../../../kube/object';
import type { BuiltInRule, Inventory } from '../../inventory';
import { workloadsOf } from '../../pods';
import type { FieldPath, Violation } from '../../rule';

type Use = readonly [object: KubeObject, path: FieldPath];

const CLASS_NAME = ['spec', 'storageClassName'];

export const misspeltClass: BuiltInRule = {
  id: 'misspelt-class',
  severity: 'warning',
  reason: 'No pod is made, no volume is bound and no route is served for a class that does not exist.',
  mend: 'Correct the name.',
  *check(inventory) {
    const ofPods = (field: string): Use[] =>
      workloadsOf(inventory).map(({ object, path }) => [object, [...path, field]]);
    const ingresses = inventory
      .ofKind('Ingress.networking.k8s.io')
      .map((one): Use => [one, ['spec', 'ingressClassName']]);
    // Volumes that are made by hand need no class object.
    const ofVolumes = inventory.ofKind('PersistentVolume').flatMap((volume) => textAt(volume, ...CLASS_NAME) ?? []);
    const critical = ['system-cluster-critical', 'system-node-critical'];
    yield* misspelt(inventory, 'PriorityClass.scheduling.k8s.io', ofPods('priorityClassName'), critical);
    yield* misspelt(inventory, 'RuntimeClass.node.k8s.io', ofPods('runtimeClassName'));
    yield* misspelt(inventory, 'IngressClass.networking.k8s.io', ingresses);
    yield* misspelt(inventory, 'StorageClass.storage.k8s.io', claims(inventory), ofVolumes);
  },
};

function claims(inventory: Inventory): Use[] {
  const ofWorkloads = workloadsOf(inventory).flatMap(({ object, spec, path }) =>
    [
      ...listAt(object, 'spec', 'volumeClaimTemplates').map((_, index) => ['spec', 'volumeClaimTemplates', index]),
      ...(spec.volumes ?? []).map((_, index) => [...path, 'volumes', index, 'ephemeral', 'volumeClaimTemplate']),
    ].map((claim): Use => [object, [...claim, ...CLASS_NAME]]),
  );
  return [...inventory.ofKind('PersistentVolumeClaim').map((claim): Use => [claim, CLASS_NAME]), ...ofWorkloads];
}

/** The cluster may well have a class that is not among the objects, so only a near miss counts. */
function* misspelt(inventory: Inventory, kind: string, uses: Use[], others: string[] = []): Iterable<Violation> {
  const known = new Set([...inventory.all.ofKind(kind).map(({ metadata }) => metadata.name), ...others]);
  const guesses = new Map<string, string | undefined>();
  for (const [object, path] of uses) {
    const name = valueAt(object, path);
    if (typeof name !== 'string' || name === '' || known.has(name)) continue;
    if (!guesses.has(name))
      guesses.set(
        name,
        [...known].find((other) => isSlip(name, other)),
      );
    const guess = guesses.get(name);
    if (!guess) continue;
    const message = `no ${kind.replace(/\..*/, '')} here is named "${name}".`;
    yield { object, path, message, mend: `Did you mean "${guess}"?` };
  }
}

/** One letter is wrong, or two have changed places. `gp2` and `gp3` are two classes. */
function isSlip(a: string, b: string): boolean {
  if (a.replace(/\d+/g, '0') === b.replace(/\d+/g, '0')) return false;
  const letters = (name: string): string => [...name].sort().join('');
  return distance(a, b) <= (letters(a) === letters(b) ? 2 : 1);
}
