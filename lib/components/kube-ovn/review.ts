/** What the props' schema cannot judge, because it depends on the cluster. */
import {
  CONTROL_PLANE_LABEL,
  formatImage,
  parseImage,
  partsOf,
  rangeContains,
  selectorMismatch,
  unlessEmpty,
  Version,
  when,
  type Cluster,
  type SettingProblem,
} from '../../kit';
import { addressingProblems, type AddressingNames } from './addressing';
import type { Settings } from './settings';
import { versions } from './versions';

/** Why Kube-OVN would not start. */
export function problemsOf(settings: Settings, cluster: Cluster): SettingProblem[] {
  const names = addressingNames(settings);
  const overlays = [...when(settings.networkType !== 'vlan', 'pods'), 'join'] as const;
  return [
    ...when(!cluster.version.atLeast(1, 29), {
      setting: 'cluster.version',
      message: `${cluster.version.toString()} is too old. Kube-OVN ${settings.version} needs Kubernetes 1.29 or later.`,
    }),
    ...placementProblems(settings, cluster),
    ...addressingProblems(settings.addressing, names),
    ...overlays.flatMap((part) => nodesInside(part, settings, cluster)),
    ...dpdkProblems(settings),
    ...when(settings.networkType === 'vlan' && settings.vlan.interface === undefined, {
      setting: 'vlan.interface',
      message: 'is missing. The network type "vlan" needs the interface to the physical network, such as "eth1".',
    }),
  ];
}

function addressingNames({ stack, defaultSubnet, serviceRanges }: Settings): AddressingNames {
  const pods = defaultSubnet.ranges ? 'defaultSubnet.ranges' : 'cluster.network.pods';
  return {
    stack: stack ? 'stack' : pods,
    pods,
    gateway: 'defaultSubnet.gateway',
    services: serviceRanges ? 'serviceRanges' : 'cluster.network.services',
    join: 'joinSubnet.ranges',
  };
}

const NODES_INSIDE = {
  pods: 'Every node routes that range into the overlay, so the nodes would lose each other. Move the range, or make it the physical network with networkType "vlan".',
  join: 'Every node routes that range into the overlay, so the nodes would lose each other. Move the range.',
  services: 'A Service may get the address of a node, and take its traffic. Move the range.',
};

/** For each range of one part of the plan, the first known node that lies in it. */
function nodesInside(part: keyof typeof NODES_INSIDE, settings: Settings, { facts }: Cluster): SettingProblem[] {
  const nodes = [...facts.controlPlane, ...settings.masters.addresses];
  return settings.addressing[part].flatMap((range) => {
    const node = nodes.find((address) => rangeContains(range, address));
    if (node === undefined) return [];
    const fact = facts.controlPlane.includes(node) ? 'cluster.controlPlane' : 'central.addresses';
    const message = `${range} holds the node ${node} (${fact}). ${NODES_INSIDE[part]}`;
    return { setting: addressingNames(settings)[part], message };
  });
}

function placementProblems({ central, cni, masters }: Settings, { traits }: Cluster): SettingProblem[] {
  const problems = when<SettingProblem>(traits?.bringsNetwork && cni.primary, {
    setting: 'cluster.distribution',
    message: `${traits?.name} brings its own pod network, which Kube-OVN cannot replace. Remove Kube-OVN, or set cni.primary to false.`,
  });
  if (traits?.hasControlPlaneNodes === false) {
    if (masters.addresses.length > 0 && central.nodeSelector) return problems;
    const message = `${traits.name} has no control-plane nodes for OVN's databases. Name other nodes with central.addresses and central.nodeSelector.`;
    return [...problems, { setting: 'cluster.distribution', message }];
  }
  if (masters.addresses.length > 0) return problems;
  const message = `is missing. List the addresses of the nodes that hold OVN's databases, such as "192.0.2.11": they cannot be looked up.`;
  return [...problems, { setting: 'cluster.controlPlane', message }];
}

