import type { Construct } from 'constructs';
import { daemonSet, env, hostPath, schedulingOf, when, type Manifest } from '../../../kit';
import type { Container, DaemonSet, DaemonSetUpdateStrategy, EnvVar } from '../../../kube/k8s';
import type { Settings } from '../settings';
import * as parts from './parts';
import { mount, mounts, readOnly, volumes } from './volumes';

const HEALTH_CHECK = 'ovs-healthcheck.sh';
const LIVENESS = { initialDelaySeconds: 60, periodSeconds: 5, failureThreshold: 5 };

export function ovs(scope: Construct, settings: Settings): Manifest<DaemonSet> {
  // The upgrade Job tells old pods from new ones by this annotation.
  const annotations = { 'chart-version': `kube-ovn-v${settings.version}` };
  const metadata = { name: 'ovs-ovn', namespace: settings.namespace, annotations };
  return daemonSet(scope, metadata, {
    ...parts.labelled('ovs'),
    overrides: schedulingOf(settings.ovs),
    podAnnotations: annotations,
    updateStrategy: updateStrategy(settings),
    pod: {
      ...parts.networkPod('ovn-ovs', 'node'),
      hostPID: true,
      initContainers: [prepareHost(settings)],
      containers: [kernelSwitch(settings)],
      volumes: volumes(
        settings,
        'usr-local-sbin',
        'host-modules',
        'host-run-ovs',
        'host-run-ovn',
        'host-config-openvswitch',
        'host-log-ovs',
        'host-log-ovn',
        'localtime',
        'kube-ovn-tls',
        'cruntime',
      ),
    },
  });
}

function updateStrategy({ ovs, upgrade, upstream }: Settings): DaemonSetUpdateStrategy {
  const type = ovs.updateStrategy ?? (upgrade?.onDelete ? 'OnDelete' : 'RollingUpdate');
  return type === 'OnDelete' && upstream.has('ovsStrategy') ? { type } : { ...parts.rolling(1, 0), type };
}

function prepareHost(settings: Settings): Container {
  const owned = mounts('host-run-ovn', 'host-log-ovn', 'host-config-openvswitch', 'host-run-ovs', 'host-log-ovs');
  const modules = settings.ovs.loadModules
    ? ['/usr/share/openvswitch/scripts/ovs-ctl load-kmod']
    : ['modprobe', 'modinfo', 'rmmod'].map((tool) => `ln -sf /bin/true /usr/local/sbin/${tool}`);
  return {
    ...parts.container(settings, 'hostpath-init'),
    command: parts.steps(
      'chmod +t /usr/local/sbin',
      `chown -R nobody: ${owned.map(({ mountPath }) => mountPath).join(' ')}`,
      'iptables -V',
      ...modules,
    ),
    securityContext: parts.AS_ROOT,
    volumeMounts: mounts(
      readOnly('host-modules'),
      'usr-local-sbin',
      'host-log-ovn',
      'host-run-ovn',
      'host-config-openvswitch',
      'host-run-ovs',
      'host-log-ovs',
    ),
  };
}

function kernelSwitch(settings: Settings): Container {
  return {
    ...parts.container(settings, 'openvswitch'),
    command: ['/kube-ovn/start-ovs.sh'],
    securityContext: parts.unprivileged(settings, 'NET_ADMIN', 'NET_BIND_SERVICE', 'NET_RAW', 'SYS_NICE', 'SYS_ADMIN'),
    env: variables(settings, 'kernel'),
    resources: settings.ovs.resources,
    volumeMounts: mounts(
      'usr-local-sbin',
      readOnly('host-modules'),
      'host-run-ovs',
      'host-run-ovn',
      'host-config-openvswitch',
      'host-log-ovs',
      'host-log-ovn',
      readOnly('localtime'),
      'kube-ovn-tls',
      readOnly('cruntime'),
    ),
    readinessProbe: parts.scriptProbe(HEALTH_CHECK, { initialDelaySeconds: 10, periodSeconds: 5 }),
    livenessProbe: parts.scriptProbe(HEALTH_CHECK, LIVENESS),
  };
}

