import type { BuiltInRule } from '../../inventory';
import { workloadsOf } from '../../pods';
import { unresolved } from '../../presence';

export const missingVolumeClaim: BuiltInRule = {
  id: 'missing-volume-claim',
  severity: 'warning',
  reason: 'A pod is not scheduled until its PersistentVolumeClaims exist.',
  mend: 'Add it, unless the cluster has it.',
  check: (inventory) =>
    unresolved(
      inventory,
      workloadsOf(inventory).flatMap(({ object, namespace, spec, path }) =>
        (spec.volumes ?? []).flatMap(({ persistentVolumeClaim: claim }, index) =>
          claim
            ? {
                kind: 'PersistentVolumeClaim',
                name: claim.claimName,
                namespace,
                from: object,
                path: [...path, 'volumes', index],
              }
            : [],
        ),
      ),
    ),
};
