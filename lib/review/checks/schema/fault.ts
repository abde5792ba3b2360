import type { FieldPath, Violation } from '../rule';

/** Which rule reports a fault. */
export type FaultKind =
  | 'unknown'
  | 'type'
  | 'required'
  | 'value'
  | 'name'
  | 'label'
  | 'quantity'
  | 'repeated'
  | 'pod'
  | 'service'
  | 'crd'
  | 'cel'
  | 'unevaluated';

/** Where an object departs from its schema. */
export interface Fault extends Omit<Violation, 'object'> {
  readonly path: FieldPath;
  readonly kind: FaultKind;
  /** A later version of the schema may allow it: a new field, or a new choice. */
  readonly mayBeNew?: boolean;
}
