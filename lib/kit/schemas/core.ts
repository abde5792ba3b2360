/** Schemas of core Kubernetes types, as CRDs embed them. */
import * as s from '../../kube/schema';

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

export const objectReference = (): s.Schema =>
  s.atomic(
    s.object({
      apiVersion: s.string(),
      fieldPath: s.string(),
      kind: s.string(),
      name: s.string(),
      namespace: s.string(),
      resourceVersion: s.string(),
      uid: s.string(),
    }),
  );

export const containerPort = (): s.Schema =>
  s.object(
    {
      containerPort: s.int32(),
      hostIP: s.string(),
      hostPort: s.int32(),
      name: s.string(),
      protocol: s.string({ default: 'TCP' }),
    },
    { required: ['containerPort'] },
  );

/** Newer generators mark lists as atomic: pass `atomicList` for those. */
type List = (items: s.Schema) => s.Schema;

/** The fields that a probe and a lifecycle hook share. */
export const actions = (list: List = s.array): Record<string, s.Schema> => ({
  exec: s.object({ command: list(s.string()) }),
  httpGet: s.object(
    {
      host: s.string(),
      httpHeaders: list(s.object({ name: s.string(), value: s.string() }, { required: ['name', 'value'] })),
      path: s.string(),
      port: s.intOrString(),
      scheme: s.string(),
    },
    { required: ['port'] },
  ),
  tcpSocket: s.object({ host: s.string(), port: s.intOrString() }, { required: ['port'] }),
});

/** `fields` are those that another generator spells differently. */
export const probe = (fields: Record<string, s.Schema> = {}): s.Schema =>
  s.object({
    ...actions(),
    failureThreshold: s.int32(),
    grpc: s.object({ port: s.int32(), service: s.string() }, { required: ['port'] }),
    initialDelaySeconds: s.int32(),
    periodSeconds: s.int32(),
    successThreshold: s.int32(),
    terminationGracePeriodSeconds: s.int64(),
    timeoutSeconds: s.int32(),
    ...fields,
  });

export function nodeSelectorTerm(list: List = s.array): s.Schema {
  const requirements = list(
    s.object({ key: s.string(), operator: s.string(), values: list(s.string()) }, { required: ['key', 'operator'] }),
  );
  return s.atomic(s.object({ matchExpressions: requirements, matchFields: requirements }));
}

export const toleration = (): s.Schema =>
  s.object({
    effect: s.string(),
    key: s.string(),
    operator: s.string(),
    tolerationSeconds: s.int64(),
    value: s.string(),
  });
