import type { CiliumProps } from './props';

export const KUBE_OVN = 'kube-ovn';
export const CHAIN_CONFIG_MAP = 'cni-configuration';

/** The defaults behind Kube-OVN, which routes and masquerades, and whose pods may forward for others. */
export const BEHIND_KUBE_OVN = {
  cni: { chainingMode: 'generic-veth', chainingTarget: KUBE_OVN, customConf: true, configMap: CHAIN_CONFIG_MAP },
  routing: { mode: 'native' },
  masquerade: { ipv4: false, ipv6: false, bpf: false },
  devices: ['ovn0', 'genev_sys_6081'],
  forceDeviceDetection: true,
  sctp: true,
  identityMark: false,
  verifySourceIp: false,
} satisfies CiliumProps;

/** The CNI configuration in which Kube-OVN sets a pod up and Cilium attaches to it last. */
export function chainConfiguration(): string {
  const kubeOvn = { type: KUBE_OVN, server_socket: '/run/openvswitch/kube-ovn-daemon.sock' };
  const plugins = [
    { ...kubeOvn, ipam: kubeOvn },
    { type: 'portmap', snat: true, capabilities: { portMappings: true } },
    { type: 'cilium-cni' },
  ];
  return JSON.stringify({ name: 'generic-veth', cniVersion: '0.3.1', plugins }, undefined, 2);
}
