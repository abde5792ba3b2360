import type { BuiltInRule } from '../../inventory';

export const clusterScopedNamespace: BuiltInRule = {
  id: 'cluster-scoped-namespace',
  severity: 'error',
  reason: 'The namespace confines nothing, and tools that track objects by it lose or duplicate the object.',
  mend: 'Remove the namespace.',
  check: (inventory) =>
    inventory.all.objects
      .filter((object) => object.metadata.namespace && inventory.isClusterScoped(object))
      .map((object) => ({ object, path: ['metadata', 'namespace'], message: `a ${object.kind} is cluster-scoped.` })),
};
