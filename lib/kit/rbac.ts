import type { Construct } from 'constructs';
import type {
  ClusterRole,
  ClusterRoleBinding,
  PolicyRule,
  Role,
  RoleBinding,
  ServiceAccount,
  Subject,
} from '../kube/k8s';
import { withoutNamespace } from '../kube/kinds';
import { Manifest } from '../kube/manifest';
import type { Metadata } from '../kube/object';
import { RBAC_GROUP } from '../kube/rbac';

const apiVersion = `${RBAC_GROUP}/v1` as const;

export function serviceAccount(
  scope: Construct,
  metadata: Metadata,
  fields: Omit<ServiceAccount, 'apiVersion' | 'kind' | 'metadata'> = {},
): Manifest<ServiceAccount> {
  return new Manifest<ServiceAccount>(scope, { apiVersion: 'v1', kind: 'ServiceAccount', metadata, ...fields });
}

/** A service account as a binding names it. */
export function accountSubject({ name, namespace }: { name: string; namespace?: string }): Subject {
  return { kind: 'ServiceAccount', name, namespace };
}

export function role(scope: Construct, metadata: Metadata, rules: PolicyRule[]): Manifest<Role> {
  return new Manifest<Role>(scope, { apiVersion, kind: 'Role', metadata, rules });
}

export function clusterRole(scope: Construct, metadata: Metadata, rules: PolicyRule[]): Manifest<ClusterRole> {
  return new Manifest<ClusterRole>(scope, {
    apiVersion,
    kind: 'ClusterRole',
    metadata: withoutNamespace(metadata),
    rules,
  });
}

/** A role of ours, or the kind and name of one that the cluster has. */
interface RoleName {
  kind: string;
  name: string;
}

export function roleBinding(
  scope: Construct,
  metadata: Metadata,
  { kind, name }: RoleName,
  subjects: Subject[],
): Manifest<RoleBinding> {
  const roleRef = { apiGroup: RBAC_GROUP, kind, name };
  return new Manifest<RoleBinding>(scope, { apiVersion, kind: 'RoleBinding', metadata, roleRef, subjects });
}

export function clusterRoleBinding(
  scope: Construct,
  metadata: Metadata,
  { name }: { name: string },
  subjects: Subject[],
): Manifest<ClusterRoleBinding> {
  return new Manifest<ClusterRoleBinding>(scope, {
    apiVersion,
    kind: 'ClusterRoleBinding',
    metadata: withoutNamespace(metadata),
    roleRef: { apiGroup: RBAC_GROUP, kind: 'ClusterRole', name },
    subjects,
  });
}

/** A role and the binding that gives it to a service account. */
export interface Grant {
  /** Metadata of the role, and of the binding. */
  metadata: Metadata;
  /** The binding's name, where it differs from the role's. */
  binding?: string;
  to: { name: string; namespace?: string };
  rules: PolicyRule[];
}

/** Makes a ClusterRole and its binding. */
export function grantClusterWide(scope: Construct, { metadata, binding, to, rules }: Grant): Manifest<ClusterRole> {
  const granted = clusterRole(scope, metadata, rules);
  clusterRoleBinding(scope, { ...metadata, name: binding ?? metadata.name }, granted, [accountSubject(to)]);
  return granted;
}

/** Makes a Role and its binding. */
export function grantInNamespace(scope: Construct, { metadata, binding, to, rules }: Grant): Manifest<Role> {
  const granted = role(scope, metadata, rules);
  roleBinding(scope, { ...metadata, name: binding ?? metadata.name }, granted, [accountSubject(to)]);
  return granted;
}
