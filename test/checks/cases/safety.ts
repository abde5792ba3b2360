import { binding, configMap, namespace, role, service, webhook, workload, type Cases } from '../fixtures';

const digest = `@sha256:${'a'.repeat(64)}`;
const admins = binding('tenant-a/admin', 'tenant-a-admin');
const onPort = (id: string, kind: string, pod: object = {}, port: object = {}) =>
  workload({ ports: [{ containerPort: 9100, ...port }] }, { hostNetwork: true, ...pod }, `apps/${id}`, kind);
const enforcing = (level: string) => namespace({ 'pod-security.kubernetes.io/enforce': level });
const unlessLabelled = {
  namespaceSelector: { matchExpressions: [{ key: 'system', operator: 'NotIn', values: ['true'] }] },
};
const restricted = {
  runAsNonRoot: true,
  allowPrivilegeEscalation: false,
  seccompProfile: { type: 'RuntimeDefault' },
  capabilities: { drop: ['ALL'] },
};

const team = {
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name: 'tenant-a', labels: { 'tenant.groundwork/tenant-a': '' } },
};
const policyWriter = { apiGroups: ['networking.k8s.io'], resources: ['networkpolicies'], verbs: ['create'] };

export const safety: Cases = {
  'tenant-quota': {
    fails: [
      [
        [admins, role({ resources: ['pods', 'resourcequotas'], verbs: ['get', 'delete'] })],
        'lets group tenant-a-admin delete resourcequotas',
      ],
      [[admins, role({ apiGroups: ['*'], resources: ['*'], verbs: ['patch'] })], 'patch limitranges'],
      [[admins, role({ resources: ['resourcequotas'], resourceNames: ['quota'], verbs: ['*'] })], 'update'],
      [
        [binding('all', 'tenant-a-admin', { kind: 'ClusterRole', name: 'cluster-admin' })],
        'ClusterRole cluster-admin lets',
      ],
    ],
    passes: [
      [admins, role({ resources: ['*'], verbs: ['get', 'list'] })],
      [admins, role({ apiGroups: ['apps.cozystack.io'], resources: ['*'], verbs: ['*'] })],
      [binding('ops', 'operators', { kind: 'ClusterRole', name: 'cluster-admin' })],
    ],
  },
  'tenant-escalation': {
    fails: [
      [
        [admins, role({ apiGroups: ['rbac.authorization.k8s.io'], resources: ['roles'], verbs: ['*'] })],
        'escalate, bind roles',
      ],
      [[admins, role({ resources: ['*'], verbs: ['impersonate'] })], 'impersonate serviceaccounts'],
    ],
    passes: [[admins, role({ apiGroups: ['rbac.authorization.k8s.io'], resources: ['roles'], verbs: ['get'] })]],
  },
  'tenant-isolation': {
    fails: [[[team, admins, role(policyWriter)], 'create networkpolicies']],
    passes: [
      [admins, role(policyWriter)],
      [team, admins, role({ ...policyWriter, verbs: ['get'] })],
    ],
  },
  'self-blocking-webhook': {
    fails: [[[webhook(unlessLabelled), service(), workload()], 'Give the namespace apps the label system=true.']],
    passes: [
      [webhook(unlessLabelled), service(), workload(), namespace({ system: 'true' })],
      [webhook({ failurePolicy: 'Ignore' }), service(), workload()],
      [webhook({ objectSelector: { matchLabels: { guarded: 'yes' } } }), service(), workload()],
    ],
  },
  'host-port-clash': {
    fails: [
      [
        [
          onPort('a', 'DaemonSet'),
          onPort('b', 'Deployment', { hostNetwork: false }, { containerPort: 80, hostPort: 9100 }),
        ],
        '9100/TCP is also taken by DaemonSet apps/a',
      ],
    ],
    passes: [
      [
        onPort('a', 'DaemonSet'),
        onPort('b', 'DaemonSet', {}, { protocol: 'UDP' }),
        onPort('c', 'DaemonSet', { hostNetwork: false }),
      ],
      [
        onPort('a', 'DaemonSet', { nodeSelector: { pool: 'a' } }),
        onPort('b', 'DaemonSet', { nodeSelector: { pool: 'b' } }),
      ],
    ],
  },
  'pod-security': {
    fails: [
      [[enforcing('baseline'), workload({ securityContext: { privileged: true } })], 'forbids: privileged'],
      [[enforcing('restricted'), workload()], 'runAsNonRoot'],
    ],
    passes: [
      [enforcing('privileged'), workload({}, { hostPID: true })],
      [enforcing('restricted'), workload({ securityContext: restricted })],
    ],
  },
  'invalid-image': {
    fails: [[[workload({ image: 'quay.io/Team/app:v1+k3s1' })], 'is no image reference']],
    passes: [[workload({ image: `localhost:5000/app:v1${digest}` })]],
  },
  'withdrawn-image': {
    fails: [
      [[workload({ image: 'gcr.io/kubebuilder/kube-rbac-proxy:v0.16.0' })], 'Use quay.io/brancz/kube-rbac-proxy.'],
      [[workload({ args: ['--pause=k8s.gcr.io/pause:3.9'] })], 'Use registry.k8s.io/pause.'],
    ],
    passes: [[workload({ image: 'registry.k8s.io/pause:3.9' })]],
  },
  'shared-digest': {
    fails: [
      [
        [workload({ image: `a.org/ovn${digest}` }), configMap({ image: `a.org/gateway${digest}` })],
        'has the digest of a.org/ovn',
      ],
    ],
    passes: [[workload({ image: `a.org/ovn${digest}` }), configMap({ image: `mirror.org/a/ovn${digest}` })]],
  },
};
