import { schema as s } from '../../../../kit';
import {
  affinity,
  container,
  each,
  resourceRequirements,
  texts,
  toleration,
  topologySpreadConstraint,
  volume,
  volumeMount,
} from '../../../../kit/schemas';
import type { ValidationRule } from '../../../../kube/k8s';
import { immutable, rule } from './rules';

// prettier-ignore
const DEFAULT_ADMISSION = [
  'CertificateApproval', 'CertificateSigning', 'CertificateSubjectRestriction', 'DefaultIngressClass',
  'DefaultStorageClass', 'DefaultTolerationSeconds', 'LimitRanger', 'MutatingAdmissionWebhook', 'NamespaceLifecycle',
  'PersistentVolumeClaimResize', 'Priority', 'ResourceQuota', 'RuntimeClass', 'ServiceAccount',
  'StorageObjectInUseProtection', 'TaintNodesByCondition', 'ValidatingAdmissionWebhook',
];
// prettier-ignore
const OTHER_ADMISSION = [
  'AlwaysAdmit', 'AlwaysDeny', 'AlwaysPullImages', 'DenyEscalatingExec', 'DenyExecOnPrivileged',
  'DenyServiceExternalIPs', 'EventRateLimit', 'ExtendedResourceToleration', 'ImagePolicyWebhook',
  'LimitPodHardAntiAffinityTopology', 'NamespaceAutoProvision', 'NamespaceExists', 'NodeRestriction',
  'OwnerReferencesPermissionEnforcement', 'PersistentVolumeLabel', 'PodNodeSelector', 'PodSecurity',
  'PodSecurityPolicy', 'PodTolerationRestriction', 'SecurityContextDeny',
];
const PROGRAMS = ['apiServer', 'controllerManager', 'scheduler'] as const;

const metadata = (): s.Schema => s.object(each(s.map(s.string()), 'annotations', 'labels'));

/** A text field for each default. */
function defaulted(defaults: Record<string, string>): Record<string, s.Schema> {
  return Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, s.string({ default: value })]));
}

function addons(): s.Schema {
  const pin = (name: string): Record<string, string> => ({
    image: `registry.k8s.io/kas-network-proxy/proxy-${name}`,
    version: 'v0.28.6',
  });
  const tolerations = s.array(toleration(), { default: [{ key: 'CriticalAddonsOnly', operator: 'Exists' }] });
  const agent = s.object(
    { ...defaulted(pin('agent')), extraArgs: s.strings(), tolerations },
    { default: pin('agent') },
  );
  const server = s.object(
    { ...defaulted(pin('server')), extraArgs: s.strings(), port: s.int32(), resources: resourceRequirements() },
    { default: { ...pin('server'), port: 8132 }, required: ['port'] },
  );
  return s.object({
    ...each(s.object(texts('imageRepository', 'imageTag')), 'coreDNS', 'kubeProxy'),
    konnectivity: s.object({ agent, server }),
  });
}

function deployment(): s.Schema {
  const images = {
    apiServerImage: 'kube-apiserver',
    controllerManagerImage: 'kube-controller-manager',
    registry: 'registry.k8s.io',
    schedulerImage: 'kube-scheduler',
  };
  return s.object({
    ...each(s.array(container()), 'additionalContainers', 'additionalInitContainers'),
    ...each(metadata(), 'additionalMetadata', 'podAdditionalMetadata'),
    additionalVolumeMounts: s.object(each(s.array(volumeMount()), ...PROGRAMS)),
    additionalVolumes: s.array(volume()),
    affinity: affinity(),
    extraArgs: s.object(each(s.strings(), ...PROGRAMS, 'kine')),
    nodeSelector: s.map(s.string()),
    registrySettings: s.object({ ...defaulted(images), tagSuffix: s.string() }, { default: images }),
    replicas: s.int32({ default: 2 }),
    resources: s.object(each(resourceRequirements(), ...PROGRAMS, 'kine')),
    runtimeClassName: s.string(),
    serviceAccountName: s.string({ default: 'default' }),
    strategy: s.object(
      { rollingUpdate: s.object(each(s.intOrString(), 'maxSurge', 'maxUnavailable')), type: s.string() },
      { default: { rollingUpdate: { maxSurge: '100%', maxUnavailable: 0 }, type: 'RollingUpdate' } },
    ),
    tolerations: s.array(toleration()),
    topologySpreadConstraints: s.array(topologySpreadConstraint()),
  });
}

