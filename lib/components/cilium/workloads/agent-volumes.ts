/** The agent's volumes and mounts. Their order is the chart's, since another would restart the pods. */
import { hostPath, when } from '../../../kit';
import type { Volume, VolumeMount, VolumeProjection } from '../../../kube/k8s';
import { certificateVolumes, configMapVolumes, type Mounted } from '../features/hubble/agent-pod';
import { MASQUERADE_AGENT } from '../features/masquerading';
import { OWN_CGROUP_ROOT, type Settings } from '../settings';
import { CNI_CONFIG_FOLDER, ENVOY_SOCKETS } from '../shared';

export const BPF_MOUNT: VolumeMount = { name: 'bpf-maps', mountPath: '/sys/fs/bpf' };
export const RUN_MOUNT: VolumeMount = { name: 'cilium-run', mountPath: '/var/run/cilium' };
export const TMP_MOUNT: VolumeMount = { name: 'tmp', mountPath: '/tmp' };

export function agentVolumes(settings: Settings): Volume[] {
  const { agent, cgroup, cni, masquerade } = settings;
  const folder = (name: string, path: string): Volume => hostPath(name, path, 'DirectoryOrCreate');
  const meshSecrets = [
    { secret: { name: 'cilium-clustermesh', optional: true } },
    etcdClient('clustermesh-apiserver-remote-cert', 'common'),
    etcdClient('clustermesh-apiserver-local-cert', 'local'),
  ];
  return [
    { name: 'tmp', emptyDir: {} },
    folder('cilium-run', '/var/run/cilium'),
    folder('cilium-netns', '/var/run/netns'),
    folder('bpf-maps', '/sys/fs/bpf'),
    ...when(cgroup.autoMount || agent.applySysctls, hostPath('hostproc', '/proc', 'Directory')),
    folder('cilium-cgroup', cgroup.hostRoot),
    folder('cni-path', cni.binPath),
    folder('etc-cni-netd', cni.confPath),
    hostPath('lib-modules', '/lib/modules'),
    hostPath('xtables-lock', '/run/xtables.lock', 'FileOrCreate'),
    ...when(settings.envoy, folder('envoy-sockets', ENVOY_SOCKETS)),
    { name: 'clustermesh-secrets', projected: { defaultMode: 0o400, sources: meshSecrets } },
    ...when<Volume>(masquerade.agent, {
      name: MASQUERADE_AGENT,
      configMap: { name: MASQUERADE_AGENT, optional: true, items: [{ key: 'config', path: MASQUERADE_AGENT }] },
    }),
    ...when(cni.configMap, { name: 'cni-configuration', configMap: { name: cni.configMap } }),
    ...when(
      !agent.privileged,
      hostPath('host-proc-sys-net', '/proc/sys/net', 'Directory'),
      hostPath('host-proc-sys-kernel', '/proc/sys/kernel', 'Directory'),
    ),
    ...[...certificateVolumes(settings), ...configMapVolumes(settings)].map(({ volume }) => volume),
    ...agent.hostPathMounts.map((mount) => hostPath(mount.name, mount.hostPath, mount.hostPathType)),
    ...agent.extraVolumes,
  ];
}

export function agentMounts(settings: Settings): VolumeMount[] {
  const { agent, cgroup, cni, masquerade } = settings;
  const readOnly = (name: string, mountPath: string): VolumeMount => ({ name, mountPath, readOnly: true });
  const mountOf = ({ volume, path }: Mounted): VolumeMount => readOnly(volume.name, path);
  return [
    ...when(settings.envoy, { name: 'envoy-sockets', mountPath: ENVOY_SOCKETS, readOnly: false }),
    ...when<VolumeMount>(
      !agent.privileged,
      { name: 'host-proc-sys-net', mountPath: '/host/proc/sys/net' },
      { name: 'host-proc-sys-kernel', mountPath: '/host/proc/sys/kernel' },
    ),
    { ...BPF_MOUNT, mountPropagation: agent.privileged ? 'Bidirectional' : 'HostToContainer' },
    // Cilium's own cgroup root lies inside the next mount.
    ...when(!cgroup.hostRoot.includes(OWN_CGROUP_ROOT), { name: 'cilium-cgroup', mountPath: cgroup.hostRoot }),
    RUN_MOUNT,
    { name: 'cilium-netns', mountPath: '/var/run/cilium/netns', mountPropagation: 'HostToContainer' },
    { name: 'etc-cni-netd', mountPath: '/host/etc/cni/net.d' },
    readOnly('clustermesh-secrets', '/var/lib/cilium/clustermesh'),
    ...when(masquerade.agent, readOnly(MASQUERADE_AGENT, '/etc/config')),
    ...when(cni.configMap, readOnly('cni-configuration', CNI_CONFIG_FOLDER)),
    readOnly('lib-modules', '/lib/modules'),
    { name: 'xtables-lock', mountPath: '/run/xtables.lock' },
    ...certificateVolumes(settings).toReversed().map(mountOf),
    TMP_MOUNT,
    ...agent.hostPathMounts.map(({ hostPath, hostPathType, ...mount }) => mount),
    ...configMapVolumes(settings).map(mountOf),
    ...agent.extraVolumeMounts,
  ];
}

function etcdClient(name: string, prefix: string): VolumeProjection {
  const items = [
    { key: 'tls.key', path: `${prefix}-etcd-client.key` },
    { key: 'tls.crt', path: `${prefix}-etcd-client.crt` },
    { key: 'ca.crt', path: `${prefix}-etcd-client-ca.crt` },
  ];
  return { secret: { name, optional: true, items } };
}
