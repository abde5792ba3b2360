/** The kinds that own pods and keep them running. */
import { column, kindNames, schema as s, type Crd } from '../../../kit';
import { nodeSelectorTerm, toleration } from '../../../kit/schemas';
import type { CustomResourceColumnDefinition as Column } from '../../../kube/k8s';
import { WEBHOOK_SERVICE } from '../names';
import type { KruiseVersion } from '../versions';
import {
  age,
  alphaKind,
  APPS,
  conditionFields,
  conditions,
  counts,
  priorityStrategy,
  selector,
  updateOrder,
  version,
  wide,
} from './shared';

type Fields = Record<string, s.Schema>;

const desired = (): Column => column('DESIRED', '.spec.replicas', 'integer');

const replicaColumns = (): Column[] => [
  desired(),
  ...counts({ CURRENT: 'replicas', UPDATED: 'updatedReplicas', READY: 'readyReplicas' }),
  age(),
];

const containerColumns = (): Column[] => [
  wide('CONTAINERS', '.spec.template.spec.containers[*].name'),
  wide('IMAGES', '.spec.template.spec.containers[*].image'),
];

function lifecycle(): s.Schema {
  const hook = s.object({
    finalizersHandler: s.strings(),
    labelsHandler: s.map(s.string()),
    markPodNotReady: s.boolean(),
  });
  return s.object({ inPlaceUpdate: hook, preDelete: hook, preNormal: hook });
}

const inPlaceUpdateStrategy = (): s.Schema => s.object({ gracePeriodSeconds: s.int32() });

const workloadSpec = (fields: Fields): s.Schema =>
  s.object(
    { revisionHistoryLimit: s.int32(), selector: selector(), template: s.open(), ...fields },
    { required: ['selector', 'template'] },
  );

const replicaStatus = (fields: Fields, required: string[]): s.Schema =>
  s.object<string>(
    {
      collisionCount: s.int32(),
      conditions: conditions(),
      currentRevision: s.string(),
      labelSelector: s.string(),
      observedGeneration: s.int64(),
      readyReplicas: s.int32(),
      replicas: s.int32(),
      updatedReplicas: s.int32(),
      ...fields,
    },
    { required: [...required, 'replicas', 'updatedReplicas'] },
  );

const cloneSetSpec = (): s.Schema =>
  workloadSpec({
    lifecycle: lifecycle(),
    minReadySeconds: s.int32(),
    replicas: s.int32(),
    scaleStrategy: s.object({
      disablePVCReuse: s.boolean(),
      maxUnavailable: s.intOrString(),
      podsToDelete: s.strings(),
    }),
    updateStrategy: s.object({
      ...updateOrder(),
      inPlaceUpdateStrategy: inPlaceUpdateStrategy(),
      maxSurge: s.intOrString(),
    }),
    volumeClaimTemplates: s.open(),
  });

export const cloneSet = ({ has }: KruiseVersion): Crd =>
  alphaKind('CloneSet', {
    description: 'Interchangeable pods that can be updated in place and scaled down by name.',
    shortNames: ['clone'],
    scalable: true,
    columns: [
      desired(),
      ...counts({ UPDATED: 'updatedReplicas', UPDATED_READY: 'updatedReadyReplicas' }),
      ...counts(has('updatedAvailableColumn') ? { UPDATED_AVAILABLE: 'updatedAvailableReplicas' } : {}),
      ...counts({ READY: 'readyReplicas', TOTAL: 'replicas' }),
      age(),
      ...containerColumns(),
      wide('SELECTOR', '.status.labelSelector'),
    ],
    spec: cloneSetSpec(),
    status: replicaStatus(
      {
        availableReplicas: s.int32(),
        expectedUpdatedReplicas: s.int32(),
        updateRevision: s.string(),
        updatedAvailableReplicas: s.int32(),
        updatedReadyReplicas: s.int32(),
      },
      ['availableReplicas', 'readyReplicas', 'updatedReadyReplicas'],
    ),
  });

const statefulSetSpec = (fields: Fields = {}): s.Schema =>
  workloadSpec({
    podManagementPolicy: s.string(),
    replicas: s.int32(),
    serviceName: s.string(),
    updateStrategy: s.object({
      rollingUpdate: s.object({
        inPlaceUpdateStrategy: inPlaceUpdateStrategy(),
        maxUnavailable: s.intOrString(),
        minReadySeconds: s.int32(),
        partition: s.int32(),
        paused: s.boolean(),
        podUpdatePolicy: s.string(),
        unorderedUpdate: s.object({ priorityStrategy: priorityStrategy() }),
      }),
      type: s.string(),
    }),
    volumeClaimTemplates: s.open(),
    ...fields,
  });

const betaStatefulSetSpec = ({ has }: KruiseVersion): s.Schema =>
  statefulSetSpec({
    lifecycle: lifecycle(),
    ordinals: s.object({ start: s.int32() }),
    persistentVolumeClaimRetentionPolicy: s.object({ whenDeleted: s.string(), whenScaled: s.string() }),
    reserveOrdinals: s.array(has('ordinalRanges') ? s.intOrString() : s.integer()),
    scaleStrategy: s.object({ maxUnavailable: s.intOrString() }),
    ...(has('resizing') && { volumeClaimUpdateStrategy: s.object({ type: s.string() }) }),
  });

const statefulSetStatus = (fields: Fields = {}): s.Schema =>
  replicaStatus({ availableReplicas: s.int32(), currentReplicas: s.int32(), updateRevision: s.string(), ...fields }, [
    'availableReplicas',
    'currentReplicas',
    'readyReplicas',
  ]);