function kubernetes(): s.Schema {
  const addresses = ['Hostname', 'InternalIP', 'ExternalIP'];
  const kubelet = s.object({
    cgroupfs: s.oneOf(['systemd', 'cgroupfs']),
    preferredAddressTypes: s.array(s.oneOf([...addresses, 'InternalDNS', 'ExternalDNS']), {
      default: addresses,
      minItems: 1,
    }),
  });
  const admissionControllers = s.array(s.oneOf([...DEFAULT_ADMISSION, ...OTHER_ADMISSION].sort()), {
    default: DEFAULT_ADMISSION,
  });
  return s.object({ admissionControllers, kubelet, version: s.string() }, { required: ['kubelet', 'version'] });
}

const networkProfile = (): s.Schema =>
  s.object({
    ...each(s.strings(), 'certSANs', 'dnsServiceIPs', 'loadBalancerSourceRanges'),
    ...defaulted({ podCidr: '10.244.0.0/16', serviceCidr: '10.96.0.0/16' }),
    address: s.string(),
    allowAddressAsExternalIP: s.boolean(),
    clusterDomain: s.string({
      default: 'cluster.local',
      pattern: String.raw`.*\..*`,
      ...immutable('changing the cluster domain is not supported'),
    }),
    loadBalancerClass: s.string({ minLength: 1, ...immutable('LoadBalancerClass is immutable') }),
    port: s.int32({ default: 6443 }),
  });

function validations(): ValidationRule[] {
  const type = 'controlPlane.service.serviceType';
  const isBalanced = `self.${type} == 'LoadBalancer'`;
  const [ranges, balancer] = ['self.networkProfile.loadBalancerSourceRanges', 'networkProfile.loadBalancerClass'];
  const onlyBalanced = 'supported only with LoadBalancer service type';
  return [
    ...['dataStore', 'dataStoreSchema'].map((field) =>
      rule(`unsetting the ${field} is not supported`, `!has(oldSelf.${field}) || has(self.${field})`),
    ),
    rule(
      `LoadBalancer source ranges are ${onlyBalanced}`,
      `!has(${ranges}) || (size(${ranges}) == 0 || ${isBalanced})`,
    ),
    rule(`LoadBalancerClass is ${onlyBalanced}`, `!has(self.${balancer}) || ${isBalanced}`),
    rule(
      'LoadBalancerClass cannot be set or unset at runtime',
      `self.${type} != 'LoadBalancer' || (oldSelf.${type} != 'LoadBalancer' && ${isBalanced}) || has(self.${balancer}) == has(oldSelf.${balancer})`,
    ),
  ];
}

export function controlPlaneSpec(): s.Schema {
  const additionalMetadata = metadata();
  const ingress = s.object({ additionalMetadata, ...texts('hostname', 'ingressClassName') });
  const service = s.object(
    { additionalMetadata, serviceType: s.oneOf(['ClusterIP', 'NodePort', 'LoadBalancer']) },
    { required: ['serviceType'] },
  );
  return s.object(
    {
      addons: addons(),
      controlPlane: s.object({ deployment: deployment(), ingress, service }, { required: ['service'] }),
      dataStore: s.string(),
      dataStoreSchema: s.string(immutable('changing the dataStoreSchema is not supported')),
      kubernetes: kubernetes(),
      networkProfile: networkProfile(),
    },
    { required: ['controlPlane', 'kubernetes'], 'x-kubernetes-validations': validations() },
  );
}
