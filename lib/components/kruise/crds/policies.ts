/** The kinds that say where other objects go, and how many of them may be down. */
import { column, schema as s, type Crd } from '../../../kit';
import { nodeSelectorTerm, toleration } from '../../../kit/schemas';
import type { KruiseVersion } from '../versions';
import { age, alphaKind, conditionFields, conditions, counts, POLICY, selector, targetRef, weighted } from './shared';

export function persistentPodState(): Crd {
  const topology = s.object({ nodeTopologyKeys: s.strings() }, { required: ['nodeTopologyKeys'] });
  const state = s.object({
    annotations: s.map(s.string()),
    nodeName: s.string(),
    nodeTopologyLabels: s.map(s.string()),
  });
  return alphaKind('PersistentPodState', {
    description: "Where a workload's pods ran, so that their replacements return there.",
    spec: s.object(
      {
        persistentPodAnnotations: s.array(s.object({ key: s.string() }, { required: ['key'] })),
        persistentPodStateRetentionPolicy: s.string(),
        preferredPersistentTopology: weighted(topology),
        requiredPersistentTopology: topology,
        targetRef: targetRef(),
      },
      { required: ['targetRef'] },
    ),
    status: s.object({ observedGeneration: s.int64(), podStates: s.map(state) }, { required: ['observedGeneration'] }),
  });
}

export const podUnavailableBudget = (): Crd =>
  alphaKind('PodUnavailableBudget', {
    description: 'A limit on the pods that evictions, deletions and updates may take down at once.',
    group: POLICY,
    shortNames: ['pub'],
    columns: counts({
      Allowed: 'unavailableAllowed',
      Current: 'currentAvailable',
      Desired: 'desiredAvailable',
      Total: 'totalReplicas',
    }),
    spec: s.object({
      maxUnavailable: s.intOrString(),
      minAvailable: s.intOrString(),
      selector: selector(),
      targetRef: { ...targetRef(), required: undefined },
    }),
    status: s.object(
      {
        currentAvailable: s.int32(),
        desiredAvailable: s.int32(),
        disruptedPods: s.map(s.dateTime()),
        observedGeneration: s.int64(),
        totalReplicas: s.int32(),
        unavailableAllowed: s.int32(),
        unavailablePods: s.map(s.dateTime()),
      },
      { required: ['currentAvailable', 'desiredAvailable', 'totalReplicas', 'unavailableAllowed'] },
    ),
  });

export function resourceDistribution(): Crd {
  const namespaces = s.object({ list: s.array(s.object({ name: s.string() })) });
  const { message, ...condition } = conditionFields();
  return alphaKind('ResourceDistribution', {
    description: 'A Secret or ConfigMap that is copied into the selected namespaces.',
    shortNames: ['distributor'],
    scope: 'Cluster',
    columns: counts({ TOTAL: 'desired', SUCCEED: 'succeeded', FAILED: 'failed' }),
    spec: s.object(
      {
        resource: s.open({ type: 'object', 'x-kubernetes-embedded-resource': true }),
        targets: s.object({
          allNamespaces: s.boolean(),
          excludedNamespaces: namespaces,
          includedNamespaces: namespaces,
          namespaceLabelSelector: selector(),
        }),
      },
      { required: ['resource', 'targets'] },
    ),
    status: s.object({
      conditions: conditions({ ...condition, failedNamespace: s.strings() }),
      desired: s.int32(),
      failed: s.int32(),
      observedGeneration: s.int64(),
      succeeded: s.int32(),
    }),
  });
}

export function workloadSpread({ has }: KruiseVersion): Crd {
  const subset = s.object(
    {
      maxReplicas: s.intOrString(),
      name: s.string(),
      patch: s.open(),
      preferredNodeSelectorTerms: weighted(nodeSelectorTerm()),
      requiredNodeSelectorTerm: nodeSelectorTerm(),
      tolerations: s.array(toleration()),
    },
    { required: ['name'] },
  );
  const subsetStatus = s.object(
    {
      conditions: conditions(),
      creatingPods: s.map(s.dateTime()),
      deletingPods: s.map(s.dateTime()),
      missingReplicas: s.int32(),
      name: s.string(),
      replicas: s.int32(),
    },
    { required: ['missingReplicas', 'name', 'replicas'] },
  );
  return alphaKind('WorkloadSpread', {
    description: "A division of an existing workload's pods among groups of nodes.",
    shortNames: ['ws'],
    columns: [
      column('WorkloadName', '.spec.targetRef.name'),
      column('WorkloadKind', '.spec.targetRef.kind'),
      column('Adaptive', '.spec.scheduleStrategy.type[?(@ == "Adaptive")]', 'boolean'),
      age('Age'),
    ],
    spec: s.object<string>(
      {
        scheduleStrategy: s.object({
          adaptive: s.object({ disableSimulationSchedule: s.boolean(), rescheduleCriticalSeconds: s.int32() }),
          type: s.oneOf(['Adaptive', 'Fixed', '']),
        }),
        subsets: s.array(subset),
        ...(has('targetFilter') && { targetFilter: s.object({ replicasPathList: s.strings(), selector: selector() }) }),
        targetRef: targetRef(),
      },
      { required: ['subsets', 'targetRef'] },
    ),
    status: s.object({
      observedGeneration: s.int64(),
      subsetStatuses: s.array(subsetStatus),
      versionedSubsetStatuses: s.map(s.array(subsetStatus)),
    }),
  });
}
