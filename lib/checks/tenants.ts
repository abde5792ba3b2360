/** Tenants as Cozystack has them: a namespace `tenant-<name>`, with groups and service accounts named after it. */
import { Authorizer, ruleCovers, type Binding, type Holder, type ResourceRequest, type SourcedRule } from '../access';
import { describeObject } from '../kube/object';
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
 * The bindings that give rights to a tenant: to its groups and service accounts anywhere, and in its namespace to any
 * person. Another namespace's service account is an operator at work there.
 */
const tenantBindings = shared((inventory: Inventory): { binding: Binding; holder: Holder }[] =>
  authorizerOf(inventory).bindings.flatMap((binding) => {
    const holders = binding.holders.filter(({ kind, name }) => {
      const account = /^system:serviceaccounts?:([^:]+)/.exec(name)?.[1];
      if (account !== undefined) return isTenantNamespace(account);
      return isTenantNamespace(binding.namespace) || (kind === 'Group' && isTenantNamespace(name));
    });
    const holder = holders.find(({ kind }) => kind === 'Group') ?? holders[0];
    return holder ? { binding, holder } : [];
  }),
);

/** A violation for each rule of a role that gives a tenant one of some rights. It is reported where it is written. */
export function* tenantsWith(inventory: Inventory, rights: readonly Right[]): Iterable<Violation> {
  const authorizer = authorizerOf(inventory);
  const resources = new Set([
    '*',
    ...rights.map(({ resource }) => resource),
    ...rights.map(({ resource }) => resource.replace(/^[^/]*/, '*')),
  ]);
  const grantsOf = shared((rules: readonly SourcedRule[]) =>
    rules
      .filter(({ rule }) => rule.resources.some((resource) => resources.has(resource)))
      .map((sourced) => ({ ...sourced, granted: rights.flatMap((right) => grantedBy(sourced, right)) }))
      .filter(({ granted }) => granted.length > 0),
  );
  const reported = new Set<unknown>();
  for (const { binding, holder } of tenantBindings(inventory)) {
    const role = authorizer.roleOf(binding);
    for (const { rule, source, index, granted } of role ? grantsOf(authorizer.rulesOf(role)) : []) {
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

function grantedBy({ rule }: SourcedRule, { verbs, ...request }: Right): string[] {
  // A right to one named object is still that right.
  const name = rule.resourceNames[0];
  const granted = verbs.filter((verb) => ruleCovers(rule, { ...request, verb, name }));
  return granted.length > 0 ? [`${granted.join(', ')} ${request.resource}`] : [];
}
