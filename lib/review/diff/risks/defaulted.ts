import { textAt } from '../../../kube/fields';
import { isMap, unlessEmpty, valueAt } from '../../../kube/json';
import { typeOf, type KubeObject } from '../../../kube/object';
import type { Finding, Risk } from './risk';

/** Where a kind keeps its strategy, and the type of strategy that may have no `rollingUpdate`. */
const STRATEGIES = new Map([
  ['apps/Deployment', { field: 'strategy', type: 'Recreate' }],
  ['apps/StatefulSet', { field: 'updateStrategy', type: 'OnDelete' }],
]);

/** Server-side apply removes only the fields that it has set, so one that the server filled in stays and clashes. */
export const defaultedFields: Risk = {
  id: 'defaulted-field',
  title: 'Changes that server-side apply refuses',
  advice: ['Patch the strategy by hand before you deliver this, with rollingUpdate set to null.'],
  find: ({ changed }) =>
    changed.flatMap(({ before, after }): Finding[] => {
      const { field, type } = STRATEGIES.get(typeOf(after)) ?? {};
      if (field === undefined || textAt(after, 'spec', field, 'type') !== type || !isFilledIn(before, field)) return [];
      return [[after, `spec.${field}.type becomes ${type}, but the rollingUpdate that the server filled in stays`]];
    }),
};

function isFilledIn(workload: KubeObject, field: string): boolean {
  const type = textAt(workload, 'spec', field, 'type');
  const stated = valueAt(workload, ['spec', field, 'rollingUpdate']);
  if (isMap(stated) && unlessEmpty(stated)) return false;
  // A StatefulSet gets one only along with the default type.
  return !type || (type === 'RollingUpdate' && workload.kind === 'Deployment');
}
