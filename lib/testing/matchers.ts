import * as z from 'zod';
import { Authorizer, defaultRoles } from '../review/access';
import { explainPermit, parseQuestion, type AccessQuestion } from '../review/access/question';
import type { Finding, Severity } from '../review/checks';
import { WARNING_RULES } from '../core/warning-rules';
import { BUILT_IN_RULES } from '../review/checks/rules';
import { formatFinding } from '../review/checks/run';
import { GroundworkError, suggest, throwIfAny } from '../kube/errors';
import { describeObject } from '../kube/object';
import { parseProps } from '../core/parse';
import { group } from '../core/props';
import { customizationsFor } from '../synth/findings';
import { clusterOf, findingsOf, isPlain, objectsOf, type Testable } from './cluster';

/** Narrows the findings that a matcher looks at. */
export interface FindingFilter {
  readonly severity?: Severity;
  /** The kind of the object at fault. */
  readonly kind?: string;
  /** Its name. */
  readonly name?: string;
}

/** What `expect.extend(matchers)` adds. Each takes a cluster, a construct in one, or a list of objects. */
export interface GroundworkMatchers<R> {
  /** The RBAC objects of the whole cluster allow this. */
  toAllow(question: AccessQuestion): R;
  /** The rule of this id finds something. */
  toHaveFinding(rule: string, filter?: FindingFilter): R;
  /** No rule finds anything, not even a warning. */
  toHaveNoFindings(filter?: FindingFilter): R;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- jest's types are extended through its namespace.
  namespace jest {
    interface Matchers<R> extends GroundworkMatchers<R> {}
  }
}

interface MatcherResult {
  pass: boolean;
  message: () => string;
}

const optionalText = z.string().optional();
const questionSchema = group({
  as: optionalText,
  asGroup: z.union([z.string(), z.array(z.string())]).optional(),
  verb: z.string(),
  resource: z.string(),
  subresource: optionalText,
  namespace: optionalText,
});
const filterSchema = group({
  severity: z.enum(['error', 'warning']).optional(),
  kind: optionalText,
  name: optionalText,
});

// A misspelt argument throws, since under `.not` it would make a test that cannot fail.

function toAllow(subject: Testable, question: AccessQuestion): MatcherResult {
  const objects = objectsOf(isPlain(subject) ? subject : clusterOf(subject));
  const { identity, request, doubts } = parseQuestion(parseProps(questionSchema, question, 'toAllow'), objects);
  throwIfAny(doubts.map((message) => ({ where: 'toAllow', message })));
  const authorizer = new Authorizer([
    ...defaultRoles(isPlain(subject) ? undefined : clusterOf(subject).version),
    ...objects,
  ]);
  const permit = authorizer.permit(identity, request);
  if (permit) return result(true, `Expected ${JSON.stringify(question)} to be denied, but:`, explainPermit(permit));
  throwIfAny(
    authorizer.unknownTo(identity, request).map(({ object, roleRef: { kind, name } }) => ({
      where: 'toAllow',
      message: `${describeObject(object)} gives ${kind} ${name}, which is not known and may allow this. Add that role to what is tested.`,
    })),
  );
  const held = authorizer.bindingsOf(identity, question.namespace).map(({ binding }) => binding.roleRef);
  const roles = [...new Set(held.map(({ kind, name }) => `${kind} ${name}`))];
  return result(false, `Expected ${JSON.stringify(question)} to be allowed. The roles that apply there:`, roles);
}

function toHaveFinding(subject: Testable, rule: string, filter: FindingFilter = {}): MatcherResult {
  const added = isPlain(subject) ? [] : customizationsFor(clusterOf(subject)).added.map((one) => one.rule);
  const ids = [...[...BUILT_IN_RULES, ...added].map(({ id }) => id), ...Object.keys(WARNING_RULES)];
  if (!ids.includes(rule)) {
    throw new GroundworkError({ where: 'toHaveFinding', message: `"${rule}" is not a rule. ${suggest(rule, ids)}` });
  }
  const all = findingsOf(subject);
  const found = narrow(all, filter, 'toHaveFinding').filter((finding) => finding.rule === rule);
  return found.length > 0
    ? result(true, `Expected no such finding of ${rule}, but got:`, found.map(describe))
    : result(false, `Expected a finding of ${rule} that matches ${JSON.stringify(filter)}, among:`, all.map(describe));
}

function toHaveNoFindings(subject: Testable, filter: FindingFilter = {}): MatcherResult {
  const found = narrow(findingsOf(subject), filter, 'toHaveNoFindings');
  return result(found.length === 0, `Expected ${found.length > 0 ? 'no ' : ''}findings, but got:`, found.map(describe));
}

function narrow(findings: readonly Finding[], filter: FindingFilter, matcher: string): Finding[] {
  const { severity, kind, name } = parseProps(filterSchema, filter, matcher);
  const fits = (wanted: string | undefined, actual: string): boolean => wanted === undefined || wanted === actual;
  return findings.filter(
    (one) => fits(severity, one.severity) && fits(kind, one.object.kind) && fits(name, one.object.metadata.name),
  );
}

function describe(finding: Finding): string {
  return `${finding.severity}: ${formatFinding(finding)}`;
}

function result(pass: boolean, heading: string, lines: readonly string[]): MatcherResult {
  return { pass, message: () => [heading, ...(lines.length > 0 ? lines : ['(none)'])].join('\n  ') };
}

/** For jest's `expect.extend`. */
export const matchers = { toAllow, toHaveFinding, toHaveNoFindings };
