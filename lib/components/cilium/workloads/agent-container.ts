import { env, script, unlessEmpty, when } from '../../../kit';
import type { Container, ContainerPort, HTTPGetAction } from '../../../kube/k8s';
import { servesMetrics } from '../features/hubble/settings';
import { loopback, type Settings } from '../settings';
import { CONFIG_FOLDER } from '../shared';
import { agentMounts } from './agent-volumes';
import { capable, endpointEnv, hostPort, placeEnv } from './pods';

export const CLIENT_BACKOFF = { KUBE_CLIENT_BACKOFF_BASE: 1, KUBE_CLIENT_BACKOFF_DURATION: 120 };
const HEALTH_PORT = 9879;

/** `base` has the name, the image and the resources. */
export function agentContainer(settings: Settings, base: Container): Container {
  const { agent, cni, upstream } = settings;
  const slowly = { periodSeconds: 30, successThreshold: 1, timeoutSeconds: 5 };
  const health = (headers: Record<string, string> = {}): HTTPGetAction => ({
    host: loopback(settings),
    path: '/healthz',
    port: upstream.has('namedPorts') ? 'health' : HEALTH_PORT,
    scheme: 'HTTP',
    httpHeaders: Object.entries({ brief: 'true', ...headers }).map(([name, value]) => ({ name, value })),
  });
  return {
    ...base,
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
      ...endpointEnv(settings),
      ...env(CLIENT_BACKOFF),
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
    ports: unlessEmpty(ports(settings)),
    securityContext: capable(agent, agent.capabilities.agent),
    volumeMounts: agentMounts(settings),
  };
}

function ports({ agent, proxy, envoy, hubble, hubbleInPod, upstream }: Settings): ContainerPort[] {
  const flows = hubbleInPod?.metrics;
  const metrics = [
    ...(agent.metrics ? [hostPort('prometheus', agent.metrics.port)] : []),
    ...(agent.metrics && proxy.metrics && !envoy ? [hostPort('envoy-metrics', proxy.metrics.port)] : []),
    ...(servesMetrics(flows) ? [hostPort('hubble-metrics', flows.port)] : []),
  ];
  const peer = hostPort('peer-service', hubbleInPod?.port ?? 4244);
  return upstream.has('namedPorts')
    ? [hostPort('health', HEALTH_PORT), ...when(hubble, peer), ...metrics]
    : [...when(metrics.length > 0, peer), ...metrics];
}
