import type { PolicyRule } from '../../kube/k8s';
import { listAt } from '../../kube/fields';

/** A request for objects. `'*'` is an ordinary value here: only a rule's wildcard covers it. */
export interface ResourceRequest {
  readonly verb: string;
  /** The API group; the core group is `''`. */
  readonly group: string;
  /** The plural, followed by a slash and the subresource if there is one: `pods`, `pods/exec`. */
  readonly resource: string;
  /** The object's name. Without one, a rule that lists names does not apply. */
  readonly name?: string;
  /** Without one, the request is for a cluster-scoped object or for all namespaces. */
  readonly namespace?: string;
}

/** A request for a path that is no resource, such as `/healthz`. */
export interface UrlRequest {
  readonly verb: string;
  readonly url: string;
}

export type AccessRequest = ResourceRequest | UrlRequest;

/** A policy rule with every list present. */
export type Rule = Required<PolicyRule>;

/** Whether a rule allows a request. The namespace is the binding's business, not the rule's. */
export function ruleCovers(rule: PolicyRule, request: AccessRequest): boolean {
  if (!listed(rule.verbs, request.verb)) return false;
  if ('url' in request) return (rule.nonResourceURLs ?? []).some((pattern) => urlMatches(pattern, request.url));
  return (
    listed(rule.apiGroups, request.group) &&
    (rule.resources ?? []).some((pattern) => resourceMatches(pattern, request.resource)) &&
    (!rule.resourceNames?.length || rule.resourceNames.includes(request.name ?? ''))
  );
}

/** The rules that a role itself states, in their positions. Whatever is malformed grants nothing. */
export function statedRules(role: unknown): Rule[] {
  return listAt(role, 'rules').map((rule) => ({
    verbs: textsAt(rule, 'verbs'),
    apiGroups: textsAt(rule, 'apiGroups'),
    resources: textsAt(rule, 'resources'),
    resourceNames: textsAt(rule, 'resourceNames'),
    nonResourceURLs: textsAt(rule, 'nonResourceURLs'),
  }));
}

function textsAt(rule: unknown, field: string): string[] {
  // The API server reads a null item as empty text, which in apiGroups is the core group.
  return listAt(rule, field)
    .map((item) => item ?? '')
    .filter((item) => typeof item === 'string');
}

function listed(patterns: readonly string[] = [], value: string): boolean {
  return patterns.includes('*') || patterns.includes(value);
}

/** A star may stand for the resource before a subresource, but never for the subresource after one. */
function resourceMatches(pattern: string, resource: string): boolean {
  if (pattern === '*' || pattern === resource) return true;
  const slash = resource.indexOf('/');
  return slash >= 0 && pattern === `*${resource.slice(slash)}`;
}

function urlMatches(pattern: string, url: string): boolean {
  return pattern === url || (pattern.endsWith('*') && url.startsWith(pattern.replace(/\*+$/, '')));
}
