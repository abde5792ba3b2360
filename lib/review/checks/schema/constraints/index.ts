import type { FaultKind } from '../fault';
import { ACCESS_CONSTRAINTS } from './access';
import type { Constraint } from './constraint';
import { CONTAINER_CONSTRAINTS } from './containers';
import { CRD_CONSTRAINTS } from './crds';
import { NETWORK_CONSTRAINTS } from './network';
import { POD_CONSTRAINTS } from './pods';
import { QUOTA_CONSTRAINTS } from './quotas';
import { SCHEDULING_CONSTRAINTS } from './scheduling';
import { SERVICE_CONSTRAINTS } from './services';
import { STORAGE_CONSTRAINTS } from './storage';
import { WORKLOAD_CONSTRAINTS } from './workloads';

/** A constraint, and the kind of its faults unless it names another. */
export interface KindedConstraint {
  readonly constraint: Constraint;
  readonly kind: FaultKind;
}

const BY_KIND: readonly (readonly [FaultKind, ...(readonly Constraint[])[]])[] = [
  ['pod', CONTAINER_CONSTRAINTS, POD_CONSTRAINTS],
  ['service', SERVICE_CONSTRAINTS],
  ['crd', CRD_CONSTRAINTS],
  [
    'value',
    ACCESS_CONSTRAINTS,
    NETWORK_CONSTRAINTS,
    QUOTA_CONSTRAINTS,
    SCHEDULING_CONSTRAINTS,
    STORAGE_CONSTRAINTS,
    WORKLOAD_CONSTRAINTS,
  ],
];

/** What the API server demands of several fields of one type together. */
export function constraintsOn(type: string): KindedConstraint[] {
  return BY_KIND.flatMap(([kind, ...lists]) =>
    lists.flat().flatMap((constraint) => (constraint.type === type ? { constraint, kind } : [])),
  );
}
