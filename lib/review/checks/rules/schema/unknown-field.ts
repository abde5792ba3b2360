import type { BuiltInRule } from '../../inventory';

export const unknownField: BuiltInRule = {
  id: 'unknown-field',
  severity: 'error',
  reason: 'The API server refuses a field that it does not know, or drops it, so that the setting has no effect.',
  mend: 'Check its indentation, or remove it.',
  check: ({ validation }) => validation.faultsOf('unknown'),
};
