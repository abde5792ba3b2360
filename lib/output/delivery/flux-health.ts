/** When Flux takes a Kustomization for ready. apply.sh and workload-health.lua state the same rule. */
import { unlessEmpty, type JsonMap } from '../../kube/json';
import { typeOf, type KubeObject } from '../../kube/object';
import { CRD } from '../../kube/well-known';
import { hasHealth } from '../../synth/delivery/readiness';

const count = (field: string): string => `status.?${field}.orValue(0)`;

const REPLICAS = {
  wanted: 'spec.replicas',
  present: count('replicas'),
  updated: count('updatedReplicas'),
  available: count('availableReplicas'),
};

/** The CEL expressions of each kind's numbers of pods. `held` are those that a rollout leaves as they are. */
const COUNTS: Record<string, typeof REPLICAS & { held?: string }> = {
  DaemonSet: {
    wanted: count('desiredNumberScheduled'),
    present: count('desiredNumberScheduled'),
    updated: count('updatedNumberScheduled'),
    available: count('numberAvailable'),
  },
  Deployment: REPLICAS,
  StatefulSet: { ...REPLICAS, held: 'spec.?updateStrategy.?rollingUpdate.?partition.orValue(0)' },
};

/**
 * A workload may lack one pod, as it does while a node is down. More updated and available pods than there are pods
 * means that one is both, which no broken rollout achieves. Under OnDelete a later release may replace the pods.
 */
function readyExpression({ wanted, present, updated, available, held }: (typeof COUNTS)[string]): string {
  const ways = [
    "spec.?updateStrategy.?type.orValue('') == 'OnDelete'",
    `${updated}${held ? ` + ${held}` : ''} >= ${wanted} && ${available} >= ${wanted} && ${present} <= ${wanted}`,
    `${updated} + 1 >= ${wanted} && ${available} + 1 >= ${wanted} && ${updated} + ${available} > ${present}`,
  ];
  return `${count('observedGeneration')} == metadata.generation && (\n  ${ways.join(' ||\n  ')}\n)\n`;
}

/** The fields with which a Kustomization waits for some objects: by name if `listed`, or else as all that it applies. */
export function health(objects: readonly KubeObject[], listed: boolean): JsonMap {
  const types = new Set(objects.map(typeOf));
  const expressions = Object.entries(COUNTS)
    .filter(([kind]) => types.has(`apps/${kind}`))
    .map(([kind, counts]) => ({ apiVersion: 'apps/v1', kind, current: readyExpression(counts) }));
  return {
    ...(listed ? { healthChecks: unlessEmpty(healthChecks(objects)) } : { wait: true }),
    healthCheckExprs: unlessEmpty(expressions),
  };
}

function healthChecks(objects: readonly KubeObject[]): JsonMap[] {
  return objects
    .filter((json) => hasHealth(json) || typeOf(json) === CRD)
    .map(({ apiVersion, kind, metadata: { name, namespace } }) => ({ apiVersion, kind, name, namespace }));
}
