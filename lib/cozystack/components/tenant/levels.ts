import { allow, constant, RBAC_GROUP, READ, READ_WRITE } from '../../../kit';
import type { PolicyRule } from '../../../kube/k8s';
import { APPLICATIONS_GROUP, type TenantLevel } from '../../tenant-access';

/** From the lowest to the highest. */
/** The chart's list, with its `ferretdb` and `foos`: fixing it would widen access. */
const ADMIN_APPLICATIONS = [
  'buckets',
  'clickhouses',
  'ferretdb',
  'foos',
  'httpcaches',
  'infos',
  'kafkas',
  'kuberneteses',
  'mysqls',
  'natses',
  'postgreses',
  'rabbitmqs',
  'redises',
  'seaweedfses',
  'tcpbalancers',
  'virtualmachines',
  'virtualprivateclouds',
  'vmdisks',
  'vminstances',
];

const basics = [
  allow(READ, '', 'pods', 'services', 'persistentvolumes', 'endpoints', 'events', 'resourcequotas'),
  allow(['get'], RBAC_GROUP, 'roles'),
  allow(READ, 'cozystack.io', 'workloadmonitors', 'workloads'),
];
const readIngresses = allow(READ, 'networking.k8s.io', 'ingresses');
const readApplications = allow(READ, APPLICATIONS_GROUP, '*');
const ownApplications = allow(['*'], APPLICATIONS_GROUP, '*');
const readSecrets = allow(READ, 'core.cozystack.io', 'tenantmodules', 'tenantsecrets');
const reachMachines = [
  allow(['get', 'list'], 'subresources.kubevirt.io', 'virtualmachineinstances/console', 'virtualmachineinstances/vnc'),
  allow(['get', 'update'], 'subresources.kubevirt.io', 'virtualmachineinstances/portforward'),
];

/** The rules of the role of the tenant's service account. */
export const ACCOUNT_RULES: PolicyRule[] = constant([...basics, readIngresses, ownApplications, readSecrets]);

const LEVEL_RULES: Record<TenantLevel, PolicyRule[]> = {
  view: [...basics, readIngresses, readApplications],
  use: [...basics, readIngresses, readApplications, readSecrets, ...reachMachines],
  admin: [
    ...basics,
    readSecrets,
    ...reachMachines,
    allow(['get', 'list'], 'kubevirt.io', 'virtualmachines'),
    allow(READ_WRITE, APPLICATIONS_GROUP, ...ADMIN_APPLICATIONS),
  ],
  'super-admin': [
    ...basics,
    readSecrets,
    ...reachMachines,
    allow(['*'], 'kubevirt.io', 'virtualmachines'),
    ownApplications,
  ],
};

/** The rules of a level's role, with what the user adds. */
export function rulesOf(level: TenantLevel, added: { applications: string[]; rules: PolicyRule[] }): PolicyRule[] {
  const applications = added.applications.length ? [allow(READ_WRITE, APPLICATIONS_GROUP, ...added.applications)] : [];
  const more = [...applications, ...added.rules];
  return more.length > 0 ? [...LEVEL_RULES[level], ...more] : constant(LEVEL_RULES[level]);
}

export function byLevel<T>(make: (level: TenantLevel) => T): Record<TenantLevel, T> {
  return { view: make('view'), use: make('use'), admin: make('admin'), 'super-admin': make('super-admin') };
}
