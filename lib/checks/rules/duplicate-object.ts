import { identityOf, type KubeObject } from '../../kube/object';
import type { BuiltInRule } from '../inventory';

export const duplicateObject: BuiltInRule = {
  id: 'duplicate-object',
  severity: 'error',
  reason: 'The cluster stores one object under a name, so whichever is applied last replaces the other.',
  mend: 'Rename or remove one of them.',
  *check({ all, surroundings }) {
    const owners = new Map<string, KubeObject>();
    for (const object of all.objects) {
      const identity = identityOf(object);
      const owner = owners.get(identity);
      if (!owner) owners.set(identity, object);
      else yield { object, message: `is also made by ${surroundings.originOf?.(owner) ?? 'an earlier object'}.` };
    }
  },
};
