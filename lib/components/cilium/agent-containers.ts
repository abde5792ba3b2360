import type { Container, HTTPGetAction, SecurityContext, VolumeMount } from 'kubernetes-types/core/v1';
import { env } from '../../kube/container';
import { unlessEmpty, when } from '../../kube/json';
import { script } from '../../kube/script';
import { OWN_CGROUP_ROOT, type Settings } from './settings';
import {
  endpointEnv,
  CNI_CONFIG_FOLDER,
  CONFIG_FOLDER,
  ENVOY_METRICS_PORT,
  fromConfig,
  hostPort,
  placeEnv,
} from './shared';

/** What all containers of the agent's pod have in common. */
export type Common = Pick<Container, 'image' | 'imagePullPolicy' | 'terminationMessagePolicy'>;

const BPF_MOUNT: VolumeMount = { name: 'bpf-maps', mountPath: '/sys/fs/bpf' };
const RUN_MOUNT: VolumeMount = { name: 'cilium-run', mountPath: '/var/run/cilium' };
const TMP_MOUNT: VolumeMount = { name: 'tmp', mountPath: '/tmp' };

export function agentContainer(settings: Settings, common: Common): Container {
  const { agent, cgroup, cni } = settings;
  const slowly = { periodSeconds: 30, successThreshold: 1, timeoutSeconds: 5 };
  return {
    name: 'cilium-agent',
    ...common,
    command: ['cilium-agent'],
    args: [`--config-dir=${CONFIG_FOLDER}`, ...agent.extraArgs],
    startupProbe: {
      httpGet: health(),
      initialDelaySeconds: 5,
      periodSeconds: 2,
      successThreshold: 1,
      failureThreshold: 300,
    },
    livenessProbe: { httpGet: health({ 'require-k8s-connectivity': 'false' }), ...slowly, failureThreshold: 10 },
    readinessProbe: { httpGet: health(), ...slowly, failureThreshold: 3 },
    env: [
      ...placeEnv(),
      ...env({
        CILIUM_CLUSTERMESH_CONFIG: '/var/lib/cilium/clustermesh/',
        GOMEMLIMIT: { resourceFieldRef: { resource: 'limits.memory', divisor: '1' } },
      }),
      ...endpointEnv(settings.apiServer),
      ...env({ KUBE_CLIENT_BACKOFF_BASE: 1, KUBE_CLIENT_BACKOFF_DURATION: 120 }),
      ...agent.extraEnv,
    ],
    lifecycle: {
      // Behind the AWS VPC CNI, the rules that the hook removes are in use.
      postStart:
        cni.chainingMode === 'aws-cni'
          ? undefined
          : { exec: { command: ['bash', '-c', script(__dirname, 'remove-aws-rules.sh')] } },
      preStop: { exec: { command: ['/cni-uninstall.sh'] } },
    },
    resources: unlessEmpty(agent.resources),
    ports: agent.metrics && [
      hostPort('peer-service', 4244),
      hostPort('prometheus', agent.metrics.port),
      hostPort('envoy-metrics', ENVOY_METRICS_PORT),
    ],
    securityContext: capable(
      'CHOWN',
      'KILL',
      'NET_ADMIN',
      'NET_RAW',
      'IPC_LOCK',
      'SYS_ADMIN',
      'SYS_RESOURCE',
      'DAC_OVERRIDE',
      'FOWNER',
      'SETGID',
      'SETUID',
    ),
    volumeMounts: [
      { name: 'host-proc-sys-net', mountPath: '/host/proc/sys/net' },
      { name: 'host-proc-sys-kernel', mountPath: '/host/proc/sys/kernel' },
      { ...BPF_MOUNT, mountPropagation: 'HostToContainer' },
      // Cilium's own cgroup root lies inside the next mount.
      ...when(!cgroup.hostRoot.includes(OWN_CGROUP_ROOT), { name: 'cilium-cgroup', mountPath: cgroup.hostRoot }),
      RUN_MOUNT,
      { name: 'cilium-netns', mountPath: '/var/run/cilium/netns', mountPropagation: 'HostToContainer' },
      { name: 'etc-cni-netd', mountPath: '/host/etc/cni/net.d' },
      { name: 'clustermesh-secrets', mountPath: '/var/lib/cilium/clustermesh', readOnly: true },
      ...when(cni.configMap, { name: 'cni-configuration', mountPath: CNI_CONFIG_FOLDER, readOnly: true }),
      { name: 'lib-modules', mountPath: '/lib/modules', readOnly: true },
      { name: 'xtables-lock', mountPath: '/run/xtables.lock' },
      TMP_MOUNT,
    ],
  };
}

