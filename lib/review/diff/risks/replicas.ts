import { valueAt } from '../../../kube/json';
import { podTemplatePath } from '../../../kube/object';
import type { Finding, Risk } from './risk';

/** Applying a workload without `replicas` removes the field, and the server fills in 1. */
export const droppedReplicas: Risk = {
  id: 'replicas-dropped',
  title: 'Workloads that scale to one pod',
  advice: [
    'An autoscaler scales it back only afterwards. Before you deliver this, let another field manager share the field:',
    'apply a manifest with only the name and spec.replicas, using kubectl apply --server-side --field-manager=autoscaler.',
    'Helm and client-side apply reset the field even so. There, deliver this at a quiet time.',
  ],
  find: ({ changed }) =>
    changed.flatMap(({ before, after }): Finding[] => {
      const [old, current] = [before, after].map((object) => valueAt(object.spec, ['replicas']) ?? undefined);
      if (typeof old !== 'number' || old === 1 || current !== undefined) return [];
      const fallback = podTemplatePath(after) ? '1' : `the default of a ${after.kind}, which is usually 1`;
      return [[after, `spec.replicas is dropped, so it goes from ${old} to ${fallback}`]];
    }),
};
