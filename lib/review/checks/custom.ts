import type { IConstruct } from 'constructs';
import * as z from 'zod';
import { GroundworkError } from '../../kube/errors';
import { parseProps } from '../../core/parse';
import { text } from '../../core/props';
import type { Rule } from './rule';

/** Kept as metadata of the tree's root, where one look finds them all, and any copy of this package can. */
const ADDED = 'cdk8s-groundwork:rule';
const SUPPRESSED = 'cdk8s-groundwork:suppression';

export interface AddedRule {
  /** The path of the construct. */
  readonly scope: string;
  readonly rule: Rule;
}

export interface Suppression {
  /** The path of the construct. */
  readonly scope: string;
  readonly id: string;
}

export interface Customizations {
  readonly added: readonly AddedRule[];
  readonly suppressions: readonly Suppression[];
}

const sentence = text('a sentence', /\S/);
const ruleShape = z.object({
  id: text('an id such as "team-label"', /^\S+$/),
  severity: z.enum(['error', 'warning']),
  reason: sentence,
  mend: sentence,
  check: z.custom((value) => typeof value === 'function', { params: { expected: 'a function' } }),
});

/** Runs a rule of your own at synthesis. It sees the whole cluster, and its findings count within `scope`. */
export function addRule(scope: IConstruct, rule: Rule): void {
  parseProps(ruleShape, rule, `${scope.node.path || 'app'}: addRule`);
  scope.node.root.node.addMetadata(ADDED, { scope: scope.node.path, rule } satisfies AddedRule);
}

/** Silences a rule for a construct and all within it. The reason is for whoever reads your code next. */
export function suppressRule(scope: IConstruct, id: string, reason: string): void {
  if (!sentence.safeParse(reason).success) {
    const message = `suppresses ${id} without a reason. Say why the rule does not apply here.`;
    throw new GroundworkError({ where: scope.node.path, message });
  }
  scope.node.root.node.addMetadata(SUPPRESSED, { scope: scope.node.path, id } satisfies Suppression);
}

/** What was added and suppressed anywhere in a construct's app. */
export function customizationsOf(construct: IConstruct): Customizations {
  const entries = construct.node.root.node.metadata;
  return {
    added: entries.filter(({ type }) => type === ADDED).map(({ data }) => data as AddedRule),
    suppressions: entries.filter(({ type }) => type === SUPPRESSED).map(({ data }) => data as Suppression),
  };
}
