import { textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import { qualifiedKind } from '../../../../kube/object';
import type { BuiltInRule } from '../../inventory';

const path = ['spec', 'replicas'];
/** Each with its fields for the least and the most replicas. */
const AUTOSCALERS = [
  ['HorizontalPodAutoscaler.autoscaling', 'minReplicas', 'maxReplicas'],
  ['ScaledObject.keda.sh', 'minReplicaCount', 'maxReplicaCount'],
] as const;

export const replicasAndAutoscaler: BuiltInRule = {
  id: 'replicas-and-autoscaler',
  severity: 'warning',
  reason: 'Every apply sets the count back, and the autoscaler then changes it again.',
  mend: "Remove the field; from a component's workload, with JsonPatch.remove('/spec/replicas').",
  *check(inventory) {
    for (const [type, ...bounds] of AUTOSCALERS) {
      for (const scaler of inventory.ofKind(type)) {
        const field = (name: string): string | undefined => textAt(scaler, 'spec', 'scaleTargetRef', name);
        const kind = qualifiedKind({
          apiVersion: field('apiVersion') || 'apps/v1',
          kind: field('kind') || 'Deployment',
        });
        const object = inventory.find(kind, field('name') ?? '', scaler.metadata.namespace);
        const replicas = valueAt(object, path);
        if (!object || typeof replicas !== 'number') continue;
        if (bounds.every((bound) => valueAt(scaler, ['spec', bound]) === replicas)) continue;
        yield { object, path, message: `is also set by ${inventory.describe(scaler)}, and the two will fight.` };
      }
    }
  },
};
