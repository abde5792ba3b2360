/** Where the API server's validation and its own OpenAPI disagree. Only what it enforces is an error. */
import type { Schema } from '../../../kube/schema';
import type { Severity } from '../rule';
import { shared } from '../shared';
import type { Catalogue } from './catalogue';
import { constraintsOn, type KindedConstraint } from './constraints';
import { FIELD_FORMATS, type FieldFormat } from './formats';
import { typeNameOf } from './type-names';

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Types whose required fields are enforced. In others a missing one may be read as zero, and draws a warning. */
const ENFORCED_TYPES = words(`APIServiceSpec AppArmorProfile CSIVolumeSource ClusterRoleBinding ConfigMapKeySelector
  Container ContainerPort CronJobSpec CrossVersionObjectReference CustomResourceColumnDefinition CustomResourceDefinition
  CustomResourceDefinitionNames CustomResourceDefinitionSpec DaemonSetSpec DeploymentSpec DownwardAPIVolumeFile EnvVar
  GRPCAction HTTPGetAction HTTPIngressPath HTTPIngressRuleValue HorizontalPodAutoscalerSpec HostPathVolumeSource IPBlock
  IngressServiceBackend JobSpec KeyToPath LabelSelectorRequirement LimitRangeItem MetricSpec MetricTarget
  MutatingWebhook NFSVolumeSource NodeSelector NodeSelectorRequirement ObjectFieldSelector
  PersistentVolumeClaimVolumeSource PodAffinityTerm PodSpec PolicyRule ResourceFieldSelector ResourceMetricSource
  RoleBinding RoleRef RuntimeClass SeccompProfile SecretKeySelector ServiceAccountTokenProjection ServicePort
  ServiceReference StatefulSetSpec StorageClass Subject TCPSocketAction TopologySpreadConstraint ValidatingWebhook
  CustomResourceSubresourceScale Volume VolumeMount WebhookConversion WeightedPodAffinityTerm ApiextensionsV1ServiceReference
  AutoscalingV1CrossVersionObjectReference AutoscalingV1HorizontalPodAutoscalerSpec AzureDiskVolumeSource
  AzureFileVolumeSource AWSElasticBlockStoreVolumeSource CephFSVolumeSource CinderVolumeSource CSIPersistentVolumeSource
  ContainerResourceMetricSource EndpointAddress EndpointPort ExternalMetricSource FlexVolumeSource
  GCEPersistentDiskVolumeSource GlusterfsVolumeSource HPAScalingPolicy LocalVolumeSource MetricIdentifier
  ObjectMetricSource OwnerReference PersistentVolumeClaimTemplate PodOS PodReadinessGate PodsMetricSource
  PortworxVolumeSource QuobyteVolumeSource RBDVolumeSource ReplicaSetSpec ScaleIOVolumeSource VolumeDevice
  VsphereVirtualDiskVolumeSource`);

/** Marked as required, but with a default that people rely on. */
const DEFAULTED = words(`CSIDriver.spec HTTPHeader.value NetworkPolicySpec.podSelector
  PriorityClass.value RoleRef.apiGroup StatefulSetSpec.serviceName`);

/** Required, though not marked so, or though the other fields of their type are not enforced. */
const ALSO_REQUIRED =
  words(`ConfigMapEnvSource.name ConfigMapKeySelector.name ConfigMapVolumeSource.name Container.image
  CronJob.spec CustomResourceDefinitionVersion.schema DaemonSet.spec Deployment.spec Ingress.spec Job.spec
  JobTemplateSpec.spec Pod.spec PodTemplateSpec.spec SecretEnvSource.name SecretKeySelector.name
  SecretVolumeSource.secretName Service.spec StatefulSet.spec ConfigMapProjection.name SecretProjection.name
  ExecAction.command HorizontalPodAutoscaler.spec IngressServiceBackend.port PersistentVolumeClaim.spec
  PersistentVolumeClaimSpec.accessModes PreferredSchedulingTerm.weight
  RuleWithOperations.apiGroups RuleWithOperations.apiVersions RuleWithOperations.operations RuleWithOperations.resources
  CustomResourceDefinitionVersion.name HTTPHeader.name Sysctl.name HostAlias.ip PodDNSConfigOption.name
  EphemeralVolumeSource.volumeClaimTemplate PersistentVolume.spec ReplicaSet.spec ReplicaSetSpec.template VolumeNodeAffinity.required`);

/** Dropped before validation while their feature gate is off. */
const GATED = words(`ContainerResizePolicy ImageVolumeSource JobSpec.podReplacementPolicy Lifecycle.stopSignal
  PodSecurityContext.supplementalGroupsPolicy SecurityContext.procMount`);

/** What is demanded of an object's fields beyond their schemas. */
export interface Demands {
  readonly required: readonly (readonly [field: string, severity: Severity])[];
  readonly formats: ReadonlyMap<string, FieldFormat>;
  readonly gated: ReadonlySet<string>;
  readonly constraints: readonly KindedConstraint[];
}

/** For one of Kubernetes' own types. */
export const demandsOf = shared(({ title = '', properties = {}, required = [] }: Schema): Demands => {
  const type = typeNameOf(title);
  const fields = Object.keys(properties);
  const severity = ENFORCED_TYPES.has(type) ? 'error' : 'warning';
  return {
    required: fields.flatMap((field): Demands['required'] => {
      if (ALSO_REQUIRED.has(`${type}.${field}`)) return [[field, 'error']];
      return required.includes(field) && !DEFAULTED.has(`${type}.${field}`) ? [[field, severity]] : [];
    }),
    formats: new Map(
      fields.flatMap((field) => {
        const format = FIELD_FORMATS.get(`${type}.${field}`);
        return format ? [[field, format] as const] : [];
      }),
    ),
    constraints: constraintsOn(type),
    gated: new Set(fields.filter((field) => GATED.has(type) || GATED.has(`${type}.${field}`))),
  };
});

/** Before 1.34 the API server accepts a StatefulSet with any pod spec, and only its pods are refused. */
export function validatesPodSpec(kind: unknown, { minor }: Catalogue): boolean {
  return kind !== 'StatefulSet' || minor >= 34;
}