/** The only kind with two versions. The manager, in `namespace`, converts between them. */
export function statefulSet(upstream: KruiseVersion, namespace: string, annotations?: Record<string, string>): Crd {
  const shared = { scalable: true, columns: [...replicaColumns(), ...containerColumns()] };
  const claim = s.object(
    { compatibleReadyReplicas: s.int32(), compatibleReplicas: s.int32(), volumeClaimName: s.string() },
    { required: ['compatibleReadyReplicas', 'compatibleReplicas', 'volumeClaimName'] },
  );
  const status = statefulSetStatus({
    updatedAvailableReplicas: s.int32(),
    updatedReadyReplicas: s.int32(),
    ...(upstream.has('resizing') && { volumeClaims: s.array(claim) }),
  });
  return {
    group: APPS,
    names: kindNames('StatefulSet', 'statefulsets', ['sts', 'asts']),
    scope: 'Namespaced',
    description: 'Pods with stable identities that can be updated in place and several at a time.',
    metadata: { annotations },
    conversion: {
      strategy: 'Webhook',
      webhook: {
        clientConfig: { service: { name: WEBHOOK_SERVICE, namespace, path: '/convert' } },
        conversionReviewVersions: ['v1', 'v1beta1'],
      },
    },
    versions: [
      version('v1alpha1', { ...shared, spec: statefulSetSpec(), status: statefulSetStatus() }),
      { ...version('v1beta1', { ...shared, spec: betaStatefulSetSpec(upstream), status }), storage: true },
    ],
  };
}

export const daemonSet = (): Crd =>
  alphaKind('DaemonSet', {
    description: 'A pod on every node, with rollouts that can be paused or limited to some nodes.',
    shortNames: ['daemon', 'ads'],
    columns: [
      ...counts({
        DESIRED: 'desiredNumberScheduled',
        CURRENT: 'currentNumberScheduled',
        READY: 'numberReady',
        'UP-TO-DATE': 'updatedNumberScheduled',
        AVAILABLE: 'numberAvailable',
      }),
      age(),
      ...containerColumns(),
    ],
    spec: workloadSpec({
      burstReplicas: s.intOrString(),
      lifecycle: lifecycle(),
      minReadySeconds: s.int32(),
      updateStrategy: s.object({
        rollingUpdate: s.object({
          maxSurge: s.intOrString(),
          maxUnavailable: s.intOrString(),
          partition: s.int32(),
          paused: s.boolean(),
          rollingUpdateType: s.string(),
          selector: selector(),
        }),
        type: s.string(),
      }),
    }),
    status: s.object(
      {
        collisionCount: s.int32(),
        conditions: conditions(),
        currentNumberScheduled: s.int32(),
        daemonSetHash: s.string(),
        desiredNumberScheduled: s.int32(),
        numberAvailable: s.int32(),
        numberMisscheduled: s.int32(),
        numberReady: s.int32(),
        numberUnavailable: s.int32(),
        observedGeneration: s.int64(),
        updatedNumberScheduled: s.int32(),
      },
      {
        required: [
          'currentNumberScheduled',
          'daemonSetHash',
          'desiredNumberScheduled',
          'numberMisscheduled',
          'numberReady',
          'updatedNumberScheduled',
        ],
      },
    ),
  });

export function unitedDeployment(upstream: KruiseVersion): Crd {
  const isScheduled = upstream.has('scheduleStrategy');
  const scheduleStrategy = s.object({
    adaptive: s.object({ rescheduleCriticalSeconds: s.int32(), unschedulableLastSeconds: s.int32() }),
    type: s.oneOf(['Adaptive', 'Fixed', '']),
  });
  const subsetStatus = s.object({
    conditions: conditions(),
    name: s.string(),
    partition: s.int32(),
    replicas: s.int32(),
  });
  const template = (spec: s.Schema): s.Schema => s.object({ metadata: s.open(), spec }, { required: ['spec'] });
  const subset = s.object(
    {
      maxReplicas: s.intOrString(),
      minReplicas: s.intOrString(),
      name: s.string(),
      nodeSelectorTerm: nodeSelectorTerm(),
      patch: s.open(),
      replicas: s.intOrString(),
      tolerations: s.array(toleration()),
    },
    { required: ['name'] },
  );
  return alphaKind('UnitedDeployment', {
    description: 'One workload for each group of nodes, with the replicas divided among them.',
    shortNames: ['ud'],
    scalable: true,
    columns: replicaColumns(),
    spec: s.object(
      {
        replicas: s.int32(),
        revisionHistoryLimit: s.int32(),
        selector: selector(),
        template: s.object({
          advancedStatefulSetTemplate: template(betaStatefulSetSpec(upstream)),
          cloneSetTemplate: template(cloneSetSpec()),
          deploymentTemplate: template(s.open()),
          statefulSetTemplate: template(s.open()),
        }),
        topology: s.object<string>({ ...(isScheduled && { scheduleStrategy }), subsets: s.array(subset) }),
        updateStrategy: s.object({ manualUpdate: s.object({ partitions: s.map(s.int32()) }), type: s.string() }),
      },
      { required: ['selector'] },
    ),
    status: replicaStatus(
      {
        conditions: s.array(s.object(conditionFields())),
        subsetReplicas: s.map(s.int32()),
        ...(isScheduled && { subsetStatuses: s.array(subsetStatus) }),
        updateStatus: s.object({ currentPartitions: s.map(s.int32()), updatedRevision: s.string() }),
        updatedReadyReplicas: s.int32(),
      },
      ['currentRevision'],
    ),
  });
}
