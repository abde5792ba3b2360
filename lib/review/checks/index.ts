export { addRule, suppressRule } from './custom';
export type { Finding, Rule, RuleContext, Severity, Violation } from './rule';
export { checkObjects, type CheckOptions } from './run';
