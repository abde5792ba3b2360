import type { BuiltInRule } from '../../inventory';

export const invalidService: BuiltInRule = {
  id: 'invalid-service',
  severity: 'error',
  reason: 'The API server refuses a Service whose ports cannot be told apart, or whose fields do not suit its type.',
  mend: 'Change the field, or the type.',
  check: ({ validation }) => validation.faultsOf('service'),
};
