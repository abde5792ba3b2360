import { valueAt, type JsonMap } from '../../kube/json';
import { RBAC_GROUP } from '../../kube/rbac';

/** What the API server assumes, by the name of the Go type. */
const DEFAULTS: Record<string, JsonMap> = {
  'apps.v1.StatefulSetSpec': { podManagementPolicy: 'OrderedReady' },
  'core.v1.Container': { terminationMessagePath: '/dev/termination-log', terminationMessagePolicy: 'File' },
  'core.v1.ContainerPort': { protocol: 'TCP' },
  'core.v1.EndpointPort': { protocol: 'TCP' },
  'core.v1.EnvVar': { value: '' },
  'core.v1.HTTPGetAction': { scheme: 'HTTP' },
  'core.v1.ObjectFieldSelector': { apiVersion: 'v1' },
  'core.v1.PersistentVolumeClaimSpec': { volumeMode: 'Filesystem' },
  'core.v1.PersistentVolumeSpec': { volumeMode: 'Filesystem' },
  'core.v1.PodSpec': {
    dnsPolicy: 'ClusterFirst',
    hostIPC: false,
    hostNetwork: false,
    hostPID: false,
    restartPolicy: 'Always',
    schedulerName: 'default-scheduler',
    terminationGracePeriodSeconds: 30,
  },
  'core.v1.Secret': { type: 'Opaque' },
  'core.v1.ServicePort': { protocol: 'TCP' },
  'core.v1.ServiceSpec': { sessionAffinity: 'None', type: 'ClusterIP' },
  'core.v1.VolumeMount': { readOnly: false },
  'networking.v1.NetworkPolicyPort': { protocol: 'TCP' },
  'rbac.v1.RoleRef': { apiGroup: RBAC_GROUP },
  'scheduling.v1.PriorityClass': { preemptionPolicy: 'PreemptLowerPriority' },
  'storage.v1.CSIDriverSpec': { attachRequired: true },
  'storage.v1.StorageClass': { reclaimPolicy: 'Delete', volumeBindingMode: 'Immediate' },
};

export function isServerDefault(type: string, field: string, value: unknown): boolean {
  return valueAt(DEFAULTS, [type, field]) === value;
}