export function ovsDpdk(scope: Construct, settings: Settings): Manifest<DaemonSet> {
  const metadata = { name: 'ovs-ovn-dpdk', namespace: settings.namespace };
  return daemonSet(scope, metadata, {
    ...parts.labelled('ovs-dpdk'),
    overrides: settings.dpdk,
    updateStrategy: parts.rolling(1, 0),
    pod: {
      ...parts.networkPod('ovn-ovs', 'node'),
      hostPID: true,
      tolerations: [{ operator: 'Exists' }],
      nodeSelector: { ...parts.LINUX, 'ovn.kubernetes.io/ovs_dp_type': 'userspace' },
      containers: [userspaceSwitch(settings)],
      volumes: volumes(
        settings,
        'host-config-ovs',
        hostPath('shareddir', `${settings.hostPaths.kubelet}/pods`, ''),
        'hugepage',
        'host-modules',
        'host-run-ovs',
        'host-run-ovn',
        'host-sys',
        'host-config-openvswitch',
        'host-config-ovn',
        'host-log-ovs',
        'host-log-ovn',
        'localtime',
        'kube-ovn-tls',
      ),
    },
  });
}

function userspaceSwitch(settings: Settings): Container {
  const { requests, limits } = settings.ovs.resources;
  const { hugePageSize, hugePages } = settings.dpdk;
  const cpuAndMemory = (amounts: Record<string, string> = {}): Record<string, string> =>
    Object.fromEntries(Object.entries(amounts).filter(([name]) => name === 'cpu' || name === 'memory'));
  return {
    ...parts.container(settings, 'openvswitch'),
    image: settings.images.dpdk,
    command: ['/kube-ovn/start-ovs-dpdk-v2.sh'],
    securityContext: { runAsUser: 0, privileged: true },
    env: variables(settings, 'userspace'),
    resources: {
      requests: cpuAndMemory(requests),
      limits: { ...cpuAndMemory(limits), [`hugepages-${hugePageSize}`]: hugePages },
    },
    volumeMounts: mounts(
      'host-config-ovs',
      { name: 'shareddir', mountPath: `${settings.hostPaths.kubelet}/pods` },
      'hugepage',
      readOnly('host-modules'),
      mount('host-run-ovs', { mountPropagation: 'HostToContainer' }),
      'host-run-ovn',
      'host-sys',
      'host-config-openvswitch',
      'host-config-ovn',
      'host-log-ovs',
      'host-log-ovn',
      readOnly('localtime'),
      'kube-ovn-tls',
    ),
    readinessProbe: parts.scriptProbe(HEALTH_CHECK, { periodSeconds: 5 }),
    livenessProbe: parts.scriptProbe(HEALTH_CHECK, LIVENESS),
  };
}

function variables(settings: Settings, datapath: 'kernel' | 'userspace'): EnvVar[] {
  const kernel = datapath === 'kernel';
  return env({
    ENABLE_SSL: Boolean(settings.tls),
    POD_IP: parts.POD_IP,
    ...(kernel && { POD_NAME: parts.POD_NAME, POD_NAMESPACE: parts.POD_NAMESPACE }),
    HW_OFFLOAD: settings.ovs.hardwareOffload,
    TUNNEL_TYPE: settings.tunnel.type,
    DPDK_TUNNEL_IFACE: kernel ? undefined : settings.dpdk.tunnelInterface,
    NODE_NAME: parts.NODE_NAME,
    ...parts.databaseVariables(settings, ...when(kernel, 'SB')),
    OVN_REMOTE_PROBE_INTERVAL: settings.ovs.remoteProbeIntervalMs,
    OVN_REMOTE_OPENFLOW_INTERVAL: settings.ovs.openflowProbeIntervalSeconds,
  });
}
