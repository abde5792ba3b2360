/** What several of Kruise's CRDs have in common. */
import { column, kindNames, schema as s, type Crd, type CrdVersion } from '../../../kit';
import type { CustomResourceColumnDefinition as Column } from '../../../kube/k8s';

export const APPS = 'apps.kruise.io';
export const POLICY = 'policy.kruise.io';

interface Version {
  spec: s.Schema;
  status: s.Schema;
  columns?: Column[];
  /** `kubectl scale` and autoscalers can set its replicas. */
  scalable?: boolean;
}

interface Kind extends Version {
  description: string;
  shortNames?: string[];
  group?: string;
  scope?: Crd['scope'];
}

export function version(name: string, { spec, status, columns, scalable }: Version): CrdVersion {
  const scale = {
    labelSelectorPath: '.status.labelSelector',
    specReplicasPath: '.spec.replicas',
    statusReplicasPath: '.status.replicas',
  };
  return {
    name,
    additionalPrinterColumns: columns,
    subresources: { scale: scalable ? scale : undefined, status: {} },
    schema: s.resource({ spec, status }),
  };
}

/** A kind whose only version is `v1alpha1`. */
export function alphaKind(name: string, kind: Kind): Crd {
  const { description, shortNames, group = APPS, scope = 'Namespaced' } = kind;
  const names = kindNames(name, `${name.toLowerCase()}s`, shortNames);
  return { group, names, scope, description, versions: [version('v1alpha1', kind)] };
}

/** A column that only `-o wide` prints. */
export const wide = (name: string, jsonPath: string): Column => ({ ...column(name, jsonPath), priority: 1 });

/** Columns of numbers, each with the status field that it shows. */
export const counts = (fields: Record<string, string>): Column[] =>
  Object.entries(fields).map(([name, field]) => column(name, `.status.${field}`, 'integer'));

export const age = (name: string = 'AGE'): Column => column(name, '.metadata.creationTimestamp', 'date');

export const selector = (): s.Schema => s.labelSelector(s.array);

export const labelsAndAnnotations = (): Record<string, s.Schema> => ({
  annotations: s.map(s.string()),
  labels: s.map(s.string()),
});

export const conditionFields = (): Record<string, s.Schema> => ({
  lastTransitionTime: s.dateTime(),
  message: s.string(),
  reason: s.string(),
  status: s.string(),
  type: s.string(),
});

export const conditions = (fields: Record<string, s.Schema> = conditionFields()): s.Schema =>
  s.array(s.object(fields, { required: ['status', 'type'] }));

export const targetRef = (): s.Schema =>
  s.object(
    { apiVersion: s.string(), kind: s.string(), name: s.string() },
    { required: ['apiVersion', 'kind', 'name'] },
  );

export const weighted = (preference: s.Schema): s.Schema =>
  s.array(s.object({ preference, weight: s.int32() }, { required: ['preference', 'weight'] }));

export const completionPolicy = (): s.Schema =>
  s.object({ activeDeadlineSeconds: s.int64(), ttlSecondsAfterFinished: s.int32(), type: s.string() });

export const jobProgress = (): Record<string, s.Schema> => ({
  active: s.int32(),
  completionTime: s.dateTime(),
  desired: s.int32(),
  startTime: s.dateTime(),
  succeeded: s.int32(),
});

export const priorityStrategy = (): s.Schema =>
  s.object({
    orderPriority: s.array(s.object({ orderedKey: s.string() }, { required: ['orderedKey'] })),
    weightPriority: s.array(
      s.object({ matchSelector: selector(), weight: s.int32() }, { required: ['matchSelector', 'weight'] }),
    ),
  });

/** How CloneSets and SidecarSets choose the pods to update next. */
export const updateOrder = (): Record<string, s.Schema> => ({
  maxUnavailable: s.intOrString(),
  partition: s.intOrString(),
  paused: s.boolean(),
  priorityStrategy: priorityStrategy(),
  scatterStrategy: s.array(s.object({ key: s.string(), value: s.string() }, { required: ['key', 'value'] })),
  type: s.string(),
});
