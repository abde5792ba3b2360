import type { BuiltInRule } from '../../inventory';

export const invalidValue: BuiltInRule = {
  id: 'invalid-value',
  severity: 'error',
  reason: "The API server refuses a value that is outside its field's choices or bounds.",
  mend: 'Change the value.',
  check: ({ validation }) => validation.faultsOf('value'),
};
