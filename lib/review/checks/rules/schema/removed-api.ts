import type { BuiltInRule } from '../../inventory';
import { removalOf } from '../../removed-apis';

export const removedApi: BuiltInRule = {
  id: 'removed-api',
  severity: 'error',
  reason: 'Kubernetes stops serving beta APIs, and then refuses every object that is written in one.',
  mend: 'Move to its successor.',
  *check({ all, surroundings }) {
    for (const object of all.objects) {
      const removal = removalOf(object);
      if (!removal) continue;
      const gone = surroundings.version.atLeast(1, removal.minor);
      yield {
        object,
        path: ['apiVersion'],
        severity: gone ? 'error' : 'warning',
        message: `${object.apiVersion} ${gone ? 'was' : 'will be'} removed in Kubernetes 1.${removal.minor}.`,
        mend: `Use ${removal.successor}.`,
      };
    }
  },
};
