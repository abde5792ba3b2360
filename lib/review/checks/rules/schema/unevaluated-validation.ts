import type { BuiltInRule } from '../../inventory';

export const unevaluatedValidation: BuiltInRule = {
  id: 'unevaluated-validation',
  severity: 'warning',
  reason:
    "A CEL expression in a CRD's schema uses what our evaluator lacks, so only the API server can tell if it holds.",
  mend: 'Try the object with kubectl apply --dry-run=server.',
  // One finding for an expression says it all.
  check: ({ validation }) =>
    new Map(
      validation
        .faultsOf('unevaluated')
        .toReversed()
        .map((one) => [one.message, one]),
    ).values(),
};
