import { GroundworkError, nearest } from '../../kube/errors';
import { describeObject, type KubeObject } from '../../kube/object';
import { READ_WRITE } from '../../kube/rbac';
import type { Permit } from './authorizer';
import { Discovery, type ResourceType } from './discovery';
import { impersonate, type Identity } from './identity';
import type { AccessRequest, Rule } from './rules';

/** A question in the words of `kubectl auth can-i`. */
export interface AccessQuestion {
  /** The user. A service account is `system:serviceaccount:NAMESPACE:NAME`. */
  readonly as?: string;
  /** The user's group, or groups. */
  readonly asGroup?: string | readonly string[];
  readonly verb: string;
  /** `TYPE[.GROUP][/NAME]`, or a path such as `/metrics`. */
  readonly resource: string;
  /** Such as `log` or `status`. */
  readonly subresource?: string;
  /** Without one, the question is about all namespaces, or about a cluster-scoped type. */
  readonly namespace?: string;
}

export interface ParsedQuestion {
  readonly identity: Identity;
  readonly request: AccessRequest;
  /** Signs that the question is not the one that was meant. */
  readonly doubts: readonly string[];
}

const SPECIAL_VERBS = ['approve', 'attest', 'bind', 'escalate', 'impersonate', 'proxy', 'sign', 'use'];
const RESOURCE_VERBS = ['*', ...READ_WRITE, 'deletecollection', ...SPECIAL_VERBS];
const URL_VERBS = ['*', 'get', 'head', 'options', 'post', 'put', 'patch', 'delete'];
const SUBRESOURCE = /^(attach|console|eviction|exec|finalizers?|log|portforward|scale|status|vnc)(\.|$)/;

/** Reads a question as kubectl would, on a cluster that has these objects. */
export function parseQuestion(question: AccessQuestion, objects: readonly KubeObject[]): ParsedQuestion {
  const { verb, resource, subresource, namespace } = question;
  const groups = [question.asGroup ?? []].flat();
  if (!question.as && groups.length === 0) refuse('nobody is asking. Give --as USER, --as-group GROUP, or both.');
  if (!verb) refuse('the verb is empty. Give one such as "get".');
  const identity = impersonate(question.as, groups);
  const isUrl = resource.startsWith('/');
  const verbs = isUrl ? URL_VERBS : RESOURCE_VERBS;
  const doubts = verbs.includes(verb) ? [] : [`"${verb}" is not a known verb.${didYouMean(verb, verbs)}`];
  if (isUrl) {
    if (subresource) refuse(`${resource} is a path, which has no subresource. Remove "${subresource}".`);
    return { identity, request: { verb, url: resource }, doubts };
  }

  const [, typeName = '', name] = /^([^/]*)(?:\/(.+))?/s.exec(resource) ?? [];
  const { group, plural } = typeOf(typeName, new Discovery(objects), doubts);
  const meant = subresource ? undefined : SUBRESOURCE.exec(name ?? '')?.[1];
  if (meant) doubts.push(`"${name}" is read as an object's name. For the subresource, give --subresource ${meant}.`);
  const request = { verb, group, resource: subresource ? `${plural}/${subresource}` : plural, name, namespace };
  return { identity, request, doubts };
}

function typeOf(text: string, discovery: Discovery, doubts: string[]): ResourceType {
  const match = /^([^.]+)(?:\.(.*))?$/.exec(text.toLowerCase());
  const [, plural = '', group] = match ?? refuse(`"${text}" is not a type. Give one such as "deployments.apps".`);
  // A version may come before the group, but a group may also start like one: v1.edp.epam.com.
  const served = discovery.find(plural, group) ?? discovery.find(plural, group?.replace(/^v\d\w*\./, ''));
  if (served) return served;
  if (group !== undefined || plural === '*') return { plural, group: group ?? '' };

  const groups = discovery.groupsNaming(plural);
  if (groups.length > 1) {
    refuse(`"${text}" is in several groups. Use one of: ${groups.map((one) => `${plural}.${one}`).join(', ')}.`);
  }
  if (groups.length === 0) {
    const mend = didYouMean(plural, discovery.plurals) || ` For another group, write ${plural}.GROUP.`;
    doubts.push(`"${text}" is not a known type, and is taken to be in the core group.${mend}`);
  }
  return { plural, group: groups[0] ?? '' };
}

function didYouMean(name: string, candidates: readonly string[]): string {
  const guess = nearest(name, candidates);
  return guess === undefined || guess === '*' ? '' : ` Did you mean "${guess}"?`;
}

function refuse(message: string): never {
  throw new GroundworkError({ where: '', message });
}

/** A rule without its empty lists. */
export function compactRule(rule: Rule): Partial<Rule> {
  return Object.fromEntries(Object.entries(rule).filter(([, list]) => list.length > 0));
}

/** Two sentences: the binding that grants a request, and the rule. */
export function explainPermit({ binding, holder, source, index, rule }: Permit): [string, string] {
  const { kind, name } = binding.roleRef;
  return [
    `${describeObject(binding.object)} gives ${kind} ${name} to ${holder.kind} ${holder.name}`,
    `${describeObject(source)} has rules[${index}]: ${JSON.stringify(compactRule(rule))}`,
  ];
}
