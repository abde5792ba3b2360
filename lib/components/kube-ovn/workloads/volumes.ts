import type { Volume, VolumeMount } from '../../../kube/k8s';
import type { Settings } from '../settings';

/** Every volume that Kube-OVN's pods share, by name, and where it is mounted unless a container says otherwise. */
const MOUNT_PATHS = {
  'cni-bin': '/opt/cni/bin',
  'cni-conf': '/etc/cni/net.d',
  cruntime: '/var/run/containerd',
  'host-config-openvswitch': '/etc/openvswitch',
  'host-config-ovn': '/etc/ovn',
  'host-config-ovs': '/opt/ovs-config',
  'host-dbus': '/host/var/run/dbus',
  'host-log-ovn': '/var/log/ovn',
  'host-log-ovs': '/var/log/openvswitch',
  'host-modules': '/lib/modules',
  'host-ns': '/var/run/netns',
  'host-run-ovn': '/var/run/ovn',
  'host-run-ovs': '/var/run/openvswitch',
  'host-sys': '/sys',
  hugepage: '/dev/hugepages',
  'kube-ovn-log': '/var/log/kube-ovn',
  'kube-ovn-tls': '/var/run/tls',
  'local-bin': '/usr/local/bin',
  localtime: '/etc/localtime',
  'ovn-log': '/var/log/ovn',
  'ovs-ipsec-keys': '/etc/ovs_ipsec_keys',
  systemid: '/etc/openvswitch',
  'usr-local-sbin': '/usr/local/sbin',
  'xtables-lock': '/run/xtables.lock',
};

export type VolumeName = keyof typeof MOUNT_PATHS;
type Source = Omit<Volume, 'name'>;

function sources({ hostPaths, tlsSecret }: Settings): Record<VolumeName, Source> {
  const host = (path: string, type?: string): Source => ({ hostPath: { path, type } });
  return {
    'cni-bin': host(hostPaths.cniBin),
    'cni-conf': host(hostPaths.cniConfig),
    cruntime: host('/var/run/containerd'),
    'host-config-openvswitch': host(hostPaths.openvswitch),
    'host-config-ovn': host(hostPaths.ovn),
    'host-config-ovs': host('/opt/ovs-config', 'DirectoryOrCreate'),
    'host-dbus': host('/var/run/dbus'),
    'host-log-ovn': host(`${hostPaths.logs}/ovn`),
    'host-log-ovs': host(`${hostPaths.logs}/openvswitch`),
    'host-modules': host('/lib/modules'),
    'host-ns': host('/var/run/netns'),
    'host-run-ovn': host('/run/ovn'),
    'host-run-ovs': host('/run/openvswitch'),
    'host-sys': host('/sys'),
    hugepage: { emptyDir: { medium: 'HugePages' } },
    'kube-ovn-log': host(`${hostPaths.logs}/kube-ovn`),
    'kube-ovn-tls': { secret: { optional: true, secretName: tlsSecret } },
    'local-bin': host(hostPaths.localBin),
    localtime: host('/etc/localtime'),
    'ovn-log': host(`${hostPaths.logs}/ovn`),
    'ovs-ipsec-keys': host(hostPaths.ipsecKeys),
    systemid: host(hostPaths.openvswitch),
    'usr-local-sbin': { emptyDir: {} },
    'xtables-lock': host('/run/xtables.lock', 'FileOrCreate'),
  };
}

/** Volumes in the given order: shared ones by name, others in full. */
export function volumes(settings: Settings, ...wanted: (VolumeName | Volume)[]): Volume[] {
  const known = sources(settings);
  return wanted.map((name) => (typeof name === 'string' ? { name, ...known[name] } : name));
}

export function mount(name: VolumeName, more?: Partial<VolumeMount>): VolumeMount {
  return { name, mountPath: MOUNT_PATHS[name], ...more };
}

export const readOnly = (name: VolumeName): VolumeMount => mount(name, { readOnly: true });

/** Mounts in the given order: plain ones by name, others in full. */
export function mounts(...wanted: (VolumeName | VolumeMount)[]): VolumeMount[] {
  return wanted.map((name) => (typeof name === 'string' ? mount(name) : name));
}
