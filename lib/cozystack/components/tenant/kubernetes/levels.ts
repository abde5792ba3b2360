/** Kubernetes' own `edit` may write NetworkPolicies and impersonate service accounts, so no level is bound to it. */
import {
  aggregateTo,
  allow,
  BOOTSTRAP_LABEL,
  constant,
  Manifest,
  RBAC_GROUP,
  READ,
  Release,
  WRITE,
  type Cluster,
} from '../../../../kit';
import type { ClusterRole, PolicyRule } from '../../../../kube/k8s';
import { includes, LEVELS, type TenantLevel } from '../../../tenant-access';
import { byLevel } from '../levels';

const CHANGE = [...WRITE, 'deletecollection'];
const OWN = ['configmaps', 'persistentvolumeclaims', 'pods', 'replicationcontrollers', 'serviceaccounts', 'services'];
const WORKLOADS = ['daemonsets', 'deployments', 'replicasets', 'statefulsets'];
const SCALES = ['deployments/scale', 'replicasets/scale', 'statefulsets/scale'];

/** What `view` reads and `admin` writes. */
const managed = (verbs: readonly string[]): PolicyRule[] => [
  allow(verbs, '', ...OWN, 'replicationcontrollers/scale'),
  allow(verbs, ['', 'events.k8s.io'], 'events'),
  allow(verbs, 'apps', ...WORKLOADS, ...SCALES),
  allow(verbs, 'autoscaling', 'horizontalpodautoscalers'),
  allow(verbs, 'batch', 'cronjobs', 'jobs'),
  allow(verbs, 'coordination.k8s.io', 'leases'),
  allow(verbs, 'networking.k8s.io', 'ingresses'),
  allow(verbs, 'policy', 'poddisruptionbudgets'),
];

/** What each level adds to the one before. */
const ADDED: Record<TenantLevel, PolicyRule[]> = {
  view: [
    ...managed(READ),
    allow(READ, '', 'endpoints', 'limitranges', 'namespaces', 'pods/log', 'pods/status', 'resourcequotas'),
    allow(READ, 'apps', 'controllerrevisions', ...WORKLOADS.map((name) => `${name}/status`)),
    allow(READ, 'discovery.k8s.io', 'endpointslices'),
    allow(READ, 'metrics.k8s.io', 'pods'),
    allow(READ, 'networking.k8s.io', 'networkpolicies'),
    allow(READ, RBAC_GROUP, 'rolebindings', 'roles'),
  ],
  use: [
    // A WebSocket is a `get`, and the older stream a `create`.
    allow(['get', 'create'], '', 'pods/attach', 'pods/exec', 'pods/portforward'),
    allow(['delete'], '', 'pods'),
    allow(['create'], '', 'pods/eviction'),
  ],
  // Endpoints and the proxy subresources stay out: with them one can send traffic past another tenant's isolation.
  admin: [
    ...managed(CHANGE),
    allow([...READ, ...CHANGE], '', 'secrets'),
    allow(['create'], '', 'serviceaccounts/token'),
    allow(['get', 'patch', 'update'], '', 'pods/ephemeralcontainers'),
  ],
  // Without `bind` and `escalate`, the API server lets one give only what one has.
  'super-admin': [
    allow(CHANGE, RBAC_GROUP, 'rolebindings', 'roles'),
    allow(['create'], 'authorization.k8s.io', 'localsubjectaccessreviews'),
  ],
};

/** Each role is whole, so that a super-admin can share a level with one binding. */
export const LEVEL_RULES = byLevel((level) =>
  constant(LEVELS.flatMap((lower) => (includes(level, lower) ? ADDED[lower] : []))),
);

/** The role of Kubernetes whose extensions a level gets. Those of `view` reach `use` through its binding. */
const EXTENDED: Partial<Record<TenantLevel, string>> = { view: 'view', admin: 'edit', 'super-admin': 'admin' };

/** The name of the ClusterRole that gathers what operators add for a level. */
export function extensionsOf(level: TenantLevel): string | undefined {
  return EXTENDED[level] && `groundwork:tenant:${level}`;
}

const shared = new WeakMap<Cluster, Release>();

/** Those ClusterRoles, in a release of their own, so that they stay whichever tenants come and go. */
export function extensionRoles(cluster: Cluster): Release {
  const existing = shared.get(cluster);
  if (existing) return existing;
  const release = new Release(cluster, 'tenant-roles');
  shared.set(cluster, release);
  for (const level of LEVELS) {
    const [name, extended] = [extensionsOf(level), EXTENDED[level]];
    if (name === undefined || extended === undefined) continue;
    const selector = {
      matchLabels: aggregateTo(extended),
      // Leaves out Kubernetes' own rules.
      matchExpressions: [{ key: BOOTSTRAP_LABEL, operator: 'DoesNotExist' }],
    };
    new Manifest<ClusterRole>(release, {
      apiVersion: `${RBAC_GROUP}/v1`,
      kind: 'ClusterRole',
      metadata: { name },
      aggregationRule: { clusterRoleSelectors: [selector] },
    });
  }
  return release;
}
