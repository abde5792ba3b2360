import type { Violation } from '../rule';

/** Which rule reports a fault. */
export type FaultKind = 'unknown' | 'type' | 'required' | 'value' | 'name' | 'label' | 'quantity';

/** Where an object departs from its schema. */
export interface Fault extends Omit<Violation, 'object'> {
  readonly kind: FaultKind;
}
