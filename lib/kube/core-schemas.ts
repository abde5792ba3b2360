/** Schemas of core Kubernetes types, as CRDs embed them. */
import * as s from './schema';

export const serviceSpec = (): s.Schema =>
  s.object({
    allocateLoadBalancerNodePorts: s.boolean(),
    clusterIP: s.string(),
    clusterIPs: s.atomicList(s.string()),
    externalIPs: s.atomicList(s.string()),
    externalName: s.string(),
    externalTrafficPolicy: s.string(),
    healthCheckNodePort: s.int32(),
    internalTrafficPolicy: s.string(),
    ipFamilies: s.atomicList(s.string()),
    ipFamilyPolicy: s.string(),
    loadBalancerClass: s.string(),
    loadBalancerIP: s.string(),
    loadBalancerSourceRanges: s.atomicList(s.string()),
    ports: s.keyedList(
      s.object(
        {
          appProtocol: s.string(),
          name: s.string(),
          nodePort: s.int32(),
          port: s.int32(),
          protocol: s.string({ default: 'TCP' }),
          targetPort: s.intOrString(),
        },
        { required: ['port'] },
      ),
      'port',
      'protocol',
    ),
    publishNotReadyAddresses: s.boolean(),
    selector: s.atomic(s.map(s.string())),
    sessionAffinity: s.string(),
    sessionAffinityConfig: s.object({ clientIP: s.object({ timeoutSeconds: s.int32() }) }),
    trafficDistribution: s.string(),
    type: s.string(),
  });

export function volumeClaimSpec(): s.Schema {
  const source = { apiGroup: s.string(), kind: s.string(), name: s.string() };
  return s.object({
    accessModes: s.atomicList(s.string()),
    dataSource: s.atomic(s.object(source, { required: ['kind', 'name'] })),
    dataSourceRef: s.object({ ...source, namespace: s.string() }, { required: ['kind', 'name'] }),
    resources: s.object({ limits: s.map(s.quantity()), requests: s.map(s.quantity()) }),
    selector: s.labelSelector(),
    storageClassName: s.string(),
    volumeAttributesClassName: s.string(),
    volumeMode: s.string(),
    volumeName: s.string(),
  });
}

export const volumeClaimStatus = (): s.Schema =>
  s.object({
    accessModes: s.atomicList(s.string()),
    allocatedResourceStatuses: s.map(s.string(), { 'x-kubernetes-map-type': 'granular' }),
    allocatedResources: s.map(s.quantity()),
    capacity: s.map(s.quantity()),
    conditions: s.keyedList(
      s.object(
        {
          lastProbeTime: s.dateTime(),
          lastTransitionTime: s.dateTime(),
          message: s.string(),
          reason: s.string(),
          status: s.string(),
          type: s.string(),
        },
        { required: ['status', 'type'] },
      ),
      'type',
    ),
    currentVolumeAttributesClassName: s.string(),
    modifyVolumeStatus: s.object(
      { status: s.string(), targetVolumeAttributesClassName: s.string() },
      { required: ['status'] },
    ),
    phase: s.string(),
  });
