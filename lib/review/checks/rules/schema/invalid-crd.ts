import type { BuiltInRule } from '../../inventory';

export const invalidCrd: BuiltInRule = {
  id: 'invalid-crd',
  severity: 'error',
  reason: 'The API server refuses a CRD whose versions or names conflict, or whose schema is not structural.',
  mend: 'Change the CRD.',
  check: ({ validation }) => validation.faultsOf('crd'),
};
