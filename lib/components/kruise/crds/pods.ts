/** The kinds that add to the pods of other workloads: sidecars and probes. */
import { schema as s, type Crd } from '../../../kit';
import { probe } from '../../../kit/schemas';
import type { KruiseVersion } from '../versions';
import { age, alphaKind, counts, labelsAndAnnotations, selector, updateOrder } from './shared';

/** A container, of which only the fields that Kruise adds are listed. */
function sidecar(): s.Schema {
  const fieldRef = s.atomic(s.object({ apiVersion: s.string(), fieldPath: s.string() }, { required: ['fieldPath'] }));
  const transfer = s.object({
    envName: s.string(),
    envNames: s.strings(),
    sourceContainerName: s.string(),
    sourceContainerNameFrom: s.object({ fieldRef }),
  });
  return s.open(
    s.object({
      podInjectPolicy: s.string(),
      shareVolumePolicy: s.object({ type: s.string() }),
      transferEnv: s.array(transfer),
      upgradeStrategy: s.object({ hotUpgradeEmptyImage: s.string(), upgradeType: s.string() }),
    }),
  );
}

export const sidecarSet = ({ has }: KruiseVersion): Crd =>
  alphaKind('SidecarSet', {
    description: 'Containers that are injected into the selected pods and updated apart from them.',
    scope: 'Cluster',
    columns: [...counts({ MATCHED: 'matchedPods', UPDATED: 'updatedPods', READY: 'readyPods' }), age()],
    spec: s.object({
      containers: s.array(sidecar()),
      imagePullSecrets: s.array(s.atomic(s.object({ name: s.string() }))),
      initContainers: s.array(sidecar()),
      injectionStrategy: s.object({
        paused: s.boolean(),
        revision: s.object({
          customVersion: s.string(),
          policy: has('partialInjection') ? s.oneOf(['Always', 'Partial'], { default: 'Always' }) : s.string(),
          revisionName: s.string(),
        }),
      }),
      namespace: s.string(),
      namespaceSelector: selector(),
      patchPodMetadata: s.array(s.object({ annotations: s.map(s.string()), patchPolicy: s.string() })),
      revisionHistoryLimit: s.int32(),
      selector: selector(),
      updateStrategy: s.object({ ...updateOrder(), selector: selector() }),
      volumes: s.open(),
    }),
    status: s.object(
      {
        collisionCount: s.int32(),
        latestRevision: s.string(),
        matchedPods: s.int32(),
        observedGeneration: s.int64(),
        readyPods: s.int32(),
        updatedPods: s.int32(),
        updatedReadyPods: s.int32(),
      },
      { required: ['matchedPods', 'readyPods', 'updatedPods'] },
    ),
  });

const namedProbes = (fields: Record<string, s.Schema> = {}): s.Schema =>
  s.array(
    s.object(
      { containerName: s.string(), name: s.string(), probe: probe(), ...fields },
      { required: ['containerName', 'name', 'probe'] },
    ),
  );

export function podProbeMarker(): Crd {
  const markerPolicy = s.array(s.object({ ...labelsAndAnnotations(), state: s.string() }, { required: ['state'] }));
  return alphaKind('PodProbeMarker', {
    description: 'Extra probes whose results become labels, annotations or conditions of the selected pods.',
    spec: s.object(
      { probes: namedProbes({ markerPolicy, podConditionType: s.string() }), selector: selector() },
      { required: ['probes', 'selector'] },
    ),
    status: s.object({ matchedPods: s.int64(), observedGeneration: s.int64() }, { required: ['observedGeneration'] }),
  });
}

export function nodePodProbe(): Crd {
  const pod = { name: s.string(), namespace: s.string(), uid: s.string() };
  const state = s.object(
    {
      lastProbeTime: s.dateTime(),
      lastTransitionTime: s.dateTime(),
      message: s.string(),
      name: s.string(),
      state: s.string(),
    },
    { required: ['name', 'state'] },
  );
  const probes = s.object(
    { ...pod, IP: s.string(), probes: namedProbes() },
    { required: ['IP', 'name', 'namespace', 'uid'] },
  );
  const states = s.object({ ...pod, probeStates: s.array(state) }, { required: ['name', 'namespace', 'uid'] });
  return alphaKind('NodePodProbe', {
    description: 'The extra probes that the daemon of one node runs, and their results.',
    scope: 'Cluster',
    spec: s.object({ podProbes: s.array(probes) }),
    status: s.object({ podProbeStatuses: s.array(states) }),
  });
}
