import type { BuiltInRule } from '../../inventory';

export const failedValidation: BuiltInRule = {
  id: 'failed-validation',
  severity: 'error',
  reason: "The API server refuses an object that, with its defaults, breaks a CEL expression in its CRD's schema.",
  mend: 'Change the object.',
  check: ({ validation }) => validation.faultsOf('cel'),
};
