import type { ValidationRule } from 'kubernetes-types/apiextensions/v1';
import type { Schema } from '../../../../kube/schema';

/** The messages are part of the API: they are Kamaji's own. */
export const rule = (message: string, expression: string): ValidationRule => ({ message, rule: expression });

export const immutable = (message: string): Schema => ({
  'x-kubernetes-validations': [rule(message, 'self == oldSelf')],
});