/** Both images are in one repository, so a cluster's override of all of it would put the main image in DPDK's place. */
function dpdkProblems({ dpdk, image, images: resolved, upstream }: Settings): SettingProblem[] {
  const [main, own] = [parseImage(resolved.kubeOvn), parseImage(resolved.dpdk)];
  const same = own?.digest ? own.digest === main?.digest : own?.tag === main?.tag;
  const chosen = [dpdk.image, image].map(partsOf).some(({ tag, digest }) => tag ?? digest);
  return when(dpdk.enabled && same && !chosen, {
    setting: 'cluster.images.overrides',
    message: `makes the DPDK image ${resolved.dpdk}, which is the main one. Key the override by "${formatImage(upstream.images.kubeOvn)}", or set dpdk.image.`,
  });
}

/** What is accepted, but is unlikely to work on this cluster. */
export function warningsOf(settings: Settings, cluster: Cluster): SettingProblem[] {
  return [
    ...tagWarnings(settings),
    ...quorumWarnings(settings),
    ...nodesInside('services', settings, cluster),
    ...selectorWarnings(settings, cluster),
    ...pathWarnings(settings, cluster),
    ...when(!settings.metrics, {
      setting: 'metrics',
      message:
        "is off, but the pinger's probes ask for its metrics, so its pods never become ready. Turn it on, or remove the probes with pinger.edit().",
    }),
  ];
}

function tagWarnings({ version, image, images, controller }: Settings): SettingProblem[] {
  const unserved = versions.unservedTag(version, { reference: images.kubeOvn, choice: image });
  if (unserved.length > 0) return unserved;
  const running = Version.parse(parseImage(images.kubeOvn)?.tag ?? '');
  return when(unlessEmpty(controller.leaderElection) && running && !running.atLeast(1, 15, 23), {
    setting: 'controller.leaderElection',
    message: `stops the controller of ${running?.toString()}, which lacks these flags. Remove it, or leave the image's tag to version.`,
  });
}

/** The databases agree by Raft, which needs more than half of them. */
function quorumWarnings({ central, masters }: Settings): SettingProblem[] {
  const { length } = masters.addresses;
  return when(length % 2 === 0, {
    setting: central.addresses ? 'central.addresses' : 'cluster.controlPlane',
    message: `gives OVN an even number of databases, ${length}. They stop when half are down, so ${length} survive no more failures than ${length - 1}. List an odd number of nodes in central.addresses, and select those with central.nodeSelector.`,
  });
}

function selectorWarnings({ central, masters, upstream }: Settings, { traits, facts }: Cluster): SettingProblem[] {
  if (!(CONTROL_PLANE_LABEL in masters.selector)) return [];
  const matchesAny = masters.selector[CONTROL_PLANE_LABEL] === '' && upstream.has('observerAffinity');
  const mismatch = !matchesAny && selectorMismatch(traits, masters.selector);
  if (mismatch) return [{ setting: 'central.nodeSelector', message: mismatch }];
  const stranger = central.addresses?.find((address) => !facts.controlPlane.includes(address));
  return when(stranger !== undefined && facts.controlPlane.length > 0, {
    setting: 'central.addresses',
    message: `${stranger} is not in the cluster's controlPlane, but the databases run on control-plane nodes. Give these nodes' label as central.nodeSelector.`,
  });
}

function pathWarnings({ hostPaths, ipsec, cni }: Settings, { traits }: Cluster): SettingProblem[] {
  if (!traits?.readOnlyRoot) return [];
  const written = [
    ...(['ovn', 'openvswitch', 'logs'] as const),
    ...when(ipsec, 'ipsecKeys'),
    ...when(cni.installKubectlPlugin, 'localBin'),
  ];
  return written
    .filter((name) => !/^\/(var|run)(\/|$)/.test(hostPaths[name]))
    .map((name) => ({
      setting: `hostPaths.${name}`,
      message: `${hostPaths[name]} is read-only on ${traits.name}. Use a path under /var, or leave the setting out.`,
    }));
}
