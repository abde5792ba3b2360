import type { KubeObject } from '../../lib/kube/object';
import { toYaml } from '../../lib/yaml/write';
import { risk } from '../diff/support';
import { useApiServer } from './support/server';

const server = useApiServer();

const pod = { containers: [{ name: 'main', image: 'example.org/app:1' }] };
const pods = {
  selector: { matchLabels: { a: '1' } },
  template: { metadata: { labels: { a: '1', b: '2' } }, spec: pod },
};
const selector = { selector: { matchLabels: { b: '2' } } };
const job = (args: string[]) => ({
  template: { spec: { restartPolicy: 'Never', containers: [{ ...pod.containers[0], args }] } },
});
const claim = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
const roleRef = (name: string) => ({ roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name } });
const ports = [{ port: 80 }];

const spec = (base: object, ...changes: object[]) =>
  [{ spec: base }, ...changes.map((change) => ({ spec: { ...base, ...change } }))] as [object];
const onNode = (name: string) => ({
  nodeAffinity: {
    required: { nodeSelectorTerms: [{ matchExpressions: [{ key: 'a', operator: 'In', values: [name] }] }] },
  },
});
const disk = { driver: 'example.org', volumeHandle: 'a' };
const volume = { capacity: { storage: '1Gi' }, accessModes: ['ReadWriteOnce'], csi: disk };
const indexed = { ...job(['a']), completionMode: 'Indexed', completions: 2, parallelism: 2 };
const placed = { template: { spec: { ...job(['a']).template.spec, nodeSelector: { a: '1' } } } };
const device = (deviceClassName: string) => ({ devices: { requests: [{ name: 'a', exactly: { deviceClassName } }] } });
const tolerating = (...keys: string[]) => ({ tolerations: keys.map((key) => ({ key, operator: 'Exists' })) });

