import { isDeepStrictEqual } from 'node:util';
import type { BuiltInRule } from '../../inventory';

export const twoOwners: BuiltInRule = {
  id: 'two-owners',
  severity: 'error',
  reason: 'Each owner undoes what the other applied, and the first to drop the object deletes it.',
  mend: 'Leave it to one of them.',
  check: ({ surroundings }) =>
    (surroundings.repository?.contested ?? []).flatMap(({ object, rival, owners: [first, second], where }) => {
      const isAlike = isDeepStrictEqual({ ...object, metadata: {} }, { ...rival, metadata: {} });
      // Charts do bring the same CRDs, in whatever version they have.
      const isDefinition = object.kind === 'CustomResourceDefinition';
      if (isAlike && isDefinition) return [];
      return {
        object,
        message: `is applied by ${first}, and ${isAlike ? 'also' : 'with other content'} by ${second} (${where}).`,
        severity: isAlike || isDefinition ? 'warning' : undefined,
      };
    }),
};
