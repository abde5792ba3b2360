/** The rules whose findings are raised where a release is built or ordered, since its objects do not show them. */
import type { Problem } from '../kube/errors';

export const WARNING_RULES = {
  'doubtful-setting': {
    severity: 'warning',
    reason: 'The setting is valid, but it has no effect or is unlikely to do what was meant.',
  },
  'unused-value': {
    severity: 'warning',
    reason: 'Helm ignores a value that its chart does not read, so a misspelt key changes nothing.',
  },
  'stuck-bootstrap': {
    severity: 'warning',
    reason: 'A running cluster takes the change, but a new one would wait for ever.',
  },
  'unordered-hook': {
    severity: 'error',
    reason: 'Argo CD syncs each Application by itself, so a backup or a migration would run beside its upgrade.',
  },
  'unguarded-ingress': {
    severity: 'error',
    reason:
      'A login or a list of addresses that only ingress-nginx enforces protects nothing under another default controller.',
  },
} as const satisfies Record<string, { severity: 'error' | 'warning'; reason: string }>;

export type WarningRule = keyof typeof WARNING_RULES;

/** A problem that a program can suppress. Its message holds the fix. */
export interface Warning extends Problem {
  /** By default `doubtful-setting`. */
  readonly rule?: WarningRule;
}
