/** Tenants as Cozystack has them: a namespace `tenant-<name>`, with groups and service accounts named after it. */
import { Authorizer, ruleCovers, type Binding, type Holder, type ResourceRequest, type SourcedRule } from '../access';
import { listAt } from '../kube/fields';
import { describeObject, type KubeObject } from '../kube/object';
import type { Inventory } from './inventory';
import type { Violation } from './rule';
import { shared } from './shared';

export const isTenantNamespace = (namespace?: string): namespace is string => namespace?.startsWith('tenant-') === true;

export const authorizerOf = shared((inventory: Inventory) => new Authorizer(inventory.objects));

/** Any of these verbs on a resource. */
export interface Right extends Omit<ResourceRequest, 'verb'> {
  readonly verbs: readonly string[];
}

/**
 * Whom of a tenant a binding names: its groups and service accounts anywhere, and in its namespace any person. Another
 * namespace's service account is an operator at work there.
 */
function tenantIn({ holders, namespace }: Binding): Holder | undefined {
  const tenants = holders.filter(({ kind, name }) => {
    const account = /^system:serviceaccounts?:([^:]+)/.exec(name)?.[1];
    if (account !== undefined) return isTenantNamespace(account);
    return isTenantNamespace(namespace) || (kind === 'Group' && isTenantNamespace(name));
  });
  return tenants.find(({ kind }) => kind === 'Group') ?? tenants[0];
}

/** A violation for each rule of a role that gives a tenant one of some rights. */
export function* tenantsWith(inventory: Inventory, rights: readonly Right[]): Iterable<Violation> {
  const authorizer = authorizerOf(inventory);
  const mayGrant = sieveFor(rights);
  const grantsOf = shared((role: KubeObject) =>
    authorizer
      .rulesOf(role)
      .map((sourced) => ({ ...sourced, granted: rights.flatMap((right) => grantedBy(sourced, right)) }))
      .filter(({ granted }) => granted.length > 0),
  );
  const reported = new Set<unknown>();
  for (const binding of authorizer.bindings) {
    const role = authorizer.roleOf(binding);
    const holder = role && mayGrant(role) ? tenantIn(binding) : undefined;
    if (!role || !holder) continue;
    for (const { rule, source, index, granted } of grantsOf(role)) {
      const lets = `lets ${holder.kind.toLowerCase()} ${holder.name} ${granted.join('; ')}`;
      if (source.kind === 'ClusterRole') {
        // The role may serve others well: the fault is to bind it.
        yield { object: binding.object, path: ['roleRef'], message: `${describeObject(source)} ${lets}.` };
      } else if (!reported.has(rule)) {
        reported.add(rule);
        yield {
          object: source,
          path: ['rules', index],
          message: `${lets}, through ${describeObject(binding.object)}.`,
        };
      }
    }
  }
}

/** A quick test that spares nearly every role of 10,000 tenants the exact one. */
function sieveFor(rights: readonly Right[]): (role: KubeObject) => boolean {
  const verbs = new Set<unknown>(['*', ...rights.flatMap((right) => right.verbs)]);
  const groups = new Set<unknown>(['*', ...rights.map((right) => right.group)]);
  return (role) =>
    role.aggregationRule !== undefined ||
    listAt(role, 'rules').some(
      (rule) =>
        listAt(rule, 'verbs').some((verb) => verbs.has(verb)) &&
        listAt(rule, 'apiGroups').some((group) => groups.has(group ?? '')),
    );
}

function grantedBy({ rule }: SourcedRule, { verbs, ...request }: Right): string[] {
  // A right to one named object is still that right.
  const name = rule.resourceNames[0];
  const granted = verbs.filter((verb) => ruleCovers(rule, { ...request, verb, name }));
  return granted.length > 0 ? [`${granted.join(', ')} ${request.resource}`] : [];
}
