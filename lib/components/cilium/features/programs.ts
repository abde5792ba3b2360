/** The settings of the agent and the operator themselves. */
import { allow, hostAndPort, unlessEmpty, when } from '../../../kit';
import { loopback, type Settings } from '../settings';
import { CONTROLLER_GROUPS, OPERATOR_HEALTH_PORT } from '../shared';
import { agentMonitors } from '../workloads/agent';
import { CLIENT_BACKOFF } from '../workloads/agent-container';
import { operatorMonitors } from '../workloads/operator';
import { rolloutErrors } from '../workloads/pods';
import type { Contribution } from './feature';

export function agent(settings: Settings): Contribution {
  const { metrics, clientRateLimit, privileged, extraEnv } = settings.agent;
  return {
    config: {
      'cluster-name': settings.clusterName,
      'cluster-id': settings.clusterId,
      'k8s-api-server-urls': settings.apiServerUrls,
      debug: settings.debug,
      'debug-verbose': settings.debugVerbose,
      'k8s-client-qps': clientRateLimit.qps,
      'k8s-client-burst': clientRateLimit.burst,
      'annotate-k8s-node': settings.annotateNodes || undefined,
      'cgroup-root': settings.cgroup.hostRoot,
      procfs: privileged ? undefined : '/host/proc',
      ...(metrics && {
        'prometheus-serve-addr': `:${metrics.port}`,
        metrics: unlessEmpty(metrics.changes),
        'controller-group-metrics': CONTROLLER_GROUPS,
      }),
    },
    agentRules: when(settings.annotateNodes, allow(['patch'], '', 'nodes/status')),
    monitors: agentMonitors(settings),
    errors: extraEnv.flatMap(({ name }) =>
      when(Object.hasOwn(CLIENT_BACKOFF, name), {
        setting: 'agent.extraEnv',
        message: `sets ${name}, which the agent already has. Remove it.`,
      }),
    ),
  };
}

export function operator(settings: Settings): Contribution {
  const { metrics, clientRateLimit, restartUnmanagedPods, unmanagedPodsIntervalSeconds } = settings.operator;
  const { removeNodeTaints, setNodeTaints = removeNodeTaints, setNodeNetworkStatus } = settings.operator;
  const unit = settings.upstream.has('watcherIntervalUnit') ? 's' : '';
  return {
    config: {
      'operator-api-serve-addr': hostAndPort({ host: loopback(settings), port: OPERATOR_HEALTH_PORT }),
      'remove-cilium-node-taints': removeNodeTaints || undefined,
      'set-cilium-node-taints': setNodeTaints || undefined,
      'set-cilium-is-up-condition': setNodeNetworkStatus || undefined,
      'operator-k8s-client-qps': clientRateLimit.qps,
      'operator-k8s-client-burst': clientRateLimit.burst,
      'unmanaged-pod-watcher-interval': restartUnmanagedPods ? `${unmanagedPodsIntervalSeconds}${unit}` : 0,
      ...(metrics && { 'operator-prometheus-serve-addr': `:${metrics.port}`, 'enable-metrics': true }),
      ...(settings.endpointSlices && {
        'enable-cilium-endpoint-slice': true,
        'ces-rate-limits': JSON.stringify([
          { burst: 20, limit: 10, nodes: 0 },
          { burst: 100, limit: 50, nodes: 100 },
        ]),
      }),
    },
    monitors: operatorMonitors(settings),
    errors: [
      ...rolloutErrors('operator', settings.operator),
      ...when(setNodeTaints && !removeNodeTaints, {
        setting: 'operator.setNodeTaints',
        message: 'would taint nodes for good, since removeNodeTaints is off. Turn that on, or this off.',
      }),
    ],
  };
}
