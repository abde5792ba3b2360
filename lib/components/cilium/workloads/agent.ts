import { daemonSet, unlessEmpty, when, type Image, type Manifest, type Release } from '../../../kit';
import type { DaemonSet, Service } from '../../../kube/k8s';
import { metadataOf, scrapeAnnotations } from '../metadata';
import { metricsService, type Monitor } from '../monitors';
import type { Settings } from '../settings';
import { AGENT_PODS, CHECKSUM, ENVOY_METRICS_PORT, named } from '../shared';
import { COZYSTACK_AGENT } from '../versions';
import { agentContainer } from './agent-container';
import { agentVolumes } from './agent-volumes';
import { initContainers } from './init-containers';
import { containerOf, hostUsers, podOf, unconfined } from './pods';

const PROGRAM = 'cilium-agent';
const ENVOY_METRICS = 'envoy-metrics';
const labels = { ...AGENT_PODS, ...named(PROGRAM) };

export function agentPin({ defaults, version, upstream }: Settings): Image {
  return defaults === 'cozystack' && version === COZYSTACK_AGENT.tag ? COZYSTACK_AGENT : upstream.images.agent;
}

export function agentDaemonSet(scope: Release, settings: Settings, checksum: string): Manifest<DaemonSet> {
  const { agent, cgroup } = settings;
  const base = containerOf(scope, PROGRAM, agentPin(settings), agent);
  const onHost = when(cgroup.autoMount, 'mount-cgroup', ...when(agent.applySysctls, 'apply-sysctl-overwrites'));
  const profile = unconfined(scope, when(!agent.privileged, PROGRAM, 'clean-cilium-state', ...onHost));
  return daemonSet(scope, metadataOf(settings, 'cilium', labels, agent.annotations), {
    selector: AGENT_PODS,
    updateStrategy: unlessEmpty(agent.updateStrategy),
    podLabels: { ...labels, ...settings.labels, ...agent.podLabels },
    podAnnotations: {
      ...scrapeAnnotations(agent.metrics),
      ...(agent.restartOnConfigChange && { [CHECKSUM]: checksum }),
      ...profile.annotations,
      ...agent.podAnnotations,
      'kubectl.kubernetes.io/default-container': PROGRAM,
    },
    pod: {
      ...podOf(settings, agent, agent.serviceAccount, 'system-node-critical'),
      securityContext: { ...profile.context, seccompProfile: { type: 'Unconfined' } },
      hostNetwork: true,
      hostUsers: hostUsers(scope, settings),
      dnsPolicy: agent.dnsPolicy,
      restartPolicy: 'Always',
      terminationGracePeriodSeconds: agent.terminationGracePeriodSeconds,
      initContainers: initContainers(settings, base),
      containers: [agentContainer(settings, base)],
      volumes: agentVolumes(settings),
    },
  });
}

/** A pod's annotations can name one port only, so the metrics of an Envoy inside the agent need a Service. */
export function agentService(scope: Release, settings: Settings): Manifest<Service> | undefined {
  const { agent, proxy, envoy } = settings;
  if (!agent.metrics) return undefined;
  const port = proxy.metrics?.port ?? ENVOY_METRICS_PORT;
  const ofEnvoy = when(!envoy, { name: ENVOY_METRICS, port, targetPort: ENVOY_METRICS });
  if (agent.metrics.service || agent.metrics.serviceMonitor) {
    const own = { name: 'metrics', port: agent.metrics.port, targetPort: 'prometheus' };
    const metadata = metadataOf(settings, PROGRAM, labels, agent.annotations);
    return metricsService(scope, metadata, AGENT_PODS, [own, ...ofEnvoy]);
  }
  if (envoy || !proxy.metrics) return undefined;
  return metricsService(scope, metadataOf(settings, PROGRAM, labels, scrapeAnnotations({ port })), AGENT_PODS, ofEnvoy);
}

export function agentMonitors({ agent, proxy, envoy }: Settings): Monitor[] {
  const config = agent.metrics?.serviceMonitor;
  if (!config) return [];
  const own = { port: 'metrics', config, honorLabels: true, onEveryNode: true };
  const ofEnvoy = envoy ? undefined : proxy.metrics?.serviceMonitor;
  return [
    {
      name: PROGRAM,
      annotations: agent.annotations,
      selector: { 'app.kubernetes.io/name': PROGRAM },
      targetLabels: ['k8s-app'],
      endpoints: ofEnvoy ? [own, { ...own, port: ENVOY_METRICS, config: ofEnvoy }] : [own],
    },
  ];
}
