import * as z from 'zod';
import { onePerNode, props as p } from '../../../kit';
import type { DaemonSetUpdateStrategy, Volume, VolumeMount } from '../../../kube/k8s';
import { AGENT_PODS, OPERATOR_APP } from '../shared';
import * as c from './common';

const dnsPolicy = z.enum(['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None']).optional();
const volumes = z.array(p.fragment<Volume>('Volume')).default([]);
const volumeMounts = z.array(p.fragment<VolumeMount>('VolumeMount')).default([]);

export const everyNode = {
  ...c.container,
  ...c.pods,
  /** Taints that the pods tolerate. */
  tolerations: p.tolerations.default([{ operator: 'Exists' }]),
  /** How the pods are replaced. */
  updateStrategy: p
    .fragment<DaemonSetUpdateStrategy>('DaemonSetUpdateStrategy')
    .default({ type: 'RollingUpdate', rollingUpdate: { maxUnavailable: 2 } }),
  /** More arguments for the program. */
  extraArgs: c.extraArgs,
  /** Runs the containers privileged, in place of their capabilities. */
  privileged: c.off,
  /** The pods' DNS policy. */
  dnsPolicy,
};

const capabilities = z.array(c.word).optional();

const agentMetrics = p.group({
  /** The port, on the host. */
  port: p.port.default(9962),
  /** Puts that port in the headless Service `cilium-agent`. */
  service: c.off,
  /** Metrics to turn on (`+name`) or off (`-name`). */
  changes: c.words,
  /** Makes a ServiceMonitor, in place of the `prometheus.io` annotations. */
  serviceMonitor: c.serviceMonitor,
});

const hostPathMount = p.group({
  /** The volume's name. */
  name: p.dnsLabel,
  /** The path on the host. */
  hostPath: p.absolutePath,
  /** What must be there, such as `DirectoryOrCreate`. */
  hostPathType: c.word.optional(),
  /** The path in the container. */
  mountPath: p.absolutePath,
  /** Forbids writing. */
  readOnly: c.unset,
  /** How later mounts below it are shared. */
  mountPropagation: z.enum(['None', 'HostToContainer', 'Bidirectional']).optional(),
});

const clientRateLimit = p
  .group({
    /** Requests a second. */
    qps: c.positive.optional(),
    /** Requests in a burst. */
    burst: c.positive.optional(),
  })
  .prefault({});

export const agent = p.group({
  ...everyNode,
  /** Where the pods may run. */
  affinity: p.affinity.default({ podAntiAffinity: onePerNode(AGENT_PODS) }),
  /** More variables for the agent, and for the init containers that talk to the API server. */
  extraEnv: c.extraEnv,
  /** More volumes of the pods. */
  extraVolumes: volumes,
  /** More mounts for the agent, and for the init containers that talk to the API server. */
  extraVolumeMounts: volumeMounts,
  /** Paths of the host that the agent alone mounts. */
  hostPathMounts: z.array(hostPathMount).default([]),
  /** Serves Prometheus metrics. */
  metrics: c.feature(agentMetrics).optional(),
  /** Requests and limits of the init containers. */
  initResources: c.resources,
  /** Linux capabilities. Each list replaces its container's default. */
  capabilities: p
    .group({
      /** Of the agent. */
      agent: capabilities,
      /** Of `mount-cgroup`. */
      mountCgroup: capabilities,
      /** Of `apply-sysctl-overwrites`. */
      applySysctls: capabilities,
      /** Of `clean-cilium-state`. */
      cleanState: capabilities,
    })
    .prefault({}),
  /** Keeps systemd from turning on reverse-path filtering for Cilium's devices. */
  applySysctls: c.on,
  /** The name of the agents' ServiceAccount. */
  serviceAccount: p.dnsName.default('cilium'),
  /** How long an agent has to stop. */
  terminationGracePeriodSeconds: p.count.default(1),
  /** How fast each agent may call the API server. L2 announcements need more than its default. */
  clientRateLimit,
});

const operatorMetrics = p.group({
  /** The port, on the host. */
  port: p.port.default(9963),
  /** Adds the headless Service `cilium-operator`, which listens on 9963. */
  service: c.off,
  /** Makes a ServiceMonitor, in place of the `prometheus.io` annotations. */
  serviceMonitor: c.serviceMonitor,
});

export const operator = p.group({
  ...c.container,
  ...c.pods,
  ...c.replicated,
  /** The number of pods. No two share a node. By default 2, and 1 if the cluster's `nodeCount` is. */
  replicas: p.count.optional(),
  /** Taints that the pods tolerate, beside Cilium's own `agent-not-ready`. By default those of a control plane and of a new node. */
  tolerations: p.tolerations.optional(),
  /** Where the pods may run. */
  affinity: p.affinity.default({ podAntiAffinity: onePerNode(OPERATOR_APP) }),
  /** How the pods are replaced. A single replica always stops before its successor starts. */
  updateStrategy: c.deploymentStrategy.default({
    type: 'RollingUpdate',
    rollingUpdate: { maxSurge: '25%', maxUnavailable: '50%' },
  }),
  /** Serves Prometheus metrics. */
  metrics: c.feature(operatorMetrics).prefault(true),
  /** More arguments for the operator. */
  extraArgs: c.extraArgs,
  /** More variables for the operator. */
  extraEnv: c.extraEnv,
  /** More volumes of the pods. */
  extraVolumes: volumes,
  /** More mounts for the operator. */
  extraVolumeMounts: volumeMounts,
  /** The pods' DNS policy. */
  dnsPolicy,
  /** Takes the taint `agent-not-ready` off a node once its agent runs. */
  removeNodeTaints: c.on,
  /** Puts that taint on a node whose agent does not run. By default as `removeNodeTaints`, which it needs. */
  setNodeTaints: c.unset,
  /** Marks a node's network as available once its agent runs. */
  setNodeNetworkStatus: c.on,
  /** Runs on the host's network. Without it, something else must bring the first pod network. */
  hostNetwork: c.on,
  /** The pods' security context. */
  podSecurityContext: c.podSecurityContext.default({ seccompProfile: { type: 'RuntimeDefault' } }),
  /** The container's security context. */
  securityContext: c.securityContext.default({ allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } }),
  /** The name of the operator's ServiceAccount. */
  serviceAccount: p.dnsName.default('cilium-operator'),
  /** Restarts DNS pods that started before Cilium, so that it manages them. */
  restartUnmanagedPods: c.on,
  /** How often it looks for such pods. */
  unmanagedPodsIntervalSeconds: p.count.default(15),
  /** How fast the operator may call the API server. */
  clientRateLimit,
});
