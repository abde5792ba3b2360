import {
  CONTROL_PLANE_LABEL,
  rangeContains,
  show,
  valueAt,
  when,
  type JsonMap,
  type SettingProblem,
  type Traits,
} from '../../../kit';
import type { Draft } from '../../../kit/values';
import { KubeOvn, readKubeOvnValues, type KubeOvnProps } from '../../../components/kube-ovn';
import type { ClusterProps } from '../../../core/cluster-props';
import { resolveImage } from '../../../core/image-resolution';
import { cozystackImages } from '../../images';
import { kubeOvnRanges } from '../../network';
import { checksum, overridesIn } from '../chart-values';
import { keyOf, NODES, VALUES_PREFIX } from '../config-map';
import { defineNativeRelease, type NativeContext, type ReleaseContext } from '../definition';
import { lacks, podRangeErrors } from '../missing';
import { cilium } from './cilium';

export const kubeovn = defineNativeRelease('kubeovn', {
  in: ['paas-full'],
  privileged: true,
  provides: 'kube-ovn',
  after: [cilium],
  podNetworkIn: ['paas-full'],
  values: ({ facts, addresses }) => ({
    cozystack: { nodesHash: checksum(facts.controlPlane.toSorted()) },
    'kube-ovn': { ipv4: kubeOvnRanges(addresses) },
  }),
  adapt: (traits) => ({ values: { 'kube-ovn': hostValues(traits) } }),
  settings: ({ addresses }) => ({ 'ipv4-pod-gateway': addresses.gateway, 'ipv4-join-cidr': addresses.join }),
  errors,
  warnings,
  reviewValues,
  native: {
    construct: KubeOvn,
    read: readKubeOvnValues,
    layers: ({ input }) => [packageValues(), input.values],
    adjust,
  },
});

function hostValues({ controlPlaneLabelValue, podsLoadModules, readOnlyRoot }: Traits): JsonMap {
  return {
    ...(controlPlaneLabelValue && { MASTER_NODES_LABEL: `${CONTROL_PLANE_LABEL}=${controlPlaneLabelValue}` }),
    ...(podsLoadModules && { DISABLE_MODULES_MANAGEMENT: false }),
    ...(!readOnlyRoot && { OPENVSWITCH_DIR: '/etc/origin/openvswitch', OVN_DIR: '/etc/origin/ovn' }),
  };
}

function errors(context: ReleaseContext): SettingProblem[] {
  const { pods, services, gateway } = context.addresses;
  return [
    ...podRangeErrors(context),
    ...when(
      !services,
      lacks(context.config.bundle, 'cluster.network.services', 'the IPv4 range of Services, such as "10.96.0.0/16"'),
    ),
    ...when(pods && gateway && !rangeContains(pods, gateway), {
      setting: 'network.gateway',
      message: `${gateway} is outside the pod range ${pods}. Use an address inside it.`,
    }),
  ];
}

/** Cozystack's Kube-OVN chart takes its ranges from the ConfigMap, so such an override starts to count when native. */
function warnings(context: ReleaseContext): SettingProblem[] {
  if (!context.native) return [];
  const overrides = overridesIn(context.given);
  return Object.entries(kubeOvnRanges(context.addresses)).flatMap(([key, running]) => {
    const given = valueAt(overrides, ['kube-ovn', 'ipv4', key]);
    return when(given !== undefined && given !== running, {
      setting: `releases.kubeovn.values.kube-ovn.ipv4.${key}`,
      message: `${show(given)} takes effect in the native form, but Cozystack's chart ignores it and uses ${running}. Remove it on a running cluster.`,
    });
  });
}

function reviewValues(draft: Draft, { facts, given, addresses }: ReleaseContext): void {
  // The props have defaults for these, but a running network must not get a guess.
  const required = { 'ipv4-pod-gateway': '10.244.0.1' };
  const ranges = {
    ...(!facts.network.pods && { 'ipv4-pod-cidr': '10.244.0.0/16' }),
    ...(!facts.network.services && { 'ipv4-svc-cidr': '10.96.0.0/16' }),
  };
  for (const [name, example] of Object.entries({ ...ranges, ...required })) {
    if (!draft.value(keyOf(name))) draft.refuse(keyOf(name), `is missing. Kube-OVN needs it, as in "${example}".`);
  }
  if (!draft.value(keyOf('ipv4-join-cidr'))) {
    const message = `is missing, as in older installations, so the default ${addresses.join} is used. Check it with "kubectl get subnet join".`;
    draft.warn(keyOf('ipv4-join-cidr'), message);
  }

  const key = keyOf(`${VALUES_PREFIX}kubeovn`);
  draft.origins.set('cluster.controlPlane', `${NODES} (or kube-ovn.MASTER_NODES in ${key})`);
  if (facts.distribution?.readOnlyRoot === false && !(typeof given === 'string' && given.includes('OVN_DIR'))) {
    draft.warn(
      key,
      `on ${facts.distribution.name} OVN keeps its state under /etc/origin. If it already runs here, set kube-ovn.OVN_DIR and kube-ovn.OPENVSWITCH_DIR to the folders in use: /var/lib/ovn and /var/lib/openvswitch.`,
    );
  }
}

function adjust({ facts, input }: NativeContext, { controlPlane = [] }: ClusterProps): KubeOvnProps {
  const ownImage = [
    ['registry', 'address'],
    ['images', 'kubeovn'],
  ].some((path) => valueAt(input.overrides.global, path) !== undefined);
  return {
    // As a prop, Cozystack's pin would win over the cluster's override of it.
    ...(!ownImage && { image: resolveImage(facts.images, cozystackImages.kubeovn) }),
    ...(facts.controlPlane.length === 0 && controlPlane.length > 0 && { central: { addresses: controlPlane } }),
  };
}

function resources(cpu: string, memory: string, cpuLimit: string, memoryLimit: string): JsonMap {
  return { requests: { cpu, memory }, limits: { cpu: cpuLimit, memory: memoryLimit } };
}

/** The values of Cozystack's package, from which the reader does not start by itself. */
function packageValues(): JsonMap {
  const { repository, tag, digest } = cozystackImages.kubeovn;
  const slash = repository.lastIndexOf('/');
  return {
    global: {
      registry: { address: repository.slice(0, slash) },
      images: { kubeovn: { repository: repository.slice(slash + 1), tag: `${tag}@${digest}` } },
    },
    'kube-ovn': {
      namespace: 'cozy-kubeovn',
      func: { ENABLE_NP: false, ENABLE_LB: false },
      networking: { ENABLE_SSL: true },
      cni_conf: { CNI_CONFIG_PRIORITY: '10' },
      MASTER_NODES_LABEL: CONTROL_PLANE_LABEL,
      OPENVSWITCH_DIR: '/var/lib/openvswitch',
      OVN_DIR: '/var/lib/ovn',
      DISABLE_MODULES_MANAGEMENT: true,
      'ovn-central': resources('50m', '100Mi', '3', '4Gi'),
      'ovs-ovn': resources('10m', '50Mi', '2', '1000Mi'),
      'kube-ovn-controller': resources('10m', '100Mi', '1000m', '1Gi'),
      'kube-ovn-cni': resources('50m', '50Mi', '1000m', '2Gi'),
      'kube-ovn-pinger': resources('10m', '50Mi', '200m', '400Mi'),
      'kube-ovn-monitor': resources('10m', '50Mi', '200m', '200Mi'),
    },
  };
}
