import type { BuiltInRule } from './checks/inventory';
import type { Program } from './diff/program';
import type { Risk } from './diff/risks/risk';

/** What `check` and `diff` know of one product, whoever wrote its manifests. The catalogue lists them. */
export interface ProductKnowledge {
  readonly rules?: readonly BuiltInRule[];
  readonly risks?: readonly Risk[];
  /** By the name of a Deployment: what is lost between two versions of its program. */
  readonly upgrades?: Readonly<Record<string, (old: Program, current: Program) => string[]>>;
  /** Whether the product puts accounts of its own into a namespace in which others run pods. */
  readonly sharesNamespace?: (namespace?: string) => boolean;
}
