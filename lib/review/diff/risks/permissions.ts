import { Authorizer, type Binding, type Holder, type Rule } from '../../access';
import { isAggregated } from '../../access/aggregation';
import { append } from '../../../kube/multimap';
import { groupOf, identityOf, type KubeObject } from '../../../kube/object';
import { RBAC_GROUP } from '../../../kube/rbac';
import { isRole, type Comparison, type Side } from '../comparison';
import { isText } from '../fields';
import { Allowance, permissionsBeyond } from '../grants';
import { kept } from './pruned';
import type { Finding, Risk } from './risk';

export const permissionsLost: Risk = {
  id: 'permission-lost',
  title: 'Permissions lost',
  find: (comparison) => {
    const staying = keptAccess(comparison).map(([object]) => [identityOf(object), object] as const);
    const after = staying.length > 0 ? new Map([...comparison.after, ...staying]) : comparison.after;
    return beyond(comparison, comparison.before, after, 'loses');
  },
};

/** Whoever takes a binding out of the manifests means to revoke it. */
export const permissionsKept: Risk = {
  id: 'permission-kept',
  title: 'Permissions that are not revoked',
  advice: ['Nothing prunes these, so delete them with kubectl once this is delivered.'],
  find: (comparison) =>
    keptAccess(comparison)
      .filter(([object]) => !isRole(object))
      .map(([object, reason]) => [object, `leaves the manifests, but stays in the cluster: ${reason}`]),
};

function keptAccess(comparison: Comparison): Finding[] {
  return kept(comparison).filter(([object]) => groupOf(object) === RBAC_GROUP);
}

export const permissionsGained: Risk = {
  id: 'permission-gained',
  title: 'Permissions gained',
  find: (comparison) => beyond(comparison, comparison.after, comparison.before, 'gains'),
};

/** What one side allows and the other does not. A role's own change is told once, not for each of its holders. */
function beyond({ added, removed, changed }: Comparison, side: Side, otherSide: Side, verb: string): Finding[] {
  const touched = [...added, ...removed, ...changed.map(({ after }) => after)];
  if (!touched.some((object) => groupOf(object) === RBAC_GROUP)) return [];
  const [access, other] = [new Authorizer(side.values()), new Authorizer(otherSide.values())];
  const edits = new Map(changed.map(({ after, fields }) => [identityOf(after), fields]));

  const ofRoles = [...side].flatMap(([identity, role]): Finding[] => {
    const counterpart = isRole(role) ? otherSide.get(identity) : undefined;
    if (!counterpart) return [];
    // The comparison has already put a change of stated rules into words.
    const phrases = [role, counterpart].some(isAggregated)
      ? permissionsBeyond(rulesOf(access, role), new Allowance(rulesOf(other, counterpart)))
      : (edits.get(identity) ?? [])
          .filter(({ path }) => path.join() === 'rules')
          .map((field) => (verb === 'loses' ? field.before : field.after))
          .filter(isText);
    return phrases.map((phrase) => [role, `${verb} ${phrase}`]);
  });
  return [...ofRoles, ...ofHolders(access, other, verb)];
}

/** What someone holds through a role that on the other side is not bound to them, or is not there. */
function ofHolders(access: Authorizer, other: Authorizer, verb: string): Finding[] {
  const grantKey = (within: Authorizer, binding: Binding, { kind, name }: Holder): string =>
    JSON.stringify([binding.namespace, binding.roleRef, kind, name, within.roleOf(binding) !== undefined]);
  const shared = new Set(other.bindings.flatMap((one) => one.holders.map((holder) => grantKey(other, one, holder))));
  const heldIn = allowances(other);

  return access.bindings.flatMap((binding) =>
    binding.holders.flatMap((holder): Finding[] => {
      if (shared.has(grantKey(access, binding, holder))) return [];
      const who = `${describeHolder(holder)} ${verb}`;
      const role = access.roleOf(binding);
      if (role) {
        const held = [heldIn(undefined, holder), heldIn(binding.namespace, holder)];
        return permissionsBeyond(rulesOf(access, role), ...held).map((phrase) => [binding.object, `${who} ${phrase}`]);
      }
      // A role that only the other side defines is told in the other direction.
      if (other.roleOf(binding) && shared.has(grantKey(other, binding, holder))) return [];
      const { kind, name } = binding.roleRef;
      return [[binding.object, `${who} the ${kind} ${name}, whose rules are not in the manifests`]];
    }),
  );
}

/** What a holder is granted in one namespace, or cluster-wide. Each is gathered once, however many bindings ask. */
function allowances(access: Authorizer): (namespace: string | undefined, holder: Holder) => Allowance {
  const keyOf = (namespace: string | undefined, { kind, name }: Holder): string => `${namespace ?? ''}/${kind}/${name}`;
  const bindings = new Map<string, Binding[]>();
  for (const binding of access.bindings) {
    for (const holder of binding.holders) append(bindings, keyOf(binding.namespace, holder), binding);
  }
  const gathered = new Map<string, Allowance>();
  return (namespace, holder) => {
    const key = keyOf(namespace, holder);
    const roles = (): (KubeObject | undefined)[] => (bindings.get(key) ?? []).map((binding) => access.roleOf(binding));
    const allowance = gathered.get(key) ?? new Allowance(roles().flatMap((role) => rulesOf(access, role)));
    gathered.set(key, allowance);
    return allowance;
  };
}

function rulesOf(access: Authorizer, role: KubeObject | undefined): Rule[] {
  return role ? access.rulesOf(role).map(({ rule }) => rule) : [];
}

function describeHolder({ kind, name }: Holder): string {
  const account = kind === 'User' && /^system:serviceaccount:(.+):(.+)$/.exec(name);
  return account ? `ServiceAccount ${account.slice(1).join('/')}` : `${kind} ${name}`;
}
