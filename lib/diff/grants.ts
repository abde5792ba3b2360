import { ruleCovers, type AccessRequest, type Rule } from '../access';
import { append } from '../kube/multimap';
import { isBuiltInGroup } from '../kube/scope';
import { groupBy } from './lists';

/** Rules, indexed so that a question does not read those that are about other names. */
export class Allowance {
  private readonly stated = new Set<string>();
  private readonly general: Rule[] = [];
  private readonly byName = new Map<string, Rule[]>();

  constructor(rules: Iterable<Rule>) {
    for (const rule of rules) {
      if (this.states(rule)) continue;
      this.stated.add(JSON.stringify(rule));
      if (rule.resourceNames.length === 0) this.general.push(rule);
      for (const name of rule.resourceNames) append(this.byName, name, rule);
    }
  }

  states(rule: Rule): boolean {
    return this.stated.has(JSON.stringify(rule));
  }

  rulesAbout(request: AccessRequest): readonly Rule[] {
    const named = 'url' in request || request.name === undefined ? undefined : this.byName.get(request.name);
    return named ? [...this.general, ...named] : this.general;
  }
}

/** What some rules allow and others do not, as phrases: `get, list on pods, services`. */
export function permissionsBeyond(rules: readonly Rule[], ...others: Allowance[]): string[] {
  const rivals = (request: AccessRequest): Rule[] => others.flatMap((other) => other.rulesAbout(request));
  const lacking = rules
    .filter((rule) => !others.some((other) => other.states(rule)))
    .flatMap(requestsOf)
    .filter((request) => !rivals(request).some((rule) => ruleCovers(rule, request)))
    // A long phrase may be cut short, so wildcards and Kubernetes' own resources come first.
    .sort((a, b) => Number(isCustom(a)) - Number(isCustom(b)));

  const targets = [...groupBy(lacking, targetOf)].map(([target, requests]) => {
    const verbs = [...new Set(requests.map(({ verb }) => verb))].sort();
    const wildcard = requests.find(({ verb }) => verb === '*');
    return { target, verbs: wildcard ? wildcardBeyond(wildcard, rivals(wildcard)) : verbs.join(', ') };
  });
  return [...groupBy(targets, ({ verbs }) => verbs)].map(
    ([verbs, group]) => `${verbs} on ${group.map(({ target }) => target).join(', ')}`,
  );
}

/** A rule as single requests. A wildcard stays one, so that only another wildcard covers it. */
function requestsOf({ verbs, apiGroups, resources, resourceNames, nonResourceURLs }: Rule): AccessRequest[] {
  const names = resourceNames.length > 0 ? resourceNames : [undefined];
  return verbs.flatMap((verb): AccessRequest[] => [
    ...nonResourceURLs.map((url) => ({ verb, url })),
    ...apiGroups.flatMap((group) =>
      resources.flatMap((resource) => names.map((name) => ({ verb, group, resource, name }))),
    ),
  ]);
}

function isCustom(request: AccessRequest): boolean {
  return 'group' in request && !isBuiltInGroup(request.group);
}

function targetOf(request: AccessRequest): string {
  if ('url' in request) return request.url;
  const { resource, group, name } = request;
  return resource.replace(/(?=\/)|$/, () => group && `.${group}`) + (name === undefined ? '' : ` "${name}"`);
}

/** A wildcard that becomes a list loses only the verbs that the list lacks. */
function wildcardBeyond(request: AccessRequest, others: readonly Rule[]): string {
  const kept = new Set(others.flatMap((rule) => rule.verbs.filter((verb) => ruleCovers(rule, { ...request, verb }))));
  return kept.size === 0 ? 'every verb' : `every verb but ${[...kept].sort().join(', ')}`;
}
