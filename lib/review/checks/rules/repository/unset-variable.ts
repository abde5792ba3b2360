import type { BuiltInRule } from '../../inventory';

export const unsetVariable: BuiltInRule = {
  id: 'unset-variable',
  severity: 'error',
  reason: 'Flux replaces a variable that nothing sets with nothing, and says nothing.',
  mend: 'Set it in postBuild, give it a default as in ${NAME:=value}, or write $${NAME} to keep it.',
  check: ({ surroundings }) => surroundings.repository?.unsetVariables ?? [],
};
