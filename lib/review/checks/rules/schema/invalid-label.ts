import type { BuiltInRule } from '../../inventory';

export const invalidLabel: BuiltInRule = {
  id: 'invalid-label',
  severity: 'error',
  reason: 'The API server refuses labels, selectors and annotation keys that break its syntax.',
  mend: 'Change it; free text belongs in the value of an annotation.',
  check: ({ validation }) => validation.faultsOf('label'),
};
