import type { Branch } from './branches';

interface Entering {
  readonly branches: ReadonlySet<Branch>;
}

const MAX_GENERATED = 120;

/** Takes whichever input enters the most that is left, again and again. */
export function fewest<T extends Entering>(found: readonly T[], given: readonly Entering[]): T[] {
  const done = new Set(given.flatMap(({ branches }) => [...branches]));
  const chosen: T[] = [];
  let candidates = found.map((one) => ({ one, left: [...one.branches] }));
  while (chosen.length < MAX_GENERATED) {
    candidates = candidates
      .map(({ one, left }) => ({ one, left: left.filter((branch) => !done.has(branch)) }))
      .filter(({ left }) => left.length > 0);
    const worth = ({ left }: (typeof candidates)[number]): number =>
      left.length + 2 * left.filter(({ isWritten }) => isWritten).length;
    const [best] = candidates.toSorted((a, b) => worth(b) - worth(a));
    if (!best) break;
    chosen.push(best.one);
    for (const branch of best.left) done.add(branch);
  }
  return chosen;
}
