import type { BuiltInRule } from '../../inventory';

const MAX_SLIPS = 3;

export const unsetVariable: BuiltInRule = {
  id: 'unset-variable',
  severity: 'error',
  reason: 'Flux replaces a variable that nothing sets with nothing, and says nothing.',
  mend: 'Set it in postBuild, give it a default as in ${NAME:=value}, or write $${NAME} to keep it.',
  *check({ surroundings: { repository } }) {
    yield* repository?.unsetVariables ?? [];
    const byOwner = new Map(repository?.unreplacedVariables.toReversed().map((use) => [use.owner, use]));
    const uses = [...byOwner.values()].reverse();
    // So many are no slip: some webhook of the cluster adds the postBuild.
    const isHabit = uses.length > MAX_SLIPS;
    for (const { object, path, expression, owner } of isHabit ? uses.slice(0, 1) : uses) {
      const others = isHabit ? `, nor have ${uses.length - 1} more that use some` : '';
      const message = `${expression} stays as it is, since ${owner} has no variables${others}.`;
      yield { object, path, message, severity: 'warning', mend: 'Add a postBuild, unless the cluster does.' };
    }
  },
};
