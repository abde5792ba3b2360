import type { Edit } from '../input';
import type { Branch } from './branches';
import { keyOf } from './origins';
import type { Miss } from './trial';

/** One edit that may lead into a missed branch. */
export interface Wish extends Omit<Miss, 'edits'> {
  readonly edit: Edit;
}

/** As many wishes as can be granted together: none edits what another has edited, or needs as it is. */
export function compatible(wishes: readonly Wish[]): Wish[] {
  const edits = new Map<string, string>();
  /** With the keys above them. */
  const needed = new Set<string>();
  const withThoseAbove = (key: string): string[] =>
    [...key.matchAll(/\0/g)].map(({ index }) => key.slice(0, index + 1));
  const served = new Set<Branch>();
  return wishes.filter(({ branch, edit, guards }) => {
    const [key, value] = [keyOf(edit.path), JSON.stringify(edit.value)];
    const all = [key, ...guards].flatMap(withThoseAbove);
    const isSame = edits.get(key) === value;
    if (
      served.has(branch) ||
      (!isSame && needed.has(key)) ||
      all.some((one) => edits.has(one) && !(isSame && one === key))
    )
      return false;
    served.add(branch);
    edits.set(key, value);
    for (const one of all) needed.add(one);
    return true;
  });
}
