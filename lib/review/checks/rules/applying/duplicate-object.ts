import { identityOf, type KubeObject } from '../../../../kube/object';
import type { BuiltInRule } from '../../inventory';
import { isUnnamed } from '../../unnamed';

export const duplicateObject: BuiltInRule = {
  id: 'duplicate-object',
  severity: 'error',
  reason: 'The cluster stores one object under a name, so whichever is applied last replaces the other.',
  mend: 'Rename or remove one of them.',
  *check(inventory) {
    const owners = new Map<string, KubeObject>();
    for (const object of inventory.all.objects) {
      if (isUnnamed(object)) continue;
      const { name, namespace } = object.metadata;
      const stray = namespace !== undefined && inventory.isClusterScoped(object);
      const identity = identityOf(stray ? { ...object, metadata: { name } } : object);
      const owner = owners.get(identity);
      if (!owner) owners.set(identity, object);
      else
        yield {
          object,
          message: `is also made by ${inventory.surroundings.originOf?.(owner) ?? 'an earlier object'}.`,
        };
    }
  },
};
