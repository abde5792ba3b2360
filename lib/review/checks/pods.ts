import type { Container, PodSpec, PodTemplateSpec } from '../../kube/k8s';
import { append } from '../../kube/multimap';
import { groupOf, podTemplateOf, podTemplatePath, type KubeObject } from '../../kube/object';
import { isBuiltInGroup } from '../../kube/scope';
import { selects } from '../../kube/selector';
import type { Inventory } from './inventory';
import type { FieldPath, Severity } from './rule';
import { validatesPodSpec } from './schema/enforcement';
import { Walker } from './schema/walker';
import { shared } from './shared';

type Labels = Record<string, string>;

/** An object that makes pods, and what they will be like. */
export interface Workload {
  readonly object: KubeObject;
  readonly namespace?: string;
  readonly template: PodTemplateSpec;
  readonly labels: Labels;
  readonly spec: PodSpec;
  /** Of a fault in `spec`: a warning where the API server accepts the workload, and refuses only its pods. */
  readonly severity: Severity;
  /** Where `spec` is in the object. */
  readonly path: FieldPath;
  readonly containers: readonly { readonly container: Container; readonly path: FieldPath }[];
}

export const workloadsOf = shared(({ objects, validation }: Inventory): Workload[] =>
  objects.flatMap((object) => {
    const template = podTemplateOf(object);
    const spec = template?.spec;
    if (!spec) return [];
    if (!isBuiltInGroup(groupOf(object))) {
      // A custom kind's schema may say nothing of its template.
      const walker = new Walker(validation.catalogue, 'go');
      walker.value(template, validation.catalogue.type('core.v1.PodTemplateSpec'));
      if (!walker.wellTyped) return [];
    }
    const path = [...(podTemplatePath(object) ?? []), 'spec'];
    const containers = (['initContainers', 'containers'] as const).flatMap((list) =>
      (spec[list] ?? []).map((container, index) => ({ container, path: [...path, list, index] })),
    );
    const labels = template.metadata?.labels ?? {};
    const severity = validatesPodSpec(object.kind, validation.catalogue) ? 'error' : 'warning';
    return { object, severity, namespace: object.metadata.namespace, template, labels, spec, path, containers };
  }),
);

/** Workloads by namespace and label, where `*` is any namespace and a missing label any label. */
const byLabel = shared((inventory: Inventory) => {
  const index = new Map<string, Workload[]>();
  for (const workload of workloadsOf(inventory)) {
    for (const label of ['', ...Object.entries(workload.labels).map(([key, value]) => `${key}=${value}`)]) {
      append(index, `${workload.namespace ?? ''}/${label}`, workload);
      append(index, `*/${label}`, workload);
    }
  }
  return index;
});

/** The workloads whose pods a label selector picks in a namespace. */
export function workloadsSelected(
  inventory: Inventory,
  namespace: string | undefined,
  selector: { matchLabels?: Labels },
): Workload[] {
  const index = byLabel(inventory);
  const labels = ['', ...Object.entries(selector.matchLabels ?? {}).map(([key, value]) => `${key}=${value}`)];
  return (namespace ? [namespace, ''] : ['*'])
    .flatMap((scope) => labels.map((label) => index.get(`${scope}/${label}`) ?? []).reduce(shorter))
    .filter((workload) => selects(selector, workload.labels));
}

function shorter<T>(a: T[], b: T[]): T[] {
  return b.length < a.length ? b : a;
}

/** The labels in a map of unchecked JSON. */
export function labelsIn(entries: readonly [string, unknown][]): Labels {
  return Object.fromEntries(entries.map(([key, value]) => [key, typeof value === 'string' ? value : '']));
}

export function portNamesOf({ ports }: Container): string[] {
  return (ports ?? []).flatMap(({ name }) => name || []);
}
