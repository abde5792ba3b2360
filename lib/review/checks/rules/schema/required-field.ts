import type { BuiltInRule } from '../../inventory';

export const requiredField: BuiltInRule = {
  id: 'required-field',
  severity: 'error',
  reason: 'The API server refuses an object that lacks a required field.',
  mend: 'Add it.',
  check: ({ validation }) => validation.faultsOf('required'),
};
