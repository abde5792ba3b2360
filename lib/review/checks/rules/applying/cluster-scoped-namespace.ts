import { isClusterScoped } from '../../../../kube/scope';
import type { BuiltInRule } from '../../inventory';

export const clusterScopedNamespace: BuiltInRule = {
  id: 'cluster-scoped-namespace',
  severity: 'warning',
  reason: 'The namespace confines nothing, and tools that track objects by it lose or duplicate the object.',
  mend: 'Remove the namespace.',
  *check(inventory) {
    const { facts, alone } = inventory.surroundings;
    for (const object of inventory.all.objects) {
      if (!object.metadata.namespace || !inventory.isClusterScoped(object)) continue;
      // The API server ignores it, and kustomize puts one on every kind that it does not know.
      const severity = facts && !alone && isClusterScoped(object) ? 'error' : 'warning';
      yield { object, severity, path: ['metadata', 'namespace'], message: `a ${object.kind} is cluster-scoped.` };
    }
  },
};
