import { show } from '../../../../kube/errors';
import { entriesAt, listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import { append } from '../../../../kube/multimap';
import { qualifiedKind, type KubeObject } from '../../../../kube/object';
import { selects } from '../../../../kube/selector';
import { backendsOf } from '../../backends';
import type { BuiltInRule, Inventory } from '../../inventory';
import { labelsIn, workloadsOf } from '../../pods';
import { unresolved, type Reference } from '../../presence';
import type { Violation } from '../../rule';

/** Each kind that scales a workload, with the field that names it. */
const AUTOSCALERS = Object.entries({
  'HorizontalPodAutoscaler.autoscaling': 'scaleTargetRef',
  'ScaledObject.keda.sh': 'scaleTargetRef',
  'VerticalPodAutoscaler.autoscaling.k8s.io': 'targetRef',
});
/** Labels of what Kubernetes and the Prometheus operator make. */
const MADE_BY_OTHERS = /^(?:component=apiserver|k8s-app=(?:kubelet|kube-dns)|operated-\w+=true)$/;

export const missingTarget: BuiltInRule = {
  id: 'missing-target',
  severity: 'warning',
  reason: 'A route without its Service answers no request, and such an autoscaler or monitor does nothing, in silence.',
  mend: 'Correct the reference, unless something else creates its target.',
  *check(inventory) {
    if (inventory.surroundings.alone) return;
    const services = backendsOf(inventory).map(({ object, at, name, namespace }) => {
      return { kind: 'Service', name, namespace, from: object, path: [...at, 'name'] };
    });
    yield* unresolved(inventory, [...services, ...scaled(inventory)]);
    yield* idleMonitors(inventory, 'ServiceMonitor', 'Service', () =>
      inventory.all
        .ofKind('Service')
        .map(({ metadata }) => [metadata.namespace, labelsIn(entriesAt(metadata, 'labels'))]),
    );
    yield* idleMonitors(inventory, 'PodMonitor', 'pod', () =>
      workloadsOf(inventory).map(({ namespace, labels }) => [namespace, labels]),
    );
  },
};

function* scaled(inventory: Inventory): Iterable<Reference> {
  for (const [type, field] of AUTOSCALERS) {
    for (const from of inventory.ofKind(type)) {
      const [apiVersion = 'apps/v1', kind = 'Deployment', name] = ['apiVersion', 'kind', 'name'].map((key) =>
        textAt(from, 'spec', field, key),
      );
      if (name)
        yield {
          kind: qualifiedKind({ apiVersion, kind }),
          name,
          namespace: from.metadata.namespace,
          from,
          path: ['spec', field, 'name'],
        };
    }
  }
}

type Labelled = readonly [namespace: string | undefined, labels: Record<string, string>];

function* idleMonitors(
  inventory: Inventory,
  kind: string,
  target: string,
  candidates: () => Labelled[],
): Iterable<Violation> {
  const monitors = inventory.ofKind(`${kind}.monitoring.coreos.com`);
  const byNamespace = new Map<string, Labelled[1][]>();
  for (const [namespace = '', labels] of monitors.length > 0 ? candidates() : [])
    append(byNamespace, namespace, labels);
  const path = ['spec', 'selector'];
  for (const object of monitors) {
    const selector = valueAt(object, path);
    const wanted = entriesAt(selector, 'matchLabels');
    if (wanted.some(([key, value]) => MADE_BY_OTHERS.test(`${key}=${String(value)}`))) continue;
    const namespaces = namespacesOf(object) ?? [...byNamespace.keys()];
    if (namespaces.some((namespace) => byNamespace.get(namespace)?.some((labels) => selects(selector, labels))))
      continue;
    yield { object, path, message: `${show(selector ?? {})} matches no ${target} among the objects.` };
  }
}

/** Where a monitor looks; nothing for everywhere. What states no namespace may be in any. */
function namespacesOf(monitor: KubeObject): string[] | undefined {
  const { namespace } = monitor.metadata;
  if (!namespace || valueAt(monitor, ['spec', 'namespaceSelector', 'any']) === true) return undefined;
  const named = listAt(monitor, 'spec', 'namespaceSelector', 'matchNames').map(String);
  return ['', ...(named.length > 0 ? named : [namespace])];
}
