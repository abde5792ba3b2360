/** Who has which level in a tenant, for the tenant's own roles and for those of its applications. */
import type { Construct } from 'constructs';
import { accountSubject, allow, RBAC_GROUP, READ, role, roleBinding, type Labels } from '../kit';
import type { PolicyRule, Subject } from '../kube/k8s';
import { ROOT, spelledBy } from './tenant-names';

export const LEVELS = ['view', 'use', 'admin', 'super-admin'] as const;

/** A level of access to a tenant. Each includes those before it. */
export type TenantLevel = (typeof LEVELS)[number];

export const APPLICATIONS_GROUP = 'apps.cozystack.io';

/** Marks the pods that may reach the API server from an isolated tenant. */
export const API_CLIENT: Labels = { 'policy.cozystack.io/allow-to-apiserver': 'true' };

/** Whether whoever has `level` also has `other`. */
export function includes(level: TenantLevel, other: TenantLevel): boolean {
  return LEVELS.indexOf(level) >= LEVELS.indexOf(other);
}

/** The name of a level's group, role and binding. */
export function levelName(namespace: string, level: TenantLevel): string {
  return `${namespace}-${level}`;
}

export function accountOf(namespace: string): Subject {
  return accountSubject({ name: namespace, namespace });
}

export function groupSubject(name: string): Subject {
  return { kind: 'Group', name, apiGroup: RBAC_GROUP };
}

/** Who of one tenant has a level: its service account, and its groups of that level and above. */
export function holdersOf(namespace: string, level: TenantLevel): Subject[] {
  const levels = LEVELS.filter((held) => includes(held, level));
  return [accountOf(namespace), ...levels.map((held) => groupSubject(levelName(namespace, held)))];
}

/** A rule for reading the named objects of one resource. */
export function readNamed(group: string, resource: string, ...resourceNames: string[]): PolicyRule {
  return { ...allow(READ, group, resource), resourceNames };
}

/** Lets a level of the tenant, and of every tenant above it, see an application's objects in the dashboard. */
export function dashboardAccess(
  scope: Construct,
  { name, namespace }: { name: string; namespace: string },
  level: TenantLevel,
  rules: PolicyRule[],
): void {
  const metadata = { name: `${name}-dashboard-resources`, namespace };
  const holders = [...new Set([ROOT, ...spelledBy(namespace)])].flatMap((tenant) => holdersOf(tenant, level));
  roleBinding(scope, metadata, role(scope, metadata, rules), holders);
}
