/** Joins the props with the cluster's facts, so that the workloads decide nothing themselves. */
import { controlPlaneSelector, imageFor, partsOf, Version, type Labels, type Release } from '../../kit';
import { planAddresses, type Addressing } from './addressing';
import type { KubeOvnConfig } from './props';
import { versions, type ImageName, type KubeOvnVersion } from './versions';

export const TLS_SECRET = 'kube-ovn-tls';

/** How the new OVN gets along with nodes that still run an older one. */
export interface Upgrade {
  /** The OVN release that northd stays compatible with. */
  readonly compatibility: string;
  /** The old pods cannot run beside their successors, so the Job replaces them. */
  readonly onDelete: boolean;
}

export interface Settings extends KubeOvnConfig {
  readonly upstream: KubeOvnVersion;
  readonly addressing: Addressing;
  /** The nodes that hold the databases. */
  readonly masters: { readonly addresses: readonly string[]; readonly selector: Labels };
  readonly images: Record<ImageName, string>;
  readonly hostPaths: Required<KubeOvnConfig['hostPaths']>;
  readonly features: Required<KubeOvnConfig['features']>;
  readonly ovs: KubeOvnConfig['ovs'] & { readonly loadModules: boolean };
  readonly cni: KubeOvnConfig['cni'] & { readonly priority: string };
  readonly tlsSecret: string;
  readonly upgrade?: Upgrade;
}

export function settle(config: KubeOvnConfig, release: Release): Settings {
  const { traits, facts } = release.cluster;
  const { chained } = facts.network;
  const { central, features, ovs, cni, dpdk } = config;
  const masterLabel = traits ? controlPlaneSelector(traits) : { 'kube-ovn/role': 'master' };
  const upstream = versions.get(config.version);
  const { images } = upstream;
  return {
    ...config,
    upstream,
    addressing: planAddresses({
      stack: config.stack,
      pods: config.defaultSubnet.ranges ?? facts.network.pods,
      gateway: config.defaultSubnet.gateway,
      services: config.serviceRanges ?? facts.network.services,
      join: config.joinSubnet.ranges,
    }),
    masters: { addresses: central.addresses ?? facts.controlPlane, selector: central.nodeSelector ?? masterLabel },
    images: {
      kubeOvn: imageFor(release, images.kubeOvn, config.image),
      natGateway: imageFor(release, images.natGateway, config.natGateway.image),
      dpdk: imageFor(
        release,
        images.dpdk,
        typeof dpdk.image === 'string'
          ? dpdk.image
          : { ...dpdk.image, repository: dpdk.image.repository ?? partsOf(config.image).repository },
      ),
    },
    hostPaths: hostPaths(config.hostPaths, traits?.readOnlyRoot ?? false),
    features: {
      ...features,
      loadBalancer: features.loadBalancer ?? !chained,
      networkPolicy: features.networkPolicy ?? !chained,
    },
    ovs: { ...ovs, loadModules: ovs.loadModules ?? traits?.podsLoadModules ?? true },
    // The runtime takes the first file by name, and that must be Cilium's 05-cilium.conflist, which calls both.
    cni: { ...cni, priority: cni.priority ?? (chained ? '10' : '01') },
    tlsSecret: typeof config.tls === 'object' ? config.tls.secretName : TLS_SECRET,
    upgrade: upgradeFrom(Version.parse(config.upgradeFrom ?? ''), config.version),
  };
}

function hostPaths(given: KubeOvnConfig['hostPaths'], readOnlyRoot: boolean): Settings['hostPaths'] {
  const state = readOnlyRoot ? '/var/lib' : '/etc/origin';
  return {
    ...given,
    ovn: given.ovn ?? `${state}/ovn`,
    openvswitch: given.openvswitch ?? `${state}/openvswitch`,
    ipsecKeys: given.ipsecKeys ?? `${state}/ovs_ipsec_keys`,
    localBin: given.localBin ?? (readOnlyRoot ? '/var/lib/kube-ovn/bin' : '/usr/local/bin'),
  };
}

/** The OVN release in each Kube-OVN from this minor version on. */
const OVN_RELEASES = [
  [15, '25.03'],
  [13, '24.03'],
  [12, '22.12'],
  [11, '22.03'],
] as const;

function upgradeFrom(running: Version | undefined, target: string): Upgrade | undefined {
  if (!running || running.toString() === `v${target}`) return undefined;
  return {
    compatibility: OVN_RELEASES.find(([minor]) => running.atLeast(1, minor))?.[1] ?? '21.06',
    onDelete: !running.atLeast(1, 12),
  };
}
