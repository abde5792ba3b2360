import { show } from '../../../kube/errors';
import { valueAt } from '../../../kube/json';
import { WHOLE_ITEM, type MergeKeys } from './catalogue';
import type { Fault } from './fault';

/** A fault for each item of a list that has the keys of an earlier one. Paths are relative to the list. */
export function repeatedItems(items: readonly unknown[], keys: MergeKeys): Fault[] {
  const firsts = new Map<string, number>();
  return items.flatMap((item, index): Fault[] => {
    const values = keys.map(([field, fallback]) =>
      field === WHOLE_ITEM ? item : (valueAt(item, [field]) ?? fallback),
    );
    if (values.includes(undefined)) return [];
    const identity = values.map(String).join('\n');
    const first = firsts.get(identity) ?? index;
    firsts.set(identity, first);
    if (first === index) return [];
    const shown = keys.map(([field], at) => `${field === WHOLE_ITEM ? 'value' : field} ${show(values[at])}`);
    return [{ kind: 'repeated', path: [index], message: `has the ${shown.join(' and ')} of item ${first}.` }];
  });
}
