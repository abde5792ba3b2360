import type { KubeObject } from '../../kube/object';

/** An error stops synthesis. A warning is printed. */
export type Severity = 'error' | 'warning';

/** The keys that lead from an object to one of its fields. */
export type FieldPath = readonly (string | number)[];

/** What a rule has to say about one object. */
export interface Violation {
  readonly object: KubeObject;
  /** The field at fault. */
  readonly path?: FieldPath;
  /** What is wrong, as a sentence that follows the name of the object or field. */
  readonly message: string;
  /** A more exact fix than the rule's. */
  readonly mend?: string;
  /** In place of the rule's severity. */
  readonly severity?: Severity;
}

/** What a rule can look at. A kind is written as kubectl takes it: `Service`, `Deployment.apps`. */
export interface RuleContext {
  /** The objects under check, except those with a field of the wrong type: a rule may trust the API's types. */
  readonly objects: readonly KubeObject[];
  /** Those of one kind. */
  readonly ofKind: (kind: string) => readonly KubeObject[];
  /** One of them, in constant time. An object that states no namespace is found in any. */
  readonly find: (kind: string, name: string, namespace?: string) => KubeObject | undefined;
}

/** One kind of mistake, and how to find it. */
export interface Rule<Context = RuleContext> {
  /** What messages and suppressions call the rule. */
  readonly id: string;
  readonly severity: Severity;
  /** Why it matters. */
  readonly reason: string;
  /** What to do about it. */
  readonly mend: string;
  /** Runs once over all objects. */
  readonly check: (context: Context) => Iterable<Violation>;
}

/** A violation, with all that its rule says about it. */
export interface Finding extends Required<Violation> {
  /** The rule's id. */
  readonly rule: string;
  readonly reason: string;
}