/** A type, an object's content, and changes to it, of which some are allowed. */
const CASES: [string, object, ...object[]][] = [
  ['apps/v1 Deployment', { spec: pods }, { spec: { ...pods, ...selector } }, { spec: { ...pods, replicas: 2 } }],
  ['apps/v1 DaemonSet', { spec: pods }, { spec: { ...pods, ...selector } }],
  [
    'apps/v1 StatefulSet',
    { spec: { ...pods, serviceName: 'a' } },
    { spec: { ...pods, serviceName: 'b' } },
    { spec: { ...pods, serviceName: 'a', podManagementPolicy: 'Parallel' } },
    { spec: { ...pods, serviceName: 'a', podManagementPolicy: 'OrderedReady' } },
    { spec: { ...pods, serviceName: 'a', volumeClaimTemplates: [{ metadata: { name: 'v' }, spec: claim }] } },
  ],
  ['batch/v1 Job', { spec: job(['a']) }, { spec: job(['b']) }, { spec: { ...job(['a']), parallelism: 2 } }],
  ['v1 Service', { spec: { ports } }, { spec: { ports, clusterIP: 'None' } }, { spec: { ports, type: 'NodePort' } }],
  ['v1 Secret', {}, { type: 'example.org/x' }, { type: 'Opaque' }, { immutable: true, stringData: { a: '1' } }],
  ['v1 ConfigMap', { immutable: true, data: { a: '1' } }, { data: { a: '2' } }, { immutable: false }],
  ['v1 PersistentVolumeClaim', { spec: claim }, { spec: { ...claim, accessModes: ['ReadWriteMany'] } }],
  [
    'v1 ResourceQuota',
    { spec: { hard: { pods: 1 } } },
    { spec: { hard: { pods: 1 }, scopes: ['BestEffort'] } },
    { spec: { hard: { pods: 2 } } },
  ],
  [
    'rbac.authorization.k8s.io/v1 RoleBinding',
    roleRef('view'),
    roleRef('edit'),
    { subjects: [{ kind: 'User', name: 'u' }] },
  ],
  [
    'scheduling.k8s.io/v1 PriorityClass',
    { value: 1 },
    { value: 2 },
    { preemptionPolicy: 'Never' },
    { description: 'x' },
  ],
  [
    'networking.k8s.io/v1 IngressClass',
    { spec: { controller: 'example.org/a' } },
    { spec: { controller: 'example.org/b' } },
  ],
  ['node.k8s.io/v1 RuntimeClass', { handler: 'a' }, { handler: 'b' }],
  [
    'storage.k8s.io/v1 CSIDriver',
    { spec: { podInfoOnMount: true } },
    { spec: { podInfoOnMount: true, attachRequired: false } },
    { spec: { podInfoOnMount: true, storageCapacity: true } },
  ],
  [
    'storage.k8s.io/v1 StorageClass',
    { provisioner: 'example.org/a' },
    { parameters: { a: '1' } },
    { reclaimPolicy: 'Retain' },
    { reclaimPolicy: 'Delete' },
    { allowVolumeExpansion: true },
  ],
  [
    'v1 Service',
    ...spec(
      {
        ports,
        type: 'LoadBalancer',
        loadBalancerClass: 'example.org/a',
        externalTrafficPolicy: 'Local',
        healthCheckNodePort: 30100,
        clusterIP: '10.96.0.77',
        clusterIPs: ['10.96.0.77'],
        ipFamilies: ['IPv4'],
      },
      { loadBalancerClass: 'example.org/b' },
      { loadBalancerClass: undefined },
      { healthCheckNodePort: 30101 },
      { healthCheckNodePort: undefined },
      { clusterIP: '10.96.0.78', clusterIPs: ['10.96.0.78'] },
      { ipFamilies: ['IPv6'] },
      { ipFamilies: ['IPv4', 'IPv6'], ipFamilyPolicy: 'RequireDualStack' },
      { type: 'NodePort', loadBalancerClass: undefined, healthCheckNodePort: undefined },
    ),
  ],
  [
    'v1 PersistentVolume',
    ...spec(
      volume,
      { csi: { ...disk, volumeHandle: 'b' } },
      { csi: { ...disk, volumeAttributes: { a: '1' } } },
      { csi: { ...disk, controllerExpandSecretRef: { name: 'a', namespace: 'a' } } },
      { volumeMode: 'Block' },
      onNode('a'),
      { capacity: { storage: '2Gi' }, accessModes: ['ReadWriteMany'], storageClassName: 'b', mountOptions: ['ro'] },
      { persistentVolumeReclaimPolicy: 'Delete', claimRef: { name: 'a', namespace: 'a' } },
    ),
  ],
  ['v1 PersistentVolume', ...spec({ ...volume, ...onNode('a') }, onNode('b'))],
  [
    'v1 PersistentVolumeClaim',
    ...spec(
      claim,
      { volumeName: 'a' },
      { resources: { ...claim.resources, limits: { storage: '2Gi' } } },
      { dataSourceRef: { kind: 'PersistentVolumeClaim', name: 'a' } },
    ),
  ],
  ['v1 PersistentVolumeClaim', ...spec({ ...claim, volumeName: 'a' }, { volumeName: 'b' }, { volumeName: undefined })],
  [
    'batch/v1 Job',
    ...spec({ ...job(['a']), completions: 2 }, { completions: 3 }, placed, {
      backoffLimit: 1,
      activeDeadlineSeconds: 9,
      ttlSecondsAfterFinished: 9,
    }),
  ],
  [
    'batch/v1 Job',
    ...spec(indexed, { completions: 3 }, { completions: 3, parallelism: 3 }, { backoffLimitPerIndex: 1 }),
  ],
  ['batch/v1 Job', ...spec({ ...job(['a']), suspend: true }, placed, job(['b']))],
  ['v1 Pod', ...spec({ ...pod, ...tolerating('a') }, { hostname: 'a' }, { activeDeadlineSeconds: 9 }, tolerating('b'))],
  [
    'v1 Node',
    ...spec({ providerID: 'a://1' }, { providerID: 'a://2' }, { podCIDR: '10.1.0.0/24' }, { unschedulable: true }),
  ],
  ['apps/v1 ControllerRevision', { revision: 1, data: { a: 1 } }, { data: { a: 2 } }, { revision: 2 }],
  ['discovery.k8s.io/v1 EndpointSlice', { addressType: 'IPv4', endpoints: [] }, { addressType: 'IPv6' }, { ports }],
  [
    'storage.k8s.io/v1 CSIStorageCapacity',
    { storageClassName: 'a' },
    { storageClassName: 'b' },
    { nodeTopology: selector.selector },
    { capacity: '1Gi' },
  ],
  [
    'storage.k8s.io/v1 VolumeAttachment',
    ...spec({ attacher: 'a', nodeName: 'a', source: { persistentVolumeName: 'a' } }, { nodeName: 'b' }),
  ],
];