export function initContainers(settings: Settings, common: Common): Container[] {
  const { cgroup, cni } = settings;
  const clientEnv = [...endpointEnv(settings.apiServer), ...settings.agent.extraEnv];
  const containers: Container[] = [
    {
      name: 'config',
      command: ['cilium-dbg', 'build-config'],
      env: [...placeEnv(), ...clientEnv],
      volumeMounts: [TMP_MOUNT],
    },
    ...when(cgroup.autoMount, {
      name: 'mount-cgroup',
      ...runOnHost('cilium-mount', ['--cgroup=/hostproc/1/ns/cgroup'], ['$CGROUP_ROOT']),
      env: env({ CGROUP_ROOT: cgroup.hostRoot, BIN_PATH: cni.binPath }),
      resources: unlessEmpty(cgroup.resources),
    }),
    { name: 'apply-sysctl-overwrites', ...runOnHost('cilium-sysctlfix'), env: env({ BIN_PATH: cni.binPath }) },
    {
      name: 'mount-bpf-fs',
      command: ['/bin/bash', '-c', '--'],
      args: ['mount | grep "/sys/fs/bpf type bpf" || mount -t bpf bpf /sys/fs/bpf'],
      securityContext: { privileged: true },
      volumeMounts: [{ ...BPF_MOUNT, mountPropagation: 'Bidirectional' }],
    },
    {
      name: 'clean-cilium-state',
      command: ['/init-container.sh'],
      env: [
        ...env({
          CILIUM_ALL_STATE: fromConfig('clean-cilium-state'),
          CILIUM_BPF_STATE: fromConfig('clean-cilium-bpf-state'),
          WRITE_CNI_CONF_WHEN_READY: fromConfig('write-cni-conf-when-ready'),
        }),
        ...clientEnv,
      ],
      securityContext: capable('NET_ADMIN', 'SYS_ADMIN', 'SYS_RESOURCE'),
      volumeMounts: [
        BPF_MOUNT,
        { name: 'cilium-cgroup', mountPath: cgroup.hostRoot, mountPropagation: 'HostToContainer' },
        RUN_MOUNT,
      ],
    },
    {
      name: 'install-cni-binaries',
      command: ['/install-plugin.sh'],
      resources: { requests: { cpu: '100m', memory: '10Mi' } },
      securityContext: capable(),
      volumeMounts: [{ name: 'cni-path', mountPath: '/host/opt/cni/bin' }],
    },
  ];
  return containers.map(({ name, ...rest }) => ({ name, ...common, ...rest }));
}

/** Runs one of the image's programs in the host's mount namespace, by way of the host's CNI folder. */
function runOnHost(program: string, namespaces: string[] = [], args: string[] = []): Omit<Container, 'name'> {
  const steps = [
    `cp /usr/bin/${program} /hostbin/${program}`,
    ['nsenter', ...namespaces, '--mount=/hostproc/1/ns/mnt', `"\${BIN_PATH}/${program}"`, ...args].join(' '),
    `rm /hostbin/${program}\n`,
  ];
  return {
    command: ['sh', '-ec', steps.join(';\n')],
    securityContext: capable('SYS_ADMIN', 'SYS_CHROOT', 'SYS_PTRACE'),
    volumeMounts: [
      { name: 'hostproc', mountPath: '/hostproc' },
      { name: 'cni-path', mountPath: '/hostbin' },
    ],
  };
}

function capable(...add: string[]): SecurityContext {
  return { seLinuxOptions: { level: 's0', type: 'spc_t' }, capabilities: { add: unlessEmpty(add), drop: ['ALL'] } };
}

function health(headers: Record<string, string> = {}): HTTPGetAction {
  const httpHeaders = Object.entries({ brief: 'true', ...headers }).map(([name, value]) => ({ name, value }));
  return { host: '127.0.0.1', path: '/healthz', port: 9879, scheme: 'HTTP', httpHeaders };
}
