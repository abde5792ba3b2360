import { ruleCovers, type AccessRequest, type Rule } from '../access';
import { append, groupBy } from '../../kube/multimap';
import { isBuiltInGroup } from '../../kube/scope';

const ANY = '*';

/** Rules, indexed so that a question reads only those that may answer it. */
export class Allowance {
  private readonly stated = new Set<string>();
  private readonly byTarget = new Map<string, Rule[]>();

  constructor(rules: Iterable<Rule>) {
    for (const rule of rules) {
      const text = JSON.stringify(rule);
      if (this.stated.has(text)) continue;
      this.stated.add(text);
      for (const url of rule.nonResourceURLs) append(this.byTarget, url.endsWith(ANY) ? ANY : url, rule);
      // A pattern such as `*/scale` is filed as a wildcard.
      const resources = rule.resources.map((resource) => (resource.startsWith(ANY) ? ANY : resource));
      const names = rule.resourceNames.length > 0 ? rule.resourceNames : [''];
      for (const key of keysOf(rule.apiGroups, resources, names)) append(this.byTarget, key, rule);
    }
  }

  states(rule: Rule): boolean {
    return this.stated.has(JSON.stringify(rule));
  }

  rulesAbout(request: AccessRequest): readonly Rule[] {
    const keys =
      'url' in request
        ? [request.url, ANY]
        : keysOf([request.group, ANY], [request.resource, ANY], request.name ? [request.name, ''] : ['']);
    return keys.flatMap((key) => this.byTarget.get(key) ?? []);
  }
}

function keysOf(groups: readonly string[], resources: readonly string[], names: readonly string[]): string[] {
  const keys: string[] = [];
  for (const group of groups) {
    for (const resource of resources) for (const name of names) keys.push(`${group} ${resource} ${name}`);
  }
  return keys;
}

/** What some rules allow and others do not, as phrases: `get, list on pods, services`. */
export function permissionsBeyond(rules: readonly Rule[], ...others: Allowance[]): string[] {
  const rivals = (request: AccessRequest): Rule[] => others.flatMap((other) => other.rulesAbout(request));
  const lacking: AccessRequest[] = [];
  for (const rule of rules) {
    if (others.some((other) => other.states(rule))) continue;
    for (const target of targetsOf(rule)) {
      const candidates = rivals(target);
      for (const verb of rule.verbs) {
        const request = { ...target, verb };
        if (!candidates.some((rival) => ruleCovers(rival, request))) lacking.push(request);
      }
    }
  }
  // A long phrase may be cut short, so wildcards and Kubernetes' own resources come first.
  lacking.sort((a, b) => Number(isCustom(a)) - Number(isCustom(b)));

  const targets = [...groupBy(lacking, targetOf)].map(([target, requests]) => {
    const verbs = [...new Set(requests.map(({ verb }) => verb))].sort();
    const wildcard = requests.find(({ verb }) => verb === '*');
    return { target, verbs: wildcard ? wildcardBeyond(wildcard, rivals(wildcard)) : verbs.join(', ') };
  });
  return [...groupBy(targets, ({ verbs }) => verbs)].map(
    ([verbs, group]) => `${verbs} on ${group.map(({ target }) => target).join(', ')}`,
  );
}

/** What a rule is about, as requests with no verb yet. A wildcard stays one, so that only another wildcard covers it. */
function targetsOf({ apiGroups, resources, resourceNames, nonResourceURLs }: Rule): AccessRequest[] {
  const names = resourceNames.length > 0 ? resourceNames : [undefined];
  const targets: AccessRequest[] = nonResourceURLs.map((url) => ({ verb: '', url }));
  for (const group of apiGroups) {
    for (const resource of resources) for (const name of names) targets.push({ verb: '', group, resource, name });
  }
  return targets;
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
