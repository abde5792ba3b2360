import type { BuiltInRule } from '../../inventory';

export const fieldType: BuiltInRule = {
  id: 'field-type',
  severity: 'error',
  reason: 'The API server cannot read an object in which a value has the wrong type.',
  mend: 'Give a value of that type.',
  check: ({ validation }) => validation.faultsOf('type'),
};
