import type { Schema } from '../../../../kit';
import type { ValidationRule } from '../../../../kube/k8s';

/** The messages are part of the API: they are Kamaji's own. */
export const rule = (message: string, expression: string): ValidationRule => ({ message, rule: expression });

export const immutable = (message: string): Schema => ({
  'x-kubernetes-validations': [rule(message, 'self == oldSelf')],
});
