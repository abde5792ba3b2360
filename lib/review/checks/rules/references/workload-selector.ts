import { show } from '../../../../kube/errors';
import { valueAt } from '../../../../kube/json';
import { selects } from '../../../../kube/selector';
import type { BuiltInRule } from '../../inventory';
import { workloadsOf } from '../../pods';

const path = ['spec', 'selector'];

export const workloadSelector: BuiltInRule = {
  id: 'workload-selector',
  severity: 'error',
  reason: 'The API server refuses a workload that does not select its own pods.',
  mend: "Give the pod template the selector's labels: a selector cannot change once it is applied.",
  check: (inventory) =>
    workloadsOf(inventory)
      .filter(({ object, labels }) => object.apiVersion.startsWith('apps') && !selects(valueAt(object, path), labels))
      .map(({ object, labels }) => ({ object, path, message: `does not match the pods' labels, ${show(labels)}.` })),
};
