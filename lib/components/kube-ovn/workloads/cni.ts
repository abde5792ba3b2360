import type { Construct } from 'constructs';
import { daemonSet, env, flags, hostPath, schedulingOf, when, type Manifest } from '../../../kit';
import type { Container, DaemonSet } from '../../../kube/k8s';
import { PORTS } from '../services';
import type { Settings } from '../settings';
import * as parts from './parts';
import { mount, mounts, readOnly, volumes } from './volumes';

const NAME = 'kube-ovn-cni';

export function cni(scope: Construct, settings: Settings): Manifest<DaemonSet> {
  const metadata = { name: NAME, namespace: settings.namespace };
  return daemonSet(scope, metadata, {
    ...parts.labelled(NAME),
    overrides: schedulingOf(settings.cni),
    pod: {
      ...parts.networkPod(NAME, 'node'),
      hostPID: true,
      initContainers: [chooseIptables(settings), installPlugin(settings)],
      containers: [server(settings)],
      volumes: volumes(
        settings,
        'usr-local-sbin',
        'host-modules',
        'xtables-lock',
        hostPath('shared-dir', `${settings.hostPaths.kubelet}/pods`),
        'systemid',
        'host-run-ovs',
        'host-run-ovn',
        'cni-conf',
        'cni-bin',
        'host-ns',
        'host-dbus',
        'kube-ovn-log',
        'localtime',
        'host-log-ovs',
        'host-log-ovn',
        ...when(settings.cni.installKubectlPlugin, 'local-bin'),
        ...when(settings.ipsec, 'ovs-ipsec-keys'),
      ),
    },
  });
}

/** The image's `iptables` is a wrapper that links itself to the host's backend on first use. */
function chooseIptables(settings: Settings): Container {
  return {
    ...parts.container(settings, 'hostpath-init'),
    command: parts.steps('chmod +t /usr/local/sbin', 'iptables -V'),
    securityContext: { ...parts.AS_ROOT, runAsGroup: 0 },
    volumeMounts: mounts(
      'usr-local-sbin',
      mount('xtables-lock', { readOnly: false }),
      mount('host-ns', { readOnly: false }),
      'kube-ovn-log',
    ),
  };
}

function installPlugin(settings: Settings): Container {
  const { configMountPath, configFile, priority, installKubectlPlugin } = settings.cni;
  return {
    ...parts.container(settings, 'install-cni'),
    command: [
      '/kube-ovn/install-cni.sh',
      ...flags({
        'cni-conf-dir': configMountPath,
        'cni-conf-file': configFile,
        'cni-conf-name': `${priority}-kube-ovn.conflist`,
      }),
    ],
    env: env({ POD_IPS: parts.POD_IPS }),
    securityContext: { runAsUser: 0, privileged: true },
    volumeMounts: mounts(
      'cni-bin',
      mount('cni-conf', { mountPath: configMountPath }),
      ...when(installKubectlPlugin, 'local-bin'),
    ),
  };
}

function server(settings: Settings): Container {
  const capabilities = ['NET_ADMIN', 'NET_BIND_SERVICE', 'NET_RAW', 'SYS_ADMIN', 'SYS_PTRACE', 'SYS_NICE'];
  const mountPropagation = 'HostToContainer';
  const timing = { failureThreshold: 3, periodSeconds: 7, successThreshold: 1 };
  return {
    ...parts.container(settings, 'cni-server'),
    command: ['bash', '/kube-ovn/start-cniserver.sh'],
    args: serverFlags(settings),
    securityContext: { ...parts.unprivileged(settings, ...capabilities), runAsUser: 0 },
    env: env({
      ENABLE_SSL: Boolean(settings.tls),
      POD_IP: parts.POD_IP,
      NODE_NAME: parts.NODE_NAME,
      POD_NAME: parts.POD_NAME,
      POD_NAMESPACE: parts.POD_NAMESPACE,
      POD_IPS: parts.POD_IPS,
      ENABLE_BIND_LOCAL_IP: settings.bindLocalIp,
      DBUS_SYSTEM_BUS_ADDRESS: 'unix:path=/host/var/run/dbus/system_bus_socket',
    }),
    resources: settings.cni.resources,
    volumeMounts: mounts(
      'usr-local-sbin',
      readOnly('host-modules'),
      mount('xtables-lock', { readOnly: false }),
      { name: 'shared-dir', mountPath: `${settings.hostPaths.kubelet}/pods` },
      readOnly('systemid'),
      mount('host-run-ovs', { mountPath: '/run/openvswitch', mountPropagation }),
      mount('host-run-ovn', { mountPath: '/run/ovn' }),
      mount('host-dbus', { mountPropagation }),
      mount('host-ns', { mountPropagation }),
      'kube-ovn-log',
      'host-log-ovs',
      'host-log-ovn',
      readOnly('localtime'),
      ...when(settings.ipsec, 'ovs-ipsec-keys'),
    ),
    readinessProbe: parts.httpProbe(settings, PORTS.cni, '/readyz', timing),
    livenessProbe: parts.httpProbe(settings, PORTS.cni, '/livez', { ...timing, initialDelaySeconds: 30 }),
  };
}

function serverFlags(settings: Settings): string[] {
  const { cni, tunnel } = settings;
  return [
    ...flags({
      'enable-mirror': cni.mirror,
      'mirror-iface': cni.mirrorInterface,
      'node-switch': settings.joinSubnet.name,
      'encap-checksum': true,
      'service-cluster-ip-range': settings.addressing.services,
      v: settings.logVerbosity || undefined,
      iface: settings.networkType === 'vlan' ? '' : tunnel.interfaces,
      'dpdk-tunnel-iface': settings.dpdk.tunnelInterface,
      'network-type': tunnel.type,
      'default-interface-name': settings.vlan.interface ?? '',
      ...parts.LOG_TO_BOTH,
      ...parts.logFile(NAME),
      'enable-metrics': settings.metrics,
      'kubelet-dir': settings.hostPaths.kubelet,
      'enable-tproxy': settings.features.tproxy,
      'ovs-vsctl-concurrency': cni.vsctlConcurrency,
    }),
    ...parts.servingFlags(settings),
    ...flags({
      'enable-ovn-ipsec': settings.ipsec,
      'set-vxlan-tx-off': tunnel.vxlanTxOff,
      'non-primary-cni-mode': !cni.primary,
      // The chart tells only the controller, but a gateway node sets up no bridge without that ConfigMap.
      'external-gateway-config-ns': settings.externalGateway.configNamespace,
      mtu: settings.mtu,
    }),
  ];
}
