/** The forms that the API server demands of text and numbers, which its OpenAPI does not state. */
import { show } from '../../../kube/errors';
import { DNS_LABEL, LABEL_NAME, SUBDOMAIN } from '../../../kube/name-patterns';
import type { FaultKind } from './fault';

export interface Format {
  readonly kind: FaultKind;
  /** Completes the sentence "must be ...". */
  readonly expected: string;
  readonly test: (value: unknown) => boolean;
}

/** The formats of a field's own value, or of a map's keys and values. */
export interface FieldFormat {
  readonly own?: Format;
  readonly keys?: Format;
  readonly values?: Format;
}

const KEY = `^(?:(?=[^/]{1,253}/)${SUBDOMAIN}/)?${LABEL_NAME}$`;

function matching(kind: FaultKind, expected: string, pattern: string, flags?: string): Format {
  const expression = new RegExp(pattern, flags);
  return { kind, expected, test: (value) => expression.test(String(value)) };
}

function between(minimum: number, maximum: number): Format {
  const expected = maximum === Infinity ? `at least ${minimum}` : `from ${minimum} to ${maximum}`;
  return { kind: 'value', expected, test: (value) => Number(value) >= minimum && Number(value) <= maximum };
}

function choice(...values: string[]): Format {
  return { kind: 'value', expected: values.map(show).join(' or '), test: (value) => values.includes(String(value)) };
}

export function dnsLabel(length: number = 63): Format {
  return matching(
    'name',
    `at most ${length} lower-case letters, digits and inner dashes`,
    `^(?=.{1,${length}}$)${DNS_LABEL}$`,
  );
}

export function subdomain(length: number = 253): Format {
  const expected = `at most ${length} lower-case letters, digits, inner dashes and dots`;
  return matching('name', expected, `^(?=.{1,${length}}$)${SUBDOMAIN}$`);
}

export const serviceName = matching(
  'name',
  'at most 63 lower-case letters, digits and inner dashes, with a letter first',
  `^(?=[a-z].{0,62}$)${DNS_LABEL}$`,
);
export const pathSegment = matching('name', 'text without "/" or "%"', String.raw`^(?!\.\.?$)[^/%]+$`);

const KEY_FORM = 'a key such as "example.org/team", with at most 63 characters after the slash';
const labelKey = matching('label', KEY_FORM, KEY);
const labelValue = matching(
  'label',
  'at most 63 letters, digits and inner dashes, dots or underscores',
  `^(?:${LABEL_NAME})?$`,
);
const dataKey = matching(
  'name',
  'letters, digits, dashes, dots and underscores',
  String.raw`^(?!\.$|\.\.)[-.\w]{1,253}$`,
);
const portName = matching(
  'name',
  'at most 15 lower-case letters, digits and single inner dashes, with a letter among them',
  `^(?=.{1,15}$)(?=.*[a-z])(?!.*--)${DNS_LABEL}$`,
);
const portNumber = between(1, 65535);
const portOrName = (number: Format): Format => ({
  kind: 'value',
  expected: `a number ${number.expected}, or a port's name of ${portName.expected}`,
  test: (value) => (typeof value === 'number' ? number : portName).test(value),
});
const webhookName = matching(
  'name',
  'a domain of at least three parts',
  String.raw`^${DNS_LABEL}(?:\.${DNS_LABEL}){2,}\.?$`,
);

const fieldPath = matching(
  'value',
  'a field of the pod such as metadata.name, spec.nodeName or status.podIP',
  String.raw`^(metadata\.(name|namespace|uid|(labels|annotations)(\['.+'\])?)|spec\.(host|nodeName|serviceAccountName)|status\.(host|pod)IPs?)$`,
);

/** Each format, and the fields that have it, as `Type.field` with the Go type's name. */
const FORMATS: readonly (readonly [FieldFormat, string])[] = [
  [
    { keys: labelKey, values: labelValue },
    'ObjectMeta.labels LabelSelector.matchLabels PodSpec.nodeSelector ServiceSpec.selector',
  ],
  [{ keys: matching('label', KEY_FORM, KEY, 'i') }, 'ObjectMeta.annotations'],
  [
    { own: labelKey },
    'LabelSelectorRequirement.key Toleration.key PodAffinityTerm.topologyKey NodeSelectorRequirement.key',
  ],
  [{ own: choice('In', 'NotIn', 'Exists', 'DoesNotExist') }, 'LabelSelectorRequirement.operator'],
  [{ own: dnsLabel() }, 'Container.name Volume.name ServicePort.name PodSpec.hostname PodSpec.subdomain'],
  [
    { own: subdomain() },
    'PodSpec.serviceAccountName PodSpec.priorityClassName ConfigMapKeySelector.name SecretKeySelector.name',
  ],
  [{ keys: dataKey }, 'ConfigMap.data ConfigMap.binaryData Secret.data Secret.stringData'],
  [{ own: dataKey }, 'ConfigMapKeySelector.key SecretKeySelector.key'],
  [{ own: portName }, 'ContainerPort.name'],
  [{ own: webhookName }, 'MutatingWebhook.name ValidatingWebhook.name'],
  [{ own: portNumber }, 'ContainerPort.containerPort ServicePort.port GRPCAction.port ServiceReference.port'],
  [{ own: between(0, 65535) }, 'ContainerPort.hostPort ServicePort.nodePort'],
  [{ own: portOrName(portNumber) }, 'HTTPGetAction.port TCPSocketAction.port'],
  [{ own: portOrName(between(0, 65535)) }, 'ServicePort.targetPort'],
  [{ own: between(1, 30) }, 'MutatingWebhook.timeoutSeconds ValidatingWebhook.timeoutSeconds'],
  [{ own: between(1, 100) }, 'PreferredSchedulingTerm.weight WeightedPodAffinityTerm.weight'],
  [{ own: between(0, 0o777) }, 'SecretVolumeSource.defaultMode ConfigMapVolumeSource.defaultMode KeyToPath.mode'],
  [{ own: between(1, Infinity) }, 'HorizontalPodAutoscalerSpec.maxReplicas TopologySpreadConstraint.maxSkew'],
  [{ own: choice('Cluster', 'Namespaced', '*') }, 'RuleWithOperations.scope'],
  [{ own: choice('integer', 'number', 'string', 'boolean', 'date') }, 'CustomResourceColumnDefinition.type'],
  [{ own: fieldPath }, 'ObjectFieldSelector.fieldPath'],
  [{ own: choice('Role', 'ClusterRole') }, 'RoleRef.kind'],
  [{ own: choice('rbac.authorization.k8s.io') }, 'RoleRef.apiGroup'],
  [{ own: choice('Namespaced', 'Cluster') }, 'CustomResourceDefinitionSpec.scope'],
  [
    { own: between(0, Infinity) },
    `DeploymentSpec.replicas StatefulSetSpec.replicas DeploymentSpec.revisionHistoryLimit JobSpec.backoffLimit
     Probe.initialDelaySeconds Probe.timeoutSeconds Probe.periodSeconds Probe.failureThreshold Probe.successThreshold
     SecurityContext.runAsUser SecurityContext.runAsGroup PodSecurityContext.runAsUser PodSecurityContext.fsGroup`,
  ],
];

export const FIELD_FORMATS: ReadonlyMap<string, FieldFormat> = new Map(
  FORMATS.flatMap(([format, fields]) => fields.split(/\s+/).map((field) => [field, format] as const)),
);
