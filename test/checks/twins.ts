/** Objects that the API server refuses, each with a twin that it takes. test/cluster/schema.test.ts holds both against it. */
import type { KubeObject } from '../../lib/kube/object';
import { crd, object, RBAC, service, webhook, workload } from './fixtures';

/** The end of the field at fault, the wrong object and its twin. `since` is the first minor version that refuses it. */
export interface Twins {
  field: string;
  wrong: KubeObject;
  right: KubeObject;
  since: number;
}

type Row = [field: string, wrong: object, right: object, since?: number];

const rows = (make: (fields: never) => KubeObject, list: Row[]): Twins[] =>
  list.map(([field, wrong, right, since = 0]) => ({
    field,
    wrong: make(wrong as never),
    right: make(right as never),
    since,
  }));
const withSpec =
  (apiVersion: string, kind: string, base: object = {}, id = 'apps/web') =>
  (spec: object) =>
    object(apiVersion, kind, id, { spec: { ...base, ...spec } });

const image = 'registry.example.org/web:1';
const volumes = [{ name: 'work', emptyDir: {} }];
const tcpSocket = { port: 80 };
const mount = (more: object) => ({ volumeMounts: [{ name: 'work', mountPath: '/data', ...more }] });
const fromField = (fieldPath: string) => ({ env: [{ name: 'A', valueFrom: { fieldRef: { fieldPath } } }] });
const volume = (source: object) => ({ volumes: [{ name: 'v', ...source }] });
const hostPort = (port: number, name = 'main') => ({ name, image, ports: [{ containerPort: 80, hostPort: port }] });
const nodeTerm = (term: object) => ({
  affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [term] } } },
});
const spread = (more: object) => ({
  topologySpreadConstraints: [{ maxSkew: 1, topologyKey: 'zone', minDomains: 2, ...more }],
});
const controlled = workload().spec as object;
const jobSpec = { template: { spec: { restartPolicy: 'Never', containers: [{ name: 'main', image }] } } };
const backend = { service: { name: 'web', port: { number: 80 } } };
const route = (path: object, host = 'a.example.org') => ({
  rules: [{ host, http: { paths: [{ path: '/', pathType: 'Prefix', backend, ...path }] } }],
});
const from = (peer: object) => ({ ingress: [{ from: [peer] }] });
const cpu = (target: object, type = 'Resource') => ({ metrics: [{ type, resource: { name: 'cpu', target } }] });
const utilization = { type: 'Utilization', averageUtilization: 80 };
const claim = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
const local = { local: { path: '/mnt/a' } };
const onNode = {
  nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: 'a', operator: 'Exists' }] }] } },
};
const clusterRole = { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' };
const field = (schema: object) => ({ properties: { a: schema } });
const keyed = (more: object) =>
  field({
    type: 'array',
    'x-kubernetes-list-type': 'map',
    'x-kubernetes-list-map-keys': ['name'],
    items: { type: 'object', properties: { name: { type: 'string' } }, ...more },
  });
const version = (name: string, storage: boolean) => ({
  name,
  served: true,
  storage,
  schema: { openAPIV3Schema: { type: 'object' } },
});

// prettier-ignore
export const TWINS: Twins[] = [
  ...rows((container) => workload(container, { volumes }), [
    ['allowPrivilegeEscalation', { securityContext: { privileged: true, allowPrivilegeEscalation: false } }, { securityContext: { privileged: true } }],
    ['localhostProfile', { securityContext: { seccompProfile: { type: 'Localhost' } } }, { securityContext: { seccompProfile: { type: 'Localhost', localhostProfile: 'a.json' } } }],
    ['runAsUser', { securityContext: { runAsUser: 2 ** 31 } }, { securityContext: { runAsUser: 2 ** 31 - 1 } }],
    ['procMount', { securityContext: { procMount: 'Unmasked' } }, { securityContext: { procMount: 'Default' } }, 33],
    ['subPath', mount({ subPath: 'a/../b' }), mount({ subPath: 'a/..b' })],
    ['subPathExpr', mount({ subPath: 'a', subPathExpr: '$(A)' }), mount({ subPathExpr: '$(A)' })],
    ['mountPropagation', mount({ mountPropagation: 'Bidirectional' }), mount({ mountPropagation: 'HostToContainer' })],
    ['successThreshold', { startupProbe: { tcpSocket, successThreshold: 3 } }, { readinessProbe: { tcpSocket, successThreshold: 3 } }],
    ['terminationGracePeriodSeconds', { readinessProbe: { tcpSocket, terminationGracePeriodSeconds: 3 } }, { livenessProbe: { tcpSocket, terminationGracePeriodSeconds: 3 } }],
    ['name', { readinessProbe: { httpGet: { port: 80, httpHeaders: [{ name: 'X_A', value: '' }] } } }, { readinessProbe: { httpGet: { port: 80, httpHeaders: [{ name: 'X-A', value: '' }] } } }],
    ['name', { env: [{ name: 'A=B' }] }, { env: [{ name: 'a.b-C' }] }],
    ['fieldPath', fromField('metadata.labels'), fromField("metadata.labels['a']")],
    ['resource', { env: [{ name: 'A', valueFrom: { resourceFieldRef: { resource: 'cpu' } } }] }, { env: [{ name: 'A', valueFrom: { resourceFieldRef: { resource: 'limits.cpu' } } }] }],
    ['gpu', { resources: { requests: { 'a.org/gpu': 1 }, limits: { 'a.org/gpu': 2 } } }, { resources: { requests: { 'a.org/gpu': 1 }, limits: { 'a.org/gpu': '1' } } }],
    ['gpu', { resources: { limits: { 'a.org/gpu': '500m' } } }, { resources: { limits: { 'a.org/gpu': '2000m' } } }],
    ['2Mi', { resources: { limits: { 'hugepages-2Mi': '4Mi' } } }, { resources: { limits: { 'hugepages-2Mi': '4Mi', memory: '1Gi' } } }],
  ]),
  ...rows((pod) => workload({}, pod), [
    ['dnsPolicy', { dnsPolicy: 'None', dnsConfig: {} }, { dnsPolicy: 'None', dnsConfig: { nameservers: ['192.0.2.1'] } }],
    ['nameservers[0]', { dnsConfig: { nameservers: ['dns.example.org'] } }, { dnsConfig: { nameservers: ['2001:db8::1'] } }],
    ['ip', { hostAliases: [{ ip: 'db', hostnames: ['db'] }] }, { hostAliases: [{ ip: '192.0.2.1', hostnames: ['db'] }] }],
    ['readinessProbe', { initContainers: [{ name: 'a', image, readinessProbe: { tcpSocket } }] }, { initContainers: [{ name: 'a', image, restartPolicy: 'Always', readinessProbe: { tcpSocket } }] }],
    ['hostPort', { hostNetwork: true, containers: [hostPort(81)] }, { hostNetwork: true, containers: [hostPort(80)] }],
    ['hostPort', { containers: [hostPort(81), hostPort(81, 'b')] }, { containers: [hostPort(81), hostPort(82, 'b')] }],
    ['shareProcessNamespace', { hostPID: true, shareProcessNamespace: true }, { shareProcessNamespace: true }],
    ['hostNetwork', { hostUsers: false, hostNetwork: true }, { hostUsers: false }, 33],
    ['sysctls[0]', { hostNetwork: true, securityContext: { sysctls: [{ name: 'net.core.somaxconn', value: '1' }] } }, { securityContext: { sysctls: [{ name: 'net.core.somaxconn', value: '1' }] } }],
    ['runAsUser', { os: { name: 'windows' }, securityContext: { runAsUser: 1 } }, { os: { name: 'linux' }, securityContext: { runAsUser: 1 } }],
    ['hostNetwork', { securityContext: { windowsOptions: { hostProcess: true } } }, { hostNetwork: true, securityContext: { windowsOptions: { hostProcess: true } } }],
    ['activeDeadlineSeconds', { activeDeadlineSeconds: 60 }, {}],
    ['effect', { tolerations: [{ key: 'a', effect: 'NoSchedule', tolerationSeconds: 0 }] }, { tolerations: [{ key: 'a', effect: 'NoExecute', tolerationSeconds: 0 }] }],
    ['values', nodeTerm({ matchExpressions: [{ key: 'a', operator: 'Gt' }] }), nodeTerm({ matchExpressions: [{ key: 'a', operator: 'Gt', values: ['1'] }] })],
    ['key', nodeTerm({ matchFields: [{ key: 'zone', operator: 'In', values: ['a'] }] }), nodeTerm({ matchFields: [{ key: 'metadata.name', operator: 'In', values: ['a'] }] })],
    ['minDomains', spread({ whenUnsatisfiable: 'ScheduleAnyway' }), spread({ whenUnsatisfiable: 'DoNotSchedule' })],
    ['volumes[0]', volume({ emptyDir: {}, secret: { secretName: 'a' } }), volume({ emptyDir: null, secret: { secretName: 'a' } })],
    ['path', volume({ configMap: { name: 'a', items: [{ key: 'a', path: '/etc/a' }] } }), volume({ configMap: { name: 'a', items: [{ key: 'a', path: 'etc/a' }] } })],
    ['path', volume({ nfs: { server: 'a', path: 'export' } }), volume({ nfs: { server: 'a', path: '/export' } })],
    ['expirationSeconds', volume({ projected: { sources: [{ serviceAccountToken: { path: 't', expirationSeconds: 60 } }] } }), volume({ projected: { sources: [{ serviceAccountToken: { path: 't', expirationSeconds: 600 } }] } })],
    ['fieldPath', volume({ downwardAPI: { items: [{ path: 'a', fieldRef: { fieldPath: 'status.podIP' } }] } }), volume({ downwardAPI: { items: [{ path: 'a', fieldRef: { fieldPath: 'metadata.labels' } }] } })],
  ]),
  ...rows(withSpec('apps/v1', 'Deployment', controlled), [
    ['rollingUpdate', { strategy: { type: 'Recreate', rollingUpdate: {} } }, { strategy: { type: 'Recreate', rollingUpdate: null } }],
    ['maxUnavailable', { strategy: { rollingUpdate: { maxSurge: '0%', maxUnavailable: 0 } } }, { strategy: { rollingUpdate: { maxUnavailable: 0 } } }],
    ['maxSurge', { strategy: { rollingUpdate: { maxSurge: '1' } } }, { strategy: { rollingUpdate: { maxSurge: '200%' } } }],
    ['progressDeadlineSeconds', { minReadySeconds: 600 }, { minReadySeconds: 599 }],
  ]),
  ...rows(withSpec('apps/v1', 'DaemonSet', controlled), [
    ['rollingUpdate', { updateStrategy: { rollingUpdate: { maxSurge: 1 } } }, { updateStrategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } }],
  ]),
  ...rows(withSpec('apps/v1', 'StatefulSet', controlled), [
    ['storage', { volumeClaimTemplates: [{ spec: { ...claim, resources: {} } }] }, { volumeClaimTemplates: [{ metadata: { name: 'a' }, spec: claim }] }, 34],
    ['rollingUpdate', { updateStrategy: { type: 'OnDelete', rollingUpdate: { partition: 1 } } }, { updateStrategy: { rollingUpdate: { partition: 1 } } }],
  ]),
  ...rows(withSpec('batch/v1', 'Job', jobSpec), [
    ['completions', { completionMode: 'Indexed', parallelism: 2 }, { completionMode: 'Indexed' }],
    ['backoffLimitPerIndex', { backoffLimitPerIndex: 1 }, { completionMode: 'Indexed', completions: 2, backoffLimitPerIndex: 1 }],
    ['ttlSecondsAfterFinished', { ttlSecondsAfterFinished: -1 }, { ttlSecondsAfterFinished: 0 }],
  ]),
  ...rows(withSpec('batch/v1', 'CronJob', { schedule: '@daily', jobTemplate: { spec: jobSpec } }), [
    ['schedule', { schedule: '0 0 0 * * *' }, { schedule: '*/5 1-3,23 ? JAN-mar Sun' }],
    ['schedule', { schedule: '0 0 * * 7' }, { schedule: '0 0 * * 0-6/2' }],
    ['schedule', { schedule: '*/0 * * * *' }, { schedule: '5/90 * * * *' }],
    ['schedule', { schedule: '@reboot' }, { schedule: '@every 1h30m' }],
    ['schedule', { schedule: 'CRON_TZ=UTC 0 0 * * *' }, { timeZone: 'Etc/UTC' }],
    ['timeZone', { timeZone: 'europe/berlin' }, { timeZone: 'Asia/Kolkata' }],
    ['timeZone', { timeZone: '+02:00' }, { timeZone: 'Etc/GMT+2' }],
  ]),
  ...rows(service, [
    ['nodePort', { ports: [{ port: 80, nodePort: 30080 }] }, { type: 'NodePort', ports: [{ port: 80, nodePort: 30080 }] }],
    ['clusterIP', { type: 'NodePort', clusterIP: 'None' }, { clusterIP: 'None' }],
    ['clusterIP', { clusterIP: 'none' }, { clusterIP: '' }],
    ['externalName', { type: 'ExternalName' }, { type: 'ExternalName', externalName: 'db.example.org.' }],
    ['externalTrafficPolicy', { externalTrafficPolicy: 'Cluster' }, { externalTrafficPolicy: 'Local', externalIPs: ['192.0.2.1'] }],
    ['loadBalancerSourceRanges', { loadBalancerSourceRanges: ['192.0.2.0/24'] }, { loadBalancerSourceRanges: [] }],
    ['loadBalancerSourceRanges[0]', { type: 'LoadBalancer', loadBalancerSourceRanges: ['192.0.2.1'] }, { type: 'LoadBalancer', loadBalancerSourceRanges: ['192.0.2.1/32 '] }],
    ['allocateLoadBalancerNodePorts', { allocateLoadBalancerNodePorts: false }, { type: 'LoadBalancer', allocateLoadBalancerNodePorts: false }],
    ['healthCheckNodePort', { type: 'LoadBalancer', healthCheckNodePort: 30099 }, { type: 'LoadBalancer', externalTrafficPolicy: 'Local', healthCheckNodePort: 30099 }],
    ['ipFamilies', { ipFamilyPolicy: 'SingleStack', ipFamilies: ['IPv4', 'IPv6'] }, { ipFamilyPolicy: 'PreferDualStack', ipFamilies: ['IPv4', 'IPv6'] }],
  ]),
  ...rows(withSpec('networking.k8s.io/v1', 'Ingress'), [
    ['spec', { ingressClassName: 'a' }, { defaultBackend: backend }],
    ['host', route({}, 'a.example.org:443'), route({}, '*.example.org')],
    ['host', route({}, '192.0.2.1'), route({}, '')],
    ['path', route({ path: '/a//b' }), route({ path: '/a//b', pathType: 'ImplementationSpecific' })],
    ['path', route({ path: undefined }), route({ path: undefined, pathType: 'ImplementationSpecific' })],
    ['port', { defaultBackend: { service: { name: 'web', port: { name: 'http', number: 80 } } } }, { defaultBackend: { service: { name: 'web', port: { name: 'http', number: 0 } } } }],
  ]),
  ...rows(withSpec('networking.k8s.io/v1', 'NetworkPolicy', { podSelector: {} }), [
    ['except[0]', from({ ipBlock: { cidr: '192.0.2.0/24', except: ['10.0.0.0/28'] } }), from({ ipBlock: { cidr: '0.0.0.0/0', except: ['10.0.0.0/8'] } })],
    ['podSelector', from({ ipBlock: { cidr: '::/0' }, podSelector: {} }), from({ namespaceSelector: {}, podSelector: {} })],
    ['from[0]', from({}), { ingress: [{}] }],
    ['endPort', { egress: [{ ports: [{ port: 90, endPort: 80 }] }] }, { egress: [{ ports: [{ port: 80, endPort: 80 }] }] }],
    ['policyTypes[0]', { policyTypes: ['ingress'] }, { policyTypes: ['Ingress'] }],
  ]),
  ...rows(withSpec('autoscaling/v2', 'HorizontalPodAutoscaler', { maxReplicas: 3, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' } }), [
    ['apiVersion', { scaleTargetRef: { kind: 'Deployment', name: 'web' } }, { scaleTargetRef: { kind: 'ReplicationController', name: 'web' } }, 34],
    ['minReplicas', { minReplicas: 4 }, { minReplicas: 3 }],
    ['target', cpu({ type: 'Utilization' }), cpu(utilization)],
    ['pods', cpu(utilization, 'Pods'), cpu({ type: 'AverageValue', averageValue: '1' })],
    ['stabilizationWindowSeconds', { behavior: { scaleDown: { stabilizationWindowSeconds: 3601 } } }, { behavior: { scaleDown: { stabilizationWindowSeconds: 3600 } } }],
  ]),
  ...rows(withSpec('policy/v1', 'PodDisruptionBudget'), [
    ['maxUnavailable', { minAvailable: 0, maxUnavailable: 1 }, { minAvailable: null, maxUnavailable: 1 }],
    ['minAvailable', { minAvailable: '101%' }, { minAvailable: '100%' }],
  ]),
  ...rows(withSpec('v1', 'PersistentVolumeClaim', claim), [
    ['storage', { resources: { limits: { storage: '1Gi' } } }, { storageClassName: '' }],
    ['accessModes', { accessModes: ['ReadWriteOncePod', 'ReadWriteOnce'] }, { accessModes: ['ReadWriteOncePod'] }],
  ]),
  ...rows(withSpec('v1', 'PersistentVolume', { accessModes: claim.accessModes, capacity: { storage: '1Gi' } }, 'disk'), [
    ['nodeAffinity', local, { ...local, ...onNode }],
    ['spec', onNode, { hostPath: { path: '/a' } }],
  ]),
  ...rows((fields) => object('v1', 'Secret', 'apps/a', fields), [
    ['', { type: 'kubernetes.io/tls', data: { 'tls.crt': '' } }, { type: 'kubernetes.io/tls', data: { 'tls.crt': '' }, stringData: { 'tls.key': '' } }],
    ['', { type: 'kubernetes.io/basic-auth' }, { type: 'kubernetes.io/basic-auth', stringData: { username: 'a' } }],
    ['json', { type: 'kubernetes.io/dockerconfigjson', stringData: { '.dockerconfigjson': 'auths:' } }, { type: 'kubernetes.io/dockerconfigjson', data: { '.dockerconfigjson': 'e30=' } }],
    ['name', { type: 'kubernetes.io/service-account-token' }, { type: 'example.org/own' }],
  ]),
  ...rows((metadata) => object('v1', 'ConfigMap', 'apps/a', {}, metadata), [
    ['finalizers[0]', { finalizers: ['keep'] }, { finalizers: ['example.org/keep'] }],
    ['uid', { ownerReferences: [{ apiVersion: 'v1', kind: 'Pod', name: 'a' }] }, { ownerReferences: [{ apiVersion: 'v1', kind: 'Pod', name: 'a', uid: '1' }] }],
  ]),
  ...rows(withSpec('v1', 'ResourceQuota'), [['gpu', { hard: { gpu: 1 } }, { hard: { 'requests.a.org/gpu': 1, 'count/pods': 1, 'services.nodeports': 0 } }]]),
  ...rows((item) => withSpec('v1', 'LimitRange')({ limits: [item] }), [
    ['default.cpu', { type: 'Container', default: { cpu: 2 }, max: { cpu: '1500m' } }, { type: 'Container', default: { cpu: 1 }, max: { cpu: '1500m' } }],
  ]),
  ...rows((fields) => object('scheduling.k8s.io/v1', 'PriorityClass', 'high', fields), [['value', { value: 2e9 }, { value: 1e9 }]]),
  ...rows((fields) => object(RBAC, 'ClusterRoleBinding', 'a', { roleRef: clusterRole, ...(fields as object) }), [
    ['kind', { roleRef: { ...clusterRole, kind: 'Role' } }, {}],
    ['namespace', { subjects: [{ kind: 'ServiceAccount', name: 'a' }] }, { subjects: [{ kind: 'User', name: 'A b' }] }],
    ['apiGroup', { subjects: [{ kind: 'ServiceAccount', name: 'a', namespace: 'a', apiGroup: clusterRole.apiGroup }] }, { subjects: [{ kind: 'Group', name: 'a', apiGroup: '' }] }],
  ]),
  ...rows((rule) => object(RBAC, 'Role', 'apps/a', { rules: [{ verbs: ['get'], ...(rule as object) }] }), [
    ['nonResourceURLs', { nonResourceURLs: ['/metrics'] }, { apiGroups: [''], resources: ['pods'] }],
  ]),
  ...rows((more) => webhook(more), [
    ['sideEffects', { sideEffects: 'Unknown' }, { sideEffects: 'NoneOnDryRun' }],
    ['admissionReviewVersions', { admissionReviewVersions: ['v2'] }, { admissionReviewVersions: ['v2', 'v1'] }],
  ]),
  ...rows((spec) => crd(spec), [
    ['type', field({ type: 'int' }), field({ type: 'integer' })],
    ['type', field({ description: 'any' }), field({ 'x-kubernetes-preserve-unknown-fields': true })],
    ['type', field({ type: 'array', items: { type: 'text' } }), field({ 'x-kubernetes-int-or-string': true, anyOf: [{ type: 'integer' }, { type: 'string' }] })],
    ['items', field({ type: 'array' }), field({ type: 'array', items: { type: 'string' } })],
    ['additionalProperties', { ...field({ type: 'string' }), additionalProperties: false }, { additionalProperties: { type: 'string' } }],
    ['default', field({ type: 'integer', minimum: 1, default: 0 }), field({ type: 'integer', minimum: 1, default: 1 })],
    ['$ref', field({ type: 'object', $ref: '#/a' }), {}],
    ['description', { ...field({ type: 'string' }), oneOf: [{ description: 'a', required: ['a'] }] }, { ...field({ type: 'string' }), oneOf: [{ required: ['a'] }] }],
    ['keys', keyed({}), keyed({ required: ['name'] })],
  ]),
  ...rows((spec) => ({ ...crd({}), spec: { ...(crd({}).spec as object), ...(spec as object) } }), [
    ['versions', { versions: [version('v1', true), version('v2', true)] }, { versions: [version('v1', false), version('v2', true)] }],
    ['clientConfig', { conversion: { strategy: 'Webhook' } }, { conversion: { strategy: 'None' } }],
  ]),
];

const text = { type: 'string', maxLength: 64 };
const listOf = (items: object) => ({ type: 'array', maxItems: 8, items });
const numbers = listOf({ type: 'integer' });
const mapOf = (properties: object) => ({ type: 'object', properties });
const cel = (schema: object, rule: string, more: object = {}) => ({
  ...schema,
  'x-kubernetes-validations': [{ rule, ...more }],
});
const pair = mapOf({ a: text, b: text });

/** A field's schema, a value that it refuses and one that it takes. The server has all these functions from 1.32 on. */
// prettier-ignore
export const SCHEMA_TWINS: [schema: object, wrong: unknown, right: unknown][] = [
  [cel(mapOf({ min: { type: 'integer' }, max: { type: 'integer', default: 5 } }), 'self.min + 1 <= self.max'), { min: 5, max: null }, { min: 4 }],
  [cel({ type: 'number' }, 'self * 2.0 > 3.0'), 1, 2],
  [cel(pair, 'self.a == "x"'), { b: 'x' }, { a: 'x' }],
  [cel(mapOf({ namespace: text, 'a-b': text }), 'self.__namespace__ != self.a__dash__b'), { namespace: 'x', 'a-b': 'x' }, { namespace: 'x', 'a-b': 'y' }],
  [cel({ 'x-kubernetes-int-or-string': true }, 'type(self) == int ? self > 0 : self == "all"'), 0, 'all'],
  [cel({ ...text, format: 'duration' }, 'self >= duration("1m")'), '30s', '1h'],
  [cel({ ...text, format: 'date-time' }, 'self.getFullYear() > 2000'), '1999-01-01T00:00:00Z', '2001-06-01T00:00:00+01:00'],
  [{ ...text, 'x-kubernetes-validations': [{ rule: 'self == oldSelf' }, { rule: 'self != "oldSelf"' }] }, 'oldSelf', 'a'],
  [cel(text, 'oldSelf.hasValue() || self == "new"', { optionalOldSelf: true }), 'old', 'new'],
  [cel(pair, 'self.?a.orValue("x") == "x"'), { a: 'y' }, {}],
  [cel(mapOf({ in: pair, out: pair }), '!self.?out.a.hasValue()'), { out: { a: 'y' } }, { out: {} }],
  [cel({ type: 'object', additionalProperties: text }, "self[?'a'].or(self[?'b']).value() == 'x'"), {}, { b: 'x' }],
  [cel(text, 'isIP(self) && ip(self).family() == 6 && !ip(self).isLoopback()'), '::1', '2001:db8::1'],
  [cel(text, 'ip(self).isGlobalUnicast() && ip.isCanonical(self)'), '169.254.0.1', '10.0.0.1'],
  [cel(text, 'cidr("10.0.0.0/8").containsCIDR(self) && cidr(self).prefixLength() < 24'), '10.0.0.0/7', '10.1.0.0/16'],
  [cel(text, 'cidr(self) == cidr(self).masked() && cidr(self).containsIP(ip("10.0.0.9"))'), '10.0.0.1/27', '10.0.0.0/27'],
  [cel(text, 'isURL(self) && url(self).getScheme() == "https" && url(self).getPort() == "443"'), 'example.org', 'https://[::1]:443/a?b=c'],
  [cel(text, 'quantity(self).add(1).isLessThan(quantity("1Ki"))'), '1023', '1k'],
  [cel(text, 'isQuantity(self) && quantity(self).isInteger()'), '1500m', '2Mi'],
  [cel(numbers, 'self.isSorted() && self.sum() < 9 && self.max() - self.min() < 3'), [2, 1], [1, 2, 3]],
  [cel(numbers, 'sets.contains([1, 2], self) && self.indexOf(2) == 1'), [1, 2, 3], [1, 2]],
  [cel(text, 'self.find("[0-9]+") == "12" && self.findAll("[a-z]").size() == 2'), 'a1b', 'a12b'],
  [cel(text, 'self.lowerAscii().split(".").all(part, part.matches("^[[:alpha:]]+$"))'), 'a.1', 'A.b'],
  [cel(text, '!format.dns1123Label().validate(self).hasValue()'), 'a.b', 'a-b'],
  [{ ...pair, oneOf: [{ required: ['a'] }, { required: ['b'] }] }, { a: 'x', b: 'x' }, { a: 'x', b: null }],
  [{ ...mapOf({ a: text, b: { ...text, default: 'x' } }), not: { required: ['a', 'b'] } }, { a: 'x' }, {}],
  [{ ...text, anyOf: [{ format: 'ipv4' }, { format: 'ipv6' }] }, '192.0.2.256', '::1'],
  [{ ...text, pattern: '(?i)^[[:alpha:]]+$' }, 'a1', 'Ab'],
  [{ type: 'object', additionalProperties: text, maxProperties: 1 }, { a: '', b: '' }, { a: '' }],
];

/** A CRD with a field for each of those. */
export const TWINS_CRD = crd({
  properties: Object.fromEntries(SCHEMA_TWINS.map(([schema], index) => [`f${index}`, schema])),
});