/** What the oldest version does not serve. */
const NEWER: typeof CASES = [
  [
    'batch/v1 Job',
    ...spec(indexed, { managedBy: 'example.org/a' }, { successPolicy: { rules: [{ succeededCount: 1 }] } }),
  ],
  [
    'storage.k8s.io/v1 VolumeAttributesClass',
    { driverName: 'a', parameters: { a: '1' } },
    { driverName: 'b' },
    { parameters: { a: '2' } },
  ],
  ['resource.k8s.io/v1 ResourceClaim', ...spec(device('a'), device('b'))],
  ['resource.k8s.io/v1 ResourceClaimTemplate', ...spec({ spec: device('a') }, { spec: device('b') })],
  [
    'networking.k8s.io/v1 ServiceCIDR',
    ...spec({ cidrs: ['10.97.0.0/24'] }, { cidrs: ['10.98.0.0/24'] }, { cidrs: ['10.97.0.0/24', 'fd00:1::/112'] }),
  ],
];

let made = 0;

test.each([...CASES, ...((process.env.KUBE_VERSION ?? '1.34') >= '1.34' ? NEWER : [])])(
  'a change to a %s is said to need recreating exactly if the server refuses it',
  (...[type, content, ...changes]) => {
    const [apiVersion = '', kind = ''] = type.split(' ');
    const before = { apiVersion, kind, metadata: { name: `test-${made++}` }, ...content };
    const apply = (object: KubeObject, ...options: string[]) =>
      server.kubectl(['apply', '--server-side', '-f', '-', ...options], toYaml(object));
    if (kind === 'Pod') server.kubectl(['create', 'serviceaccount', 'default']);
    expect(apply(before)).toMatchObject({ status: 0 });
    for (const change of changes) {
      const after = { ...before, ...change };
      const { status, stderr } = apply(after, '--dry-run=server');
      const reported = risk('immutable', before, after).length > 0;
      expect({ change, stderr, refused: status !== 0 }).toEqual({ change, stderr, refused: reported });
    }
  },
);

test.each([
  ['Deployment', 'strategy', 'Recreate'],
  ['StatefulSet', 'updateStrategy', 'OnDelete'],
  ['DaemonSet', 'updateStrategy', 'OnDelete'],
])("a %s's new strategy is a risk exactly if the server refuses it", (kind, field, type) => {
  const rollingUpdate = kind === 'StatefulSet' ? { partition: 1 } : { maxUnavailable: 2 };
  const olds = [undefined, { type: 'RollingUpdate' }, { rollingUpdate }, { type: 'RollingUpdate', rollingUpdate }];
  for (const [index, old] of olds.entries()) {
    const [before, after] = [old, { type }].map((strategy) => ({
      apiVersion: 'apps/v1',
      kind,
      metadata: { name: `strategy-${index}` },
      spec: { ...pods, [field]: strategy },
    }));
    const apply = (object?: KubeObject) => server.kubectl(['apply', '--server-side', '-f', '-'], toYaml(object));
    expect(apply(before)).toMatchObject({ status: 0 });
    const reported = risk('defaulted-field', before!, after!).length > 0;
    expect({ old, refused: apply(after).status !== 0 }).toEqual({ old, refused: reported });
  }
});
