import { show } from '../../../../kube/errors';
import { entriesAt, listAt, textAt } from '../../../../kube/fields';
import type { KubeObject } from '../../../../kube/object';
import type { BuiltInRule, Inventory } from '../../inventory';
import { labelsIn, portNamesOf, workloadsSelected } from '../../pods';
import type { Violation } from '../../rule';

export const unmatchedSelector: BuiltInRule = {
  id: 'unmatched-selector',
  severity: 'warning',
  reason: 'A Service that selects no pod answers no request, and such a disruption budget protects nothing.',
  mend: 'Use the labels of the pods, unless something else creates them.',
  *check(inventory) {
    for (const service of inventory.ofKind('Service')) yield* unmatched(inventory, service, ['spec', 'selector']);
    for (const budget of inventory.ofKind('PodDisruptionBudget.policy')) {
      yield* unmatched(inventory, budget, ['spec', 'selector', 'matchLabels']);
    }
  },
};

function* unmatched(inventory: Inventory, object: KubeObject, path: string[]): Iterable<Violation> {
  const entries = entriesAt(object, ...path);
  if (entries.length === 0 || inventory.surroundings.alone) return;
  if (entries.some(([key, value]) => OTHERS_PODS.test(`${key}=${String(value)}`))) return;
  // Controllers, and pods that elect a leader, add labels at run time.
  const matchLabels = labelsIn(entries.filter(([key]) => !RUNTIME_LABEL.test(key)));
  const workloads = workloadsSelected(inventory, object.metadata.namespace, { matchLabels });
  if (workloads.length === 0) {
    yield { object, path, message: `${show(labelsIn(entries))} matches no pod among the objects.` };
    return;
  }
  for (const [index, port] of listAt(object, 'spec', 'ports').entries()) {
    const name = textAt(port, 'targetPort');
    if (
      !name ||
      workloads.some(({ containers }) => containers.some(({ container }) => portNamesOf(container).includes(name)))
    )
      continue;
    const message = `no pod that it selects has a port named "${name}".`;
    yield {
      object,
      path: ['spec', 'ports', index, 'targetPort'],
      message,
      mend: "Use a container port's name or number.",
    };
  }
}

/** Labels of the control plane's pods, and of those that the Prometheus operator and Longhorn start. */
const OTHERS_PODS =
  /^(component=(etcd|kube-[a-z-]+)|k8s-app=kube-(dns|proxy)|(alertmanager|operator\.prometheus\.io\/name)=.*|longhorn\.io\/component=instance-manager)$/;
const RUNTIME_LABEL = /leader$|^(statefulset|apps|batch)\.kubernetes\.io\/|^(job-name|controller-revision-hash)$/;
