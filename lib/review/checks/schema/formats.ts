/** The forms that the API server demands of text and numbers, which its OpenAPI does not state. */
import { isAddress, isCidr } from '../../../kube/address';
import { show } from '../../../kube/errors';
import { DNS_LABEL, LABEL_NAME, SUBDOMAIN } from '../../../kube/name-patterns';
import type { FaultKind } from './fault';

export interface Format {
  readonly kind: FaultKind;
  /** Completes the sentence "must be ...". */
  readonly expected: string;
  readonly test: (value: unknown) => boolean;
}

/** The formats of a field's own value or of each item of a list, or of a map's keys and values. */
export interface FieldFormat {
  readonly own?: Format;
  readonly keys?: Format;
  readonly values?: Format;
}

const KEY = `^(?:(?=[^/]{1,253}/)${SUBDOMAIN}/)?${LABEL_NAME}$`;

export function matching(kind: FaultKind, expected: string, pattern: string, flags?: string): Format {
  const expression = new RegExp(pattern, flags);
  return { kind, expected, test: (value) => expression.test(String(value)) };
}

export function between(minimum: number, maximum: number): Format {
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
export const labelKey = matching('label', KEY_FORM, KEY);
export const labelValue = matching(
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

/** The server lets an IPv4 address have leading zeros. */
const withoutZeros = (value: unknown): string => String(value).replace(/(?<=^|[./])0+(?=\d+(?:[./]|$))/g, '');
const address: Format = { kind: 'value', expected: 'an IP address', test: (value) => isAddress(withoutZeros(value)) };
const range: Format = {
  kind: 'value',
  expected: 'a range such as "192.0.2.0/24"',
  test: (value) => isCidr(withoutZeros(value).trim()),
};
const clusterIp: Format = {
  ...address,
  expected: 'an IP address or "None"',
  test: (value) => value === 'None' || address.test(value),
};
const host = matching(
  'value',
  'a lower-case host name, without a scheme, port or path',
  String.raw`^(?=.{1,253}$)(?:\*\.)?${SUBDOMAIN}$`,
);
const externalName = matching(
  'value',
  'a lower-case host name, without a scheme, port or path',
  String.raw`^${SUBDOMAIN}\.?$`,
);
const innerPath = matching('value', 'a relative path without ".."', String.raw`^(?!/)(?!(?:.*/)?\.\.(?:/|$))`);
const filePath = matching('value', 'a relative path without ".."', String.raw`^(?!/|\.\.)(?!.*/\.\.(?:/|$))`);
const hostPath = matching('value', 'a path without ".."', String.raw`^(?!(?:.*/)?\.\.(?:/|$))`);
const absolutePath = matching('value', 'a path that starts with "/"', '^/');
const sysctl = matching(
  'name',
  'a name such as "net.core.somaxconn"',
  String.raw`^(?=.{1,253}$)[a-z0-9](?:[-_a-z0-9]*[a-z0-9])?(?:[./][a-z0-9](?:[-_a-z0-9]*[a-z0-9])?)*$`,
);
const containerResource = matching(
  'value',
  'the limit or request of cpu, memory or ephemeral-storage, such as "limits.cpu"',
  String.raw`^(?:limits|requests)\.(?:cpu|memory|ephemeral-storage|hugepages-.*)$`,
);

function countOrPercent(most: number): Format {
  return {
    kind: 'value',
    expected: `a number from 0 up without quotes, or a percentage${most === Infinity ? '' : ` up to ${most}%`}`,
    test: (value) => (typeof value === 'number' ? value >= 0 : Number(/^(\d+)%$/.exec(String(value))?.[1]) <= most),
  };
}

/** Each format, and the fields that have it, as `Type.field` with the name that `cdk8s-groundwork/k8s` gives the type. */
const FORMATS: readonly (readonly [FieldFormat, string])[] = [
  [
    { keys: labelKey, values: labelValue },
    'ObjectMeta.labels LabelSelector.matchLabels PodSpec.nodeSelector ServiceSpec.selector',
  ],
  [{ keys: matching('label', KEY_FORM, KEY, 'i') }, 'ObjectMeta.annotations'],
  [
    { own: labelKey },
    `LabelSelectorRequirement.key Toleration.key PodAffinityTerm.topologyKey NodeSelectorRequirement.key
     PodReadinessGate.conditionType ServicePort.appProtocol ServiceSpec.loadBalancerClass Taint.key`,
  ],
  [{ own: choice('In', 'NotIn', 'Exists', 'DoesNotExist') }, 'LabelSelectorRequirement.operator'],
  [
    { own: dnsLabel() },
    `Container.name Volume.name ServicePort.name PodSpec.hostname PodSpec.subdomain
 EndpointPort.name PodAffinityTerm.namespaces PodResourceClaim.name RuntimeClass.handler`,
  ],
  [
    { own: subdomain() },
    `PodSpec.serviceAccountName PodSpec.priorityClassName ConfigMapKeySelector.name SecretKeySelector.name
     PodSpec.nodeName PodSpec.runtimeClassName HostAlias.hostnames IngressSpec.ingressClassName IngressTLS.secretName
     PersistentVolumeClaimSpec.storageClassName PersistentVolumeSpec.storageClassName CustomResourceDefinitionSpec.group`,
  ],
  [{ keys: dataKey }, 'ConfigMap.data ConfigMap.binaryData Secret.data Secret.stringData'],
  [{ own: dataKey }, 'ConfigMapKeySelector.key SecretKeySelector.key'],
  [
    { own: matching('name', 'a lower-case name of letters, digits, inner dashes and dots', `^${SUBDOMAIN}-?$`) },
    'ConfigMapEnvSource.name SecretEnvSource.name',
  ],
  [{ own: portName }, 'ContainerPort.name ServiceBackendPort.name'],
  [{ own: matching('name', 'letters, digits and dashes', '^[-A-Za-z0-9]+$') }, 'HTTPHeader.name'],
  [{ own: choice('v1') }, 'ObjectFieldSelector.apiVersion'],
  [{ own: matching('value', 'a name or "*"', '.') }, 'RuleWithOperations.apiVersions RuleWithOperations.resources'],
  [{ own: sysctl }, 'Sysctl.name'],
  [{ own: address }, 'HostAlias.ip PodDNSConfig.nameservers ServiceSpec.externalIPs EndpointAddress.ip'],
  [{ own: clusterIp }, 'ServiceSpec.clusterIP'],
  [{ own: range }, 'IPBlock.cidr IPBlock.except ServiceSpec.loadBalancerSourceRanges'],
  [{ own: host }, 'IngressRule.host IngressTLS.hosts'],
  [{ own: externalName }, 'ServiceSpec.externalName'],
  [{ own: dnsLabel() }, 'IngressServiceBackend.name'],
  [{ own: innerPath }, 'VolumeMount.subPath VolumeMount.subPathExpr SeccompProfile.localhostProfile'],
  [{ own: filePath }, 'KeyToPath.path DownwardAPIVolumeFile.path ServiceAccountTokenProjection.path'],
  [{ own: hostPath }, 'HostPathVolumeSource.path LocalVolumeSource.path'],
  [{ own: absolutePath }, 'NFSVolumeSource.path ServiceReference.path ApiextensionsV1ServiceReference.path'],
  [{ own: containerResource }, 'ResourceFieldSelector.resource'],
  [{ own: countOrPercent(Infinity) }, 'RollingUpdateDeployment.maxSurge'],
  [
    { own: countOrPercent(100) },
    `RollingUpdateDeployment.maxUnavailable RollingUpdateDaemonSet.maxSurge RollingUpdateDaemonSet.maxUnavailable
     PodDisruptionBudgetSpec.minAvailable PodDisruptionBudgetSpec.maxUnavailable`,
  ],
  [
    { own: choice('ReadWriteOnce', 'ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOncePod') },
    'PersistentVolumeClaimSpec.accessModes PersistentVolumeSpec.accessModes',
  ],
  [{ own: choice('Ingress', 'Egress') }, 'NetworkPolicySpec.policyTypes'],
  [{ own: choice('IPv4', 'IPv6') }, 'ServiceSpec.ipFamilies'],
  [{ own: choice('linux', 'windows') }, 'PodOS.name'],
  [{ own: choice('ServiceAccount', 'User', 'Group') }, 'Subject.kind'],
  [
    { own: choice('Delete', 'Retain') },
    'StorageClass.reclaimPolicy StatefulSetPersistentVolumeClaimRetentionPolicy.whenDeleted StatefulSetPersistentVolumeClaimRetentionPolicy.whenScaled',
  ],
  [{ own: choice('Resource', 'ContainerResource', 'Pods', 'Object', 'External') }, 'MetricSpec.type'],
  [{ own: choice('Utilization', 'Value', 'AverageValue') }, 'MetricTarget.type'],
  [{ own: choice('Pods', 'Percent') }, 'HPAScalingPolicy.type'],
  [{ own: choice('Max', 'Min', 'Disabled') }, 'HPAScalingRules.selectPolicy'],
  [{ own: choice('None', 'Webhook') }, 'CustomResourceConversion.strategy'],
  [{ own: choice('CREATE', 'UPDATE', 'DELETE', 'CONNECT', '*') }, 'RuleWithOperations.operations'],
  [
    { own: matching('value', 'a JSON path that starts with "."', String.raw`^\.`) },
    `CustomResourceColumnDefinition.jsonPath CustomResourceSubresourceScale.specReplicasPath
 CustomResourceSubresourceScale.statusReplicasPath`,
  ],
  [{ own: between(0, 3600) }, 'HPAScalingRules.stabilizationWindowSeconds'],
  [{ own: between(1, 1800) }, 'HPAScalingPolicy.periodSeconds'],
  [{ own: between(1, 86400) }, 'ClientIPConfig.timeoutSeconds'],
  [{ own: between(600, 2 ** 32) }, 'ServiceAccountTokenProjection.expirationSeconds'],
  [{ own: between(1, 2 ** 31 - 1) }, 'PodSpec.activeDeadlineSeconds'],
  [
    { own: between(0, 2 ** 31 - 1) },
    `SecurityContext.runAsUser SecurityContext.runAsGroup PodSecurityContext.runAsUser PodSecurityContext.runAsGroup
     PodSecurityContext.fsGroup PodSecurityContext.supplementalGroups`,
  ],
  [{ own: webhookName }, 'MutatingWebhook.name ValidatingWebhook.name'],
  [
    { own: portNumber },
    `ContainerPort.containerPort ServicePort.port GRPCAction.port ServiceReference.port
 ApiextensionsV1ServiceReference.port ApiregistrationV1ServiceReference.port EndpointPort.port NetworkPolicyPort.endPort`,
  ],
  [{ own: between(0, 65535) }, 'ContainerPort.hostPort ServicePort.nodePort ServiceBackendPort.number'],
  [{ own: portOrName(portNumber) }, 'HTTPGetAction.port TCPSocketAction.port NetworkPolicyPort.port'],
  [{ own: portOrName(between(0, 65535)) }, 'ServicePort.targetPort'],
  [{ own: between(1, 30) }, 'MutatingWebhook.timeoutSeconds ValidatingWebhook.timeoutSeconds'],
  [{ own: between(1, 100) }, 'PreferredSchedulingTerm.weight WeightedPodAffinityTerm.weight'],
  [
    { own: between(0, 0o777) },
    `SecretVolumeSource.defaultMode ConfigMapVolumeSource.defaultMode KeyToPath.mode
 ProjectedVolumeSource.defaultMode DownwardAPIVolumeSource.defaultMode DownwardAPIVolumeFile.mode`,
  ],
  [
    { own: between(1, Infinity) },
    `HorizontalPodAutoscalerSpec.maxReplicas AutoscalingV1HorizontalPodAutoscalerSpec.maxReplicas HPAScalingPolicy.value
     MetricTarget.averageUtilization TopologySpreadConstraint.maxSkew TopologySpreadConstraint.minDomains
     Probe.terminationGracePeriodSeconds`,
  ],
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
     DeploymentSpec.minReadySeconds DaemonSetSpec.minReadySeconds DaemonSetSpec.revisionHistoryLimit ReplicaSetSpec.replicas
     StatefulSetSpec.minReadySeconds RollingUpdateStatefulSetStrategy.partition JobSpec.parallelism JobSpec.completions
     JobSpec.activeDeadlineSeconds JobSpec.ttlSecondsAfterFinished CronJobSpec.startingDeadlineSeconds
     CronJobSpec.successfulJobsHistoryLimit CronJobSpec.failedJobsHistoryLimit HorizontalPodAutoscalerSpec.minReplicas`,
  ],
];

export const FIELD_FORMATS: ReadonlyMap<string, FieldFormat> = new Map(
  FORMATS.flatMap(([format, fields]) => fields.split(/\s+/).map((field) => [field, format] as const)),
);
