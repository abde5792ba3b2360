import type { Construct } from 'constructs';
import { allow, clusterRole, grantClusterWide, grantInNamespace, READ, READ_WRITE, when, type Grant } from '../../kit';
import type { PolicyRule } from '../../kube/k8s';
import { APPS, POLICY } from './crds';
import { CONVERTED_CRD, DAEMON_CONFIG_NAMESPACE, MUTATING_CONFIGURATION, VALIDATING_CONFIGURATION } from './names';
import type { KruiseVersion } from './versions';

type Account = Grant['to'];

const ADMISSION = 'admissionregistration.k8s.io';
const EXTENSIONS = 'apiextensions.k8s.io';
const UPDATE = ['get', 'patch', 'update'];
const READ_UPDATE = [...READ, 'patch', 'update'];

/** The kinds of `apps.kruise.io` that the manager also creates and deletes. */
const MANAGED = [
  'advancedcronjobs',
  'broadcastjobs',
  'clonesets',
  'containerrecreaterequests',
  'daemonsets',
  'imagelistpulljobs',
  'imagepulljobs',
  'nodeimages',
  'nodepodprobes',
  'persistentpodstates',
  'podprobemarkers',
  'sidecarsets',
  'statefulsets',
  'uniteddeployments',
];

/** The role `kruise-<name>-role` and its binding. */
export function named(name: string, to: Account, rules: PolicyRule[], namespace?: string): Grant {
  return { metadata: { name: `kruise-${name}-role`, namespace }, binding: `kruise-${name}-rolebinding`, to, rules };
}

const below = (subresource: string, ...resources: string[]): string[] =>
  resources.map((resource) => `${resource}/${subresource}`);

/** What a controller writes of the objects that it reconciles. */
const reconcile = (group: string, ...resources: string[]): PolicyRule[] => [
  allow(['update'], group, ...below('finalizers', ...resources)),
  allow(UPDATE, group, ...below('status', ...resources)),
];

export function grantManager(
  scope: Construct,
  to: Account,
  listableGroups: readonly string[],
  { has }: KruiseVersion,
): void {
  const rules = [
    ...when(listableGroups.length > 0, allow(['list'], listableGroups, '*')),
    allow(READ, '*', '*/scale'),
    allow(READ, '', 'namespaces', 'nodes'),
    allow(READ_WRITE, '', 'configmaps', 'events', 'persistentvolumeclaims', 'pods'),
    allow(UPDATE, '', 'pods/ephemeralcontainers', 'pods/status'),
    allow([...READ, 'create', 'update', 'delete'], '', 'secrets'),
    allow(READ, ADMISSION, 'mutatingwebhookconfigurations', 'validatingwebhookconfigurations'),
    allow(READ, EXTENSIONS, 'customresourcedefinitions'),
    allow(READ_WRITE, 'apps', 'controllerrevisions', 'deployments', 'statefulsets'),
    allow(UPDATE, 'apps', 'deployments/status', 'statefulsets/status'),
    allow(READ, 'apps', 'replicasets'),
    allow(['get'], 'apps', 'replicasets/status'),
    allow(READ_WRITE, 'batch', 'jobs'),
    allow(UPDATE, 'batch', 'jobs/status'),
    allow(READ_WRITE, APPS, ...MANAGED),
    allow(READ, APPS, 'resourcedistributions'),
    allow(READ_UPDATE, APPS, 'workloadspreads'),
    ...reconcile(APPS, ...MANAGED, 'resourcedistributions', 'workloadspreads'),
    allow([...READ_UPDATE, 'delete'], APPS, 'ephemeraljobs'),
    allow(UPDATE, APPS, 'ephemeraljobs/finalizers', 'ephemeraljobs/status'),
    allow(READ_WRITE, POLICY, 'podunavailablebudgets'),
    ...reconcile(POLICY, 'podunavailablebudgets'),
    // The chart grants this only with a gate, but the StatefulSet controller watches them whatever that says.
    ...when(has('resizing'), allow(READ, 'storage.k8s.io', 'storageclasses')),
  ];
  const election = [allow(READ_WRITE, 'coordination.k8s.io', 'leases'), allow(['create'], '', 'events')];
  grantClusterWide(scope, named('manager', to, rules));
  grantInNamespace(scope, named('leader-election', to, election, to.namespace));
  grantInNamespace(scope, named('webhook', to, [allow(READ_WRITE, '', 'secrets')], to.namespace));
}

/** Lets the manager write its CA into the three objects that call it. */
export function grantCaInjection(scope: Construct, to: Account): void {
  const only = (name: string, rule: PolicyRule): PolicyRule => ({ ...rule, resourceNames: [name] });
  const rules = [
    only(MUTATING_CONFIGURATION, allow(['patch', 'update'], ADMISSION, 'mutatingwebhookconfigurations')),
    only(VALIDATING_CONFIGURATION, allow(['patch', 'update'], ADMISSION, 'validatingwebhookconfigurations')),
    only(CONVERTED_CRD, allow(['update', 'watch'], EXTENSIONS, 'customresourcedefinitions')),
  ];
  grantClusterWide(scope, named('certs', to, rules));
}

/** Adds Kruise's kinds to Kubernetes' own roles `view`, `edit` and `admin`. */
export function aggregatedRoles(scope: Construct): void {
  const kinds = [...MANAGED, 'workloadspreads'];
  const scales = below('scale', 'clonesets', 'statefulsets', 'uniteddeployments');
  const write = ['create', 'delete', 'deletecollection', 'patch', 'update'];
  const roles = {
    view: [allow(READ, APPS, ...kinds, ...below('status', ...kinds), ...scales)],
    edit: [allow(write, APPS, ...kinds, ...scales)],
    admin: [
      allow([...READ, ...write], APPS, 'resourcedistributions'),
      allow(READ, APPS, 'resourcedistributions/status'),
    ],
  };
  for (const [role, rules] of Object.entries(roles)) {
    const labels = { [`rbac.authorization.k8s.io/aggregate-to-${role}`]: 'true' };
    clusterRole(scope, { name: `aggregate-kruise-${role}`, labels }, rules);
  }
}

export function grantDaemon(scope: Construct, to: Account): void {
  const rules = [
    allow(['create', 'update', 'patch'], '', 'events'),
    allow(READ_UPDATE, '', 'pods'),
    allow(UPDATE, '', 'pods/status'),
    allow(READ_UPDATE, APPS, 'nodeimages'),
    allow(READ, APPS, 'containerrecreaterequests', 'nodepodprobes'),
    allow(UPDATE, APPS, ...below('status', 'containerrecreaterequests', 'nodeimages', 'nodepodprobes')),
  ];
  grantClusterWide(scope, named('daemon', to, rules));
  grantInNamespace(scope, named('daemon-secret', to, [allow(READ, '', 'secrets')], DAEMON_CONFIG_NAMESPACE));
}
