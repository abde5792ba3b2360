import type { KubeObject } from '../../../kube/object';
import type { Comparison } from '../comparison';

/** What could go wrong with one object. Values in the message have been redacted. */
export type Finding = readonly [object: KubeObject, message: string];

/** One kind of risk. */
export interface Risk {
  /** Its name in JSON. */
  readonly id: string;
  readonly title: string;
  /** What to do about it. */
  readonly advice?: readonly string[];
  /** Whether it comes about only if a GitOps tool prunes. */
  readonly needsPruning?: boolean;
  find(comparison: Comparison): Finding[];
}
