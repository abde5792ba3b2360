import type { BuiltInRule } from '../../inventory';

export const invalidQuantity: BuiltInRule = {
  id: 'invalid-quantity',
  severity: 'error',
  reason: 'The API server cannot read an amount with an unknown suffix.',
  mend: 'Use m, k, M, G or T, or Ki, Mi, Gi or Ti, with no space and no B.',
  check: ({ validation }) => validation.faultsOf('quantity'),
};
