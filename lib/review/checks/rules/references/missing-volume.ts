import { nearest } from '../../../../kube/errors';
import { listAt, textAt } from '../../../../kube/fields';
import type { BuiltInRule } from '../../inventory';
import { workloadsOf } from '../../pods';

export const missingVolume: BuiltInRule = {
  id: 'missing-volume',
  severity: 'error',
  reason: 'The API server refuses a pod that mounts a volume which it does not have.',
  mend: 'Add the volume, or remove the mount.',
  *check(inventory) {
    for (const { object, spec, containers, severity } of workloadsOf(inventory)) {
      const volumes = new Set([
        ...(spec.volumes ?? []).map(({ name }) => name),
        ...listAt(object, 'spec', 'volumeClaimTemplates').map((claim) => textAt(claim, 'metadata', 'name') ?? ''),
      ]);
      for (const { container, path } of containers) {
        for (const list of ['volumeMounts', 'volumeDevices'] as const) {
          for (const [index, { name }] of (container[list] ?? []).entries()) {
            if (!name || volumes.has(name)) continue;
            const guess = nearest(name, volumes);
            const message = `the pod has no volume "${name}".`;
            yield {
              object,
              severity,
              path: [...path, list, index, 'name'],
              message,
              mend: guess && `Did you mean "${guess}"?`,
            };
          }
        }
      }
    }
  },
};
