import type { JsonMap } from '../../kube/json';
import { RBAC_GROUP, READ } from '../../kube/rbac';

/**
 * A part of one of Kubernetes' own roles or bindings, with the minor versions that have it. The part is a rule if it
 * has `verbs`, and otherwise the object's labels and other fields.
 */
export type Fact = readonly [kindNamespaceName: string, part: JsonMap, first: number, last?: number];

const EVENTS = 'events.k8s.io';
const DEVICES = 'resource.k8s.io';
const TAINTS = 'device-taint-eviction-controller';
const EDIT = ['patch', 'update'];

const role = (name: string): string => `ClusterRole//system:${name}`;
const on = (verbs: readonly string[], group: string, ...resources: string[]): JsonMap => ({
  verbs,
  apiGroups: [group],
  resources,
});

/** What the versions add of which no server was at hand, by Kubernetes' bootstrap policy and its default feature gates. */
export const UNSERVED_FACTS: readonly Fact[] = [
  [role('aggregate-to-view'), on(READ, EVENTS, 'events'), 35],
  [role('aggregate-to-edit'), on(['create', 'delete', 'deletecollection', ...EDIT], EVENTS, 'events'), 35],
  [role('node'), on(['create', ...EDIT], EVENTS, 'events'), 35],

  [role('monitoring'), { verbs: ['get'], nonResourceURLs: ['/flagz', '/statusz'] }, 36],
  [role('kube-scheduler'), on(['create', 'delete'], DEVICES, 'resourceclaims'), 36],
  [role('kube-scheduler'), on(EDIT, DEVICES, 'resourceclaims/binding'), 36],
  [role('controller:resource-claim-controller'), on(EDIT, DEVICES, 'resourceclaims/binding'), 36],
  [role(`controller:${TAINTS}`), on([...READ, 'delete'], '', 'pods'), 36],
  [role(`controller:${TAINTS}`), on(EDIT, '', 'pods/status'), 36],
  [role(`controller:${TAINTS}`), on(READ, DEVICES, 'deviceclasses', 'resourceclaims', 'resourceslices'), 36],
  [role(`controller:${TAINTS}`), { verbs: ['create', ...EDIT], apiGroups: ['', EVENTS], resources: ['events'] }, 36],
  [
    `ClusterRoleBinding//system:controller:${TAINTS}`,
    {
      roleRef: { apiGroup: RBAC_GROUP, kind: 'ClusterRole', name: `system:controller:${TAINTS}` },
      subjects: [{ kind: 'ServiceAccount', name: TAINTS, namespace: 'kube-system' }],
    },
    36,
  ],
];
