import { conceal } from '../../core/conceal';
import { GroundworkError, messageOf, show, type Problem } from '../../kube/errors';
import { formatPath } from '../../kube/field-path';
import { reportProgress } from '../../kube/progress';
import { describeObject, type KubeObject } from '../../kube/object';
import { NEWEST_KUBERNETES, Version } from '../../kube/version';
import { missingIdentity } from './identity';
import { Inventory, type Surroundings } from './inventory';
import type { Finding, Rule, RuleContext } from './rule';
import { BUILT_IN_RULES } from './rules';

export interface CheckOptions {
  /**
   * The cluster's Kubernetes version.
   * @default the newest that this release knows
   */
  readonly kubeVersion?: string;
  /** What is installed by other means: capabilities such as `cert-manager`, or API groups. */
  readonly provides?: readonly string[];
  /** Rules of your own, which run after the built-in ones. */
  readonly rules?: readonly Rule[];
}

/** Runs the checks on plain objects, wherever they came from. */
export function checkObjects(objects: readonly KubeObject[], options: CheckOptions = {}): Finding[] {
  const known = { version: versionOf(options.kubeVersion), provides: options.provides };
  const readable = objects.filter((object) => !missingIdentity(object));
  return [...objects.flatMap((object) => missingIdentity(object) ?? []), ...runRules(readable, known, options.rules)];
}

export function versionOf(text: string = String(NEWEST_KUBERNETES), where: string = 'kubeVersion'): Version {
  const version = Version.parse(text);
  if (version) return version;
  throw new GroundworkError({ where, message: `must be a version such as "v1.33.4", not ${show(text)}.` });
}

export function runRules(objects: readonly KubeObject[], known: Surroundings, own: readonly Rule[] = []): Finding[] {
  const inventory = new Inventory(objects, known);
  const context: RuleContext = {
    objects: inventory.objects,
    ofKind: (kind) => inventory.ofKind(kind),
    find: (kind, name, namespace) => inventory.find(kind, name, namespace),
  };
  return [
    ...BUILT_IN_RULES.flatMap((rule) => findingsOf(rule, inventory)),
    ...own.flatMap((rule) => {
      try {
        return findingsOf(rule, context);
      } catch (error) {
        throw new GroundworkError({ where: `rule ${rule.id}`, message: `failed: ${messageOf(error)}` });
      }
    }),
  ];
}

function findingsOf<Context>(rule: Rule<Context>, context: Context): Finding[] {
  reportProgress('checking', rule.id);
  return Array.from(rule.check(context), ({ object, message, path, mend, severity }) => ({
    rule: rule.id,
    severity: severity ?? rule.severity,
    object,
    path: path ?? [],
    message: path ? conceal(message, object, path) : message,
    reason: rule.reason,
    mend: mend ?? rule.mend,
  }));
}

/** A finding on one line: the object, the field, what is wrong, the fix and the rule. */
export function formatFinding({ object, path, message, mend, rule }: Finding): string {
  return `${[describeObject(object), formatPath(path), message].filter(Boolean).join(': ')} ${mend} [${rule}]`;
}

export function problemOf(finding: Finding, where: string): Problem {
  return { where, message: formatFinding(finding) };
}
