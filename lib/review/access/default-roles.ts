/** The roles that Kubernetes 1.34 makes for people, and what it gives everyone. A test holds them against a server. */
import type { PolicyRule } from '../../kube/k8s';
import type { KubeObject } from '../../kube/object';
import { allow, RBAC_GROUP, READ, WRITE } from '../../kube/rbac';

const apiVersion = `${RBAC_GROUP}/v1`;
const CHANGE = [...WRITE, 'deletecollection'];
const ALL = [...READ, ...CHANGE];

export const BOOTSTRAP_LABEL = 'kubernetes.io/bootstrapping';

/** The label with which a ClusterRole adds its rules to `view`, `edit` or `admin`. */
export const aggregateTo = (role: string): Record<string, string> => ({
  [`${RBAC_GROUP}/aggregate-to-${role}`]: 'true',
});

const on = (verbs: readonly string[], group: string, resources: string): PolicyRule =>
  allow(verbs, group, ...resources.split(' '));
const withStatus = (resources: string): string => resources.replace(/\S+/g, '$& $&/status');

const STREAMS = 'pods/attach pods/exec pods/portforward pods/proxy';
const WORKLOADS = 'daemonsets deployments replicasets';
const SCALES = 'deployments/scale replicasets/scale';

const view = (): PolicyRule[] => [
  on(READ, '', withStatus('namespaces persistentvolumeclaims pods replicationcontrollers resourcequotas services')),
  on(
    READ,
    '',
    'bindings configmaps endpoints events limitranges pods/log replicationcontrollers/scale serviceaccounts',
  ),
  on(READ, 'apps', `${withStatus(`${WORKLOADS} statefulsets`)} ${SCALES} statefulsets/scale controllerrevisions`),
  on(READ, 'autoscaling', withStatus('horizontalpodautoscalers')),
  on(READ, 'batch', withStatus('cronjobs jobs')),
  on(READ, 'discovery.k8s.io', 'endpointslices'),
  on(
    READ,
    'extensions',
    `${withStatus(`${WORKLOADS} ingresses`)} ${SCALES} networkpolicies replicationcontrollers/scale`,
  ),
  on(READ, 'networking.k8s.io', `${withStatus('ingresses')} networkpolicies`),
  on(READ, 'policy', withStatus('poddisruptionbudgets')),
  on(READ, 'resource.k8s.io', `${withStatus('resourceclaims')} resourceclaimtemplates`),
];

const edit = (): PolicyRule[] => [
  on(ALL, '', `${STREAMS} secrets services/proxy`),
  on(CHANGE, '', 'configmaps events persistentvolumeclaims pods serviceaccounts services'),
  on(CHANGE, '', 'replicationcontrollers replicationcontrollers/scale'),
  on(['create'], '', 'pods/eviction serviceaccounts/token'),
  on(['impersonate'], '', 'serviceaccounts'),
  on(CHANGE, 'apps', `${WORKLOADS} ${SCALES} deployments/rollback statefulsets statefulsets/scale`),
  on(CHANGE, 'autoscaling', 'horizontalpodautoscalers'),
  on(CHANGE, 'batch', 'cronjobs jobs'),
  on(ALL, 'coordination.k8s.io', 'leases'),
  on(
    CHANGE,
    'extensions',
    `${WORKLOADS} ${SCALES} deployments/rollback ingresses networkpolicies replicationcontrollers/scale`,
  ),
  on(CHANGE, 'networking.k8s.io', 'ingresses networkpolicies'),
  on(CHANGE, 'policy', 'poddisruptionbudgets'),
  on(CHANGE, 'resource.k8s.io', 'resourceclaims resourceclaimtemplates'),
];

const admin = (): PolicyRule[] => [
  on(['create'], 'authorization.k8s.io', 'localsubjectaccessreviews'),
  on(ALL, RBAC_GROUP, 'rolebindings roles'),
];

function clusterRole(name: string, fields: object, labels: Record<string, string> = {}): KubeObject {
  return {
    apiVersion,
    kind: 'ClusterRole',
    metadata: { name, labels: { [BOOTSTRAP_LABEL]: 'rbac-defaults', ...labels } },
    ...fields,
  };
}

/** A role that gathers others, and the one that holds Kubernetes' own part of it. */
function forPeople(name: string, rules: PolicyRule[], partOf?: string): KubeObject[] {
  const aggregationRule = { clusterRoleSelectors: [{ matchLabels: aggregateTo(name) }] };
  return [
    clusterRole(name, { aggregationRule }, partOf === undefined ? {} : aggregateTo(partOf)),
    clusterRole(`system:aggregate-to-${name}`, { rules }, aggregateTo(name)),
  ];
}

function forGroups(name: string, groups: string[], ...rules: PolicyRule[]): KubeObject[] {
  const subjects = groups.map((group) => ({ apiGroup: RBAC_GROUP, kind: 'Group', name: `system:${group}` }));
  const roleRef = { apiGroup: RBAC_GROUP, kind: 'ClusterRole', name };
  return [
    clusterRole(name, { rules }),
    { apiVersion, kind: 'ClusterRoleBinding', metadata: { name }, roleRef, subjects },
  ];
}

const get = (paths: string): PolicyRule => ({ nonResourceURLs: paths.split(' '), verbs: ['get'] });
const PUBLIC = '/healthz /livez /readyz /version /version/';
const ISSUER = '/.well-known/openid-configuration /openid/v1/jwks';

/** Put them before a cluster's own objects, so that one of the same name wins. */
export function defaultRoles(): KubeObject[] {
  return [
    ...forPeople('view', view(), 'edit'),
    ...forPeople('edit', edit(), 'admin'),
    ...forPeople('admin', admin()),
    ...forGroups(
      'system:basic-user',
      ['authenticated'],
      on(['create'], 'authorization.k8s.io', 'selfsubjectaccessreviews selfsubjectrulesreviews'),
      on(['create'], 'authentication.k8s.io', 'selfsubjectreviews'),
    ),
    ...forGroups('system:discovery', ['authenticated'], get(`${PUBLIC} /api /api/* /apis /apis/* /openapi /openapi/*`)),
    ...forGroups('system:public-info-viewer', ['authenticated', 'unauthenticated'], get(PUBLIC)),
    ...forGroups('system:service-account-issuer-discovery', ['serviceaccounts'], get(ISSUER.replace(/\S+/g, '$& $&/'))),
  ];
}
