/** A tenant is a namespace `tenant-<name>` or a team's, with groups and service accounts named after it. */
import {
  ruleCovers,
  type Binding,
  type Holder,
  type ResourceRequest,
  type SourcedRule,
} from '../../../../review/access';
import { BOOTSTRAP_LABEL } from '../../../../review/access/default-roles';
import { isTeamNamespace } from './teams';
import { listAt } from '../../../../kube/fields';
import { describeObject, type KubeObject } from '../../../../kube/object';
import type { Inventory } from '../../../../review/checks/inventory';
import type { Violation } from '../../../../review/checks/rule';
import { authorizerOf } from '../../../../review/checks/authorizer';
import { shared } from '../../../../review/checks/shared';

export const isTenantNamespace = (namespace?: string): namespace is string => namespace?.startsWith('tenant-') === true;

export const teamNamespacesOf = shared(
  (inventory: Inventory) =>
    new Set(inventory.ofKind('Namespace').flatMap((one) => (isTeamNamespace(one) ? one.metadata.name : []))),
);

type IsTenant = (namespace?: string) => boolean;

const LEVEL_SUFFIXES = ['-view', '-use', '-admin', '-super-admin'];

/** Any of these verbs on a resource. */
export interface Right extends Omit<ResourceRequest, 'verb'> {
  readonly verbs: readonly string[];
}

/**
 * Whom of a tenant a binding names: its groups and service accounts anywhere, and in its namespace any person. Another
 * namespace's service account is an operator at work there.
 */
function tenantIn({ holders, namespace }: Binding, isTenant: IsTenant): Holder | undefined {
  const tenants = holders.filter(({ kind, name }) => {
    const account = /^system:serviceaccounts?:([^:]+)/.exec(name)?.[1];
    if (account !== undefined) return isTenant(account);
    const isLevel = (suffix: string): boolean => name.endsWith(suffix) && isTenant(name.slice(0, -suffix.length));
    return (
      isTenant(namespace) ||
      (kind === 'Group' && ((isTenantNamespace(name) && isTenant(name)) || LEVEL_SUFFIXES.some(isLevel)))
    );
  });
  return tenants.find(({ kind }) => kind === 'Group') ?? tenants[0];
}

/** A violation for each rule of a role that gives a tenant one of some rights. */
export function* tenantsWith(inventory: Inventory, rights: readonly Right[], only?: IsTenant): Iterable<Violation> {
  const teams = teamNamespacesOf(inventory);
  const isTenant: IsTenant = only ?? ((namespace = '') => teams.has(namespace) || isTenantNamespace(namespace));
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
    const holder = role && mayGrant(role) ? tenantIn(binding, isTenant) : undefined;
    if (!role || !holder) continue;
    for (const { rule, source, index, granted } of grantsOf(role)) {
      const lets = `lets ${holder.kind.toLowerCase()} ${holder.name} ${granted.join('; ')}`;
      if (source.kind === 'ClusterRole') {
        // The role may serve others well: the fault is to bind it.
        // Binding Kubernetes' own `edit` is common among Cozystack's tenants, who were promised less.
        const isCommon = source.metadata.labels?.[BOOTSTRAP_LABEL] !== undefined && !teams.has(binding.namespace ?? '');
        const message = `${describeObject(source)} ${lets}.`;
        yield { object: binding.object, path: ['roleRef'], message, severity: isCommon ? 'warning' : undefined };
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
