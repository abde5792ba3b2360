import { env, unlessEmpty, when } from '../../../kit';
import type { Container, SecurityContext } from '../../../kube/k8s';
import type { Settings } from '../settings';
import { BPF_MOUNT, RUN_MOUNT, TMP_MOUNT } from './agent-volumes';
import { capable, endpointEnv, fromConfig, placeEnv } from './pods';

/** They run the agent's image, which `base` has. */
export function initContainers(settings: Settings, base: Container): Container[] {
  const { agent, apiServerUrls, cgroup, cni, upstream } = settings;
  const { capabilities, extraVolumeMounts, privileged } = agent;
  const newer = upstream.has('confinedInitContainers');
  const resources = unlessEmpty(agent.initResources);
  const clientEnv = [...endpointEnv(settings), ...agent.extraEnv];
  const netAdmin: SecurityContext = privileged
    ? { privileged }
    : { capabilities: { add: ['NET_ADMIN'], drop: ['ALL'] } };
  const namesServers = upstream.has('apiServerUrls') || (upstream.has('apiServerFlag') && apiServerUrls !== undefined);
  const shell = upstream.has('bashInitContainers') ? 'bash' : 'sh';
  const containers: Container[] = [
    {
      name: 'config',
      command: [
        'cilium-dbg',
        'build-config',
        ...when(namesServers, `--k8s-api-server-urls=${apiServerUrls?.join(' ') ?? ''}`),
      ],
      env: [...placeEnv(), ...clientEnv],
      securityContext: newer ? netAdmin : undefined,
      volumeMounts: [TMP_MOUNT, ...extraVolumeMounts],
    },
    ...when(cgroup.autoMount, {
      name: 'mount-cgroup',
      ...runOnHost(shell, 'cilium-mount', ['--cgroup=/hostproc/1/ns/cgroup'], ['$CGROUP_ROOT']),
      env: env({ CGROUP_ROOT: cgroup.hostRoot, BIN_PATH: cni.binPath }),
      resources: unlessEmpty(cgroup.resources) ?? (newer ? resources : undefined),
      securityContext: capable(agent, capabilities.mountCgroup),
    }),
    ...when(agent.applySysctls, {
      name: 'apply-sysctl-overwrites',
      ...runOnHost(shell, 'cilium-sysctlfix'),
      env: env({ BIN_PATH: cni.binPath }),
      securityContext: capable(agent, capabilities.applySysctls),
    }),
    // A privileged agent mounts it by itself.
    ...when<Container>(settings.bpf.autoMount && !privileged, {
      name: 'mount-bpf-fs',
      command: ['/bin/bash', '-c', '--'],
      args: ['mount | grep "/sys/fs/bpf type bpf" || mount -t bpf bpf /sys/fs/bpf'],
      securityContext: { privileged: true },
      volumeMounts: [{ ...BPF_MOUNT, mountPropagation: 'Bidirectional' }],
    }),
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
      securityContext: capable(agent, capabilities.cleanState),
      volumeMounts: [
        BPF_MOUNT,
        { name: 'cilium-cgroup', mountPath: cgroup.hostRoot, mountPropagation: 'HostToContainer' },
        RUN_MOUNT,
        ...extraVolumeMounts,
      ],
    },
    {
      name: 'install-cni-binaries',
      command: ['/install-plugin.sh'],
      resources: unlessEmpty(cni.resources),
      securityContext: { ...capable(agent, []), capabilities: { drop: ['ALL'] } },
      volumeMounts: [{ name: 'cni-path', mountPath: '/host/opt/cni/bin' }],
    },
  ];
  return containers.map((container) => ({ ...base, resources, ...container }));
}

/** Runs one of the image's programs in the host's mount namespace, by way of the host's CNI folder. */
function runOnHost(
  shell: string,
  program: string,
  namespaces: string[] = [],
  args: string[] = [],
): Omit<Container, 'name'> {
  const steps = [
    `cp /usr/bin/${program} /hostbin/${program}`,
    ['nsenter', ...namespaces, '--mount=/hostproc/1/ns/mnt', `"\${BIN_PATH}/${program}"`, ...args].join(' '),
    `rm /hostbin/${program}\n`,
  ];
  return {
    command: [shell, '-ec', steps.join(';\n')],
    volumeMounts: [
      { name: 'hostproc', mountPath: '/hostproc' },
      { name: 'cni-path', mountPath: '/hostbin' },
    ],
  };
}
