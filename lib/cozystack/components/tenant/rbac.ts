import type { Construct } from 'constructs';
import { allow, role, roleBinding, type Manifest } from '../../../kit';
import type { Role, RoleBinding, Subject } from '../../../kube/k8s';
import { PUBLIC_NAMESPACE } from '../../system';
import { accountOf, holdersOf, levelName, type TenantLevel } from '../../tenant-access';
import { ACCOUNT_RULES, byLevel, rulesOf } from './levels';
import type { TenantConfig } from './props';

export interface LevelObjects {
  readonly role: Manifest<Role>;
  readonly binding: Manifest<RoleBinding>;
}

/** The roles in a tenant's namespace, bound to the tenant and its ancestors. */
export function levelRoles(
  scope: Construct,
  namespace: string,
  ancestors: readonly string[],
  access: TenantConfig['access'],
): Record<TenantLevel, LevelObjects> {
  const tenants = [...ancestors, namespace];
  const own = { name: namespace, namespace };
  roleBinding(scope, own, role(scope, own, ACCOUNT_RULES), tenants.map(accountOf));
  return byLevel((level) => {
    const metadata = { name: levelName(namespace, level), namespace };
    const granted = role(scope, metadata, rulesOf(level, access[level]));
    const holders = tenants.flatMap((tenant) => holdersOf(tenant, level));
    return { role: granted, binding: roleBinding(scope, metadata, granted, holders) };
  });
}

/** Lets every level list the charts that Cozystack's dashboard offers. */
export function catalogueBinding(scope: Construct, namespace: string): Manifest<RoleBinding> {
  const metadata = { name: namespace, namespace: PUBLIC_NAMESPACE };
  const rules = [allow(['get', 'list'], 'source.toolkit.fluxcd.io', 'helmrepositories', 'helmcharts')];
  return roleBinding(scope, metadata, role(scope, metadata, rules), holdersOf(namespace, 'view'));
}

/** Adds a subject to a binding that lacks it. */
export function addSubject(binding: Manifest<RoleBinding>, subject: Subject): void {
  const same = ({ kind, name, namespace }: Subject): boolean =>
    kind === subject.kind && name === subject.name && namespace === subject.namespace;
  binding.edit((object) => {
    if (!object.subjects?.some(same)) (object.subjects ??= []).push({ ...subject });
  });
}
