import type { IConstruct } from 'constructs';
import type { RenderedCluster } from '../core/collect';
import { GroundworkError, suggest, throwIfAny, type Problem } from '../core/errors';
import { givenTo } from '../core/order/declared';
import { Manifest } from '../kube/manifest';
import { append } from '../kube/multimap';
import type { KubeObject } from '../kube/object';
import { customizationsOf, type AddedRule, type Suppression } from './custom';
import type { Surroundings } from './inventory';
import type { Finding, Severity } from './rule';
import { BUILT_IN_RULES } from './rules';
import { problemOf, runRules } from './run';

/** The objects were built, and the checks found errors in them. */
export class ChecksFailed extends GroundworkError {
  override readonly name: string = 'ChecksFailed';
}

/** A finding, and the construct that made its object. */
export interface ClusterFinding extends Finding {
  readonly source: IConstruct;
}

export interface ClusterCheckOptions {
  /** The releases are a part of a cluster, and whatever else they refer to is taken to be there. */
  readonly alone?: boolean;
  /** A better place to name than the construct, such as the line of a values file. */
  readonly locate?: (finding: Finding) => string | undefined;
}

/** Checks a cluster's final objects. Throws on errors, and returns the warnings. */
export function checkCluster(rendered: RenderedCluster, options: ClusterCheckOptions = {}): Problem[] {
  const findings = clusterFindings(rendered, options);
  const problems = (wanted: Severity): Problem[] =>
    findings
      .filter(({ severity }) => severity === wanted)
      .map((one) => problemOf(one, options.locate?.(one) ?? placeOf(one.source)));
  const errors = problems('error');
  if (errors.length > 0) throw new ChecksFailed(errors);
  return problems('warning');
}

/** A Manifest's id only repeats the object's name, which the message has. */
function placeOf(source: IConstruct): string {
  return ((Manifest.isManifest(source) && source.node.scope) || source).node.path;
}

/** What the built-in rules and the user's find in a cluster, less what is suppressed. */
export function clusterFindings(rendered: RenderedCluster, { alone }: ClusterCheckOptions = {}): ClusterFinding[] {
  const { cluster, releases } = rendered;
  const sources = new Map<KubeObject, IConstruct>();
  for (const { objects } of releases) for (const { json, source } of objects) sources.set(json, source);

  const { added, suppressions } = customizationsOf(cluster);
  throwIfAny(mistakesIn(added, suppressions));
  const own = added.filter(({ scope }) => scope.node.scopes.includes(cluster) || cluster.node.scopes.includes(scope));
  const enabled = new Map<IConstruct, string[]>([[cluster, BUILT_IN_RULES.map(({ id }) => id)]]);
  const silenced = new Map<IConstruct, string[]>();
  for (const { scope, rule } of own) append(enabled, scope, rule.id);
  for (const { scope, id } of suppressions) append(silenced, scope, id);

  const known = { ...surroundingsOf(rendered), alone, originOf: (json: KubeObject) => sources.get(json)?.node.path };
  return runRules([...sources.keys()], known, [...new Set(own.map(({ rule }) => rule))]).flatMap((finding) => {
    const source = sources.get(finding.object) ?? cluster;
    const isIn = (ids: Map<IConstruct, string[]>): boolean =>
      source.node.scopes.some((scope) => ids.get(scope)?.includes(finding.rule));
    return isIn(enabled) && !isIn(silenced) ? { ...finding, source } : [];
  });
}

function surroundingsOf({ cluster, releases }: RenderedCluster): Surroundings {
  return {
    version: cluster.version,
    provides: [...givenTo(cluster).keys(), ...releases.flatMap(({ declared }) => [...(declared?.provides ?? [])])],
    elsewhere: releases.flatMap(({ declared }) => declared?.runtimeObjects ?? []),
    releases: releases.map(({ name, chart, objects }) => ({
      where: chart.node.path,
      names: [name, chart.node.id],
      objects: objects.map(({ json }) => json),
    })),
  };
}

function mistakesIn(added: readonly AddedRule[], suppressions: readonly Suppression[]): Problem[] {
  const rules = new Map<string, object>(BUILT_IN_RULES.map((rule) => [rule.id, rule]));
  const problems: Problem[] = [];
  for (const { scope, rule } of added) {
    if ((rules.get(rule.id) ?? rule) === rule) rules.set(rule.id, rule);
    else problems.push({ where: scope.node.path, message: `adds a second rule "${rule.id}". Give it another id.` });
  }
  for (const { scope, id } of suppressions.filter((suppression) => !rules.has(suppression.id))) {
    const message = `suppresses "${id}", which is not a rule. ${suggest(id, [...rules.keys()])}`;
    problems.push({ where: scope.node.path, message });
  }
  return problems;
}
