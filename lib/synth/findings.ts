/** Runs the checks on a cluster's final objects, with the rules that its constructs add and suppress. */
import { customizationsOf, type Customizations } from '../review/checks/custom';
import type { Surroundings } from '../review/checks/inventory';
import type { Finding, Severity } from '../review/checks/rule';
import { BUILT_IN_RULES } from '../review/checks/rules';
import { problemOf, runRules } from '../review/checks/run';
import { loadSchemas, uncheckedKinds, type Schemas } from '../review/checks/schemas';
import { kubeVersionOf, type Cluster } from '../core/cluster';
import { WARNING_RULES, type Warning } from '../core/warning-rules';
import { GroundworkError, suggest, throwIfAny, type Problem } from '../kube/errors';
import { append } from '../kube/multimap';
import type { KubeObject } from '../kube/object';
import { clearEntries, type SecretEntry } from '../kube/secrets';
import { isLeftToFlux } from './delivery/substitution';
import { isWithin, objectsIn, type PlainCluster, type PlainObject } from './model';
import { givenTo } from './order/declared';

/** The objects were built, and the checks found errors in them. */
export class ChecksFailed extends GroundworkError {
  override readonly name: string = 'ChecksFailed';
}

/** A finding, and where its object came from. */
export interface ClusterFinding extends Finding, Pick<PlainObject, 'source' | 'place'> {
  /** What a release or the order said, if that is where it comes from. */
  readonly warning?: Warning;
}

/** Throws on errors. `locate` may know a better place than the construct, such as the line of a values file. */
export function warningsAmong(
  findings: readonly ClusterFinding[],
  locate?: (finding: Finding) => string | undefined,
): Warning[] {
  const problems = (wanted: Severity): Warning[] =>
    findings
      .filter(({ severity }) => severity === wanted)
      .map((one) => one.warning ?? problemOf(one, locate?.(one) ?? one.place));
  const errors = problems('error');
  if (errors.length > 0) throw new ChecksFailed(errors.map(withRule));
  return problems('warning');
}

/** A warning as it is shown: with the rule by which it can be suppressed. */
export function withRule({ rule, ...problem }: Warning): Problem {
  return rule ? { ...problem, message: `${problem.message} [${rule}]` } : problem;
}

/** The rules that are added and suppressed for a cluster. One that keeps names is a root, apart from its app. */
export function customizationsFor(cluster: Cluster): Customizations {
  const own = customizationsOf(cluster);
  if (cluster.node.scope) return own;
  const inherited = <T extends { scope: string }>(all: readonly T[]): T[] =>
    all.filter(({ scope }) => isWithin(cluster._scope.node.path, scope)).map((one) => ({ ...one, scope: '' }));
  const { added, suppressions } = customizationsOf(cluster._scope);
  return {
    added: [...inherited(added), ...own.added],
    suppressions: [...inherited(suppressions), ...own.suppressions],
  };
}

/** What the built-in rules and the user's find in a cluster, less what is suppressed. */
export function clusterFindings(cluster: PlainCluster, custom: Customizations, alone?: boolean): ClusterFinding[] {
  const origins = new Map<KubeObject, PlainObject>();
  for (const { objects } of cluster.releases) for (const object of objects) origins.set(object.json, object);

  throwIfAny(mistakesIn(custom));
  const own = custom.added.filter(({ scope }) => isWithin(scope, cluster.path) || isWithin(cluster.path, scope));
  const enabled = new Map(BUILT_IN_RULES.map(({ id }) => [id, [cluster.path]]));
  const silenced = new Map<string, string[]>();
  for (const { scope, rule } of own) append(enabled, rule.id, scope);
  for (const { scope, id } of custom.suppressions) append(silenced, id, scope);

  const known = { ...surroundingsOf(cluster), alone, originOf: (json: KubeObject) => origins.get(json)?.source };
  return runRules([...origins.keys()], known, [...new Set(own.map(({ rule }) => rule))]).flatMap((finding) => {
    const { source, place, locate } = origins.get(finding.object) ?? { source: cluster.path, place: cluster.path };
    if (finding.rule === 'clear-secret' && isPublic(origins.get(finding.object))) return [];
    if (isLeftToFlux(finding, cluster)) return [];
    const isIn = (scopes: Map<string, string[]>): boolean =>
      scopes.get(finding.rule)?.some((scope) => isWithin(source, scope)) ?? false;
    return isIn(enabled) && !isIn(silenced) ? { ...finding, source, place: locate?.(finding.path) ?? place } : [];
  });
}

function isPublic(secret: PlainObject | undefined): boolean {
  const isKnown = ({ key, bytes }: SecretEntry): boolean =>
    secret?.publicData?.some((known) => known.key === key && known.bytes === bytes) ?? false;
  return secret !== undefined && clearEntries(secret.json).every(isKnown);
}

/** The kinds in a cluster whose fields no schema was there to check. */
export function uncheckedIn(cluster: PlainCluster): string[] {
  return uncheckedKinds(objectsIn(cluster.releases), schemasOf(cluster));
}

function schemasOf({ facts, path }: PlainCluster): Schemas {
  return loadSchemas(facts.schemas, `${path}: schemas`);
}

function surroundingsOf(cluster: PlainCluster): Surroundings {
  const { facts, releases } = cluster;
  return {
    facts,
    schemas: schemasOf(cluster),
    resolvedImages: new Set(releases.flatMap(({ declared }) => declared.resolvedImages)),
    version: kubeVersionOf(facts),
    provides: [
      ...givenTo(facts).keys(),
      ...releases.flatMap(({ declared }) => [...declared.provides, ...declared.serves]),
    ],
    elsewhere: releases.flatMap(({ declared }) => declared.creates),
    releases: releases.map(({ name, id, path, objects, declared }) => ({
      where: path,
      names: [name, id],
      objects: objects.map(({ json }) => json),
      provides: declared.provides,
      namespaces: declared.namespaces.map((use) => use.name),
    })),
  };
}

function mistakesIn({ added, suppressions }: Customizations): Problem[] {
  const rules = new Map<string, object>(BUILT_IN_RULES.map((rule) => [rule.id, rule]));
  for (const [id, rule] of Object.entries(WARNING_RULES)) rules.set(id, rule);
  const problems: Problem[] = [];
  for (const { scope, rule } of added) {
    if ((rules.get(rule.id) ?? rule) === rule) rules.set(rule.id, rule);
    else problems.push({ where: scope, message: `adds a second rule "${rule.id}". Give it another id.` });
  }
  // A warning's rule can be suppressed for one setting, as `doubtful-setting:image.tag`.
  const isKnown = (id: string): boolean => rules.has(id) || Object.hasOwn(WARNING_RULES, id.replace(/:.*/, ''));
  for (const { scope, id } of suppressions.filter((suppression) => !isKnown(suppression.id))) {
    const message = `suppresses "${id}", which is not a rule. ${suggest(id, [...rules.keys()])}`;
    problems.push({ where: scope, message });
  }
  return problems;
}
