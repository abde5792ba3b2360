import type { KubeObject } from '../../kube/object';

/** The minor version from which an API is no longer served, and what to use. */
export interface Removal {
  readonly minor: number;
  readonly successor: string;
}

const APPS = 'apps/v1';
const NETWORKING = 'networking.k8s.io/v1';
const FLOW_CONTROL = 'flowcontrol.apiserver.k8s.io/v1';
const POD_SECURITY = "Pod Security admission, through a namespace's labels";

/** By API version, or by API version and kind. Without a successor, it is `v1` of the same group. */
const REMOVED = new Map<string, readonly [minor: number, successor?: string]>([
  ['admissionregistration.k8s.io/v1beta1/MutatingWebhookConfiguration', [22]],
  ['admissionregistration.k8s.io/v1beta1/ValidatingAdmissionPolicy', [34]],
  ['admissionregistration.k8s.io/v1beta1/ValidatingAdmissionPolicyBinding', [34]],
  ['admissionregistration.k8s.io/v1beta1/ValidatingWebhookConfiguration', [22]],
  ['apiextensions.k8s.io/v1beta1', [22]],
  ['apiregistration.k8s.io/v1beta1', [22]],
  ['apps/v1beta1', [16]],
  ['apps/v1beta2', [16]],
  ['authentication.k8s.io/v1beta1/TokenReview', [22]],
  ['authorization.k8s.io/v1beta1', [22]],
  ['autoscaling/v2beta1', [25, 'autoscaling/v2']],
  ['autoscaling/v2beta2', [26, 'autoscaling/v2']],
  ['batch/v1beta1', [25]],
  ['certificates.k8s.io/v1beta1/CertificateSigningRequest', [22]],
  ['coordination.k8s.io/v1beta1/Lease', [22]],
  ['discovery.k8s.io/v1beta1', [25]],
  ['events.k8s.io/v1beta1', [25]],
  ['extensions/v1beta1/DaemonSet', [16, APPS]],
  ['extensions/v1beta1/Deployment', [16, APPS]],
  ['extensions/v1beta1/Ingress', [22, NETWORKING]],
  ['extensions/v1beta1/NetworkPolicy', [16, NETWORKING]],
  ['extensions/v1beta1/PodSecurityPolicy', [16, POD_SECURITY]],
  ['extensions/v1beta1/ReplicaSet', [16, APPS]],
  ['flowcontrol.apiserver.k8s.io/v1beta1', [26, FLOW_CONTROL]],
  ['flowcontrol.apiserver.k8s.io/v1beta2', [29, FLOW_CONTROL]],
  ['flowcontrol.apiserver.k8s.io/v1beta3', [32, FLOW_CONTROL]],
  ['networking.k8s.io/v1beta1/Ingress', [22]],
  ['networking.k8s.io/v1beta1/IngressClass', [22]],
  ['node.k8s.io/v1beta1', [25]],
  ['policy/v1beta1/PodDisruptionBudget', [25]],
  ['policy/v1beta1/PodSecurityPolicy', [25, POD_SECURITY]],
  ['rbac.authorization.k8s.io/v1beta1', [22]],
  ['scheduling.k8s.io/v1beta1', [22]],
  ['storage.k8s.io/v1beta1/CSIDriver', [22]],
  ['storage.k8s.io/v1beta1/CSINode', [22]],
  ['storage.k8s.io/v1beta1/CSIStorageCapacity', [27]],
  ['storage.k8s.io/v1beta1/StorageClass', [22]],
  ['storage.k8s.io/v1beta1/VolumeAttachment', [22]],
]);

export function removalOf({ apiVersion, kind }: KubeObject): Removal | undefined {
  if (!apiVersion.includes('beta')) return undefined;
  const [minor, successor] = REMOVED.get(apiVersion) ?? REMOVED.get(`${apiVersion}/${kind}`) ?? [];
  return minor === undefined ? undefined : { minor, successor: successor ?? apiVersion.replace(/beta\d$/, '') };
}
