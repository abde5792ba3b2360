import type { Construct } from 'constructs';
import {
  deployment,
  disruptionBudget,
  env,
  fieldRef,
  flags,
  imageFor,
  Manifest,
  unlessEmpty,
  when,
  type Release,
} from '../../kit';
import type { Container, Deployment, HorizontalPodAutoscaler, MetricSpec } from '../../kube/k8s';
import { images } from './images';
import { CONFIG_FILE, type SchedulerRelease } from './release';
import { clientEnv, podBasics, type Shared } from './shared';

const CONFIG_VOLUME = 'scheduler-config';
const CONFIG_FOLDER = '/etc/kubernetes';

export function schedulerDeployment(scope: Release, shared: Shared, release: SchedulerRelease): Manifest<Deployment> {
  const { config, metadata, selector } = shared;
  const image = imageFor(scope, { ...images.scheduler, tag: release.tag }, config.scheduler.image);
  const extender: Container = {
    name: 'linstor-scheduler-extender',
    image: shared.extenderImage,
    imagePullPolicy: config.extender.pullPolicy,
    args: flags({ verbose: true }),
    env: clientEnv(config),
    resources: unlessEmpty(config.extender.resources),
    securityContext: unlessEmpty(config.extender.securityContext),
  };
  const hasVolume = release.readsFile || scope.cluster.version.atLeast(1, 22);
  return deployment(scope, metadata, {
    replicas: config.autoscaling ? undefined : config.replicas,
    selector,
    podAnnotations: config.podAnnotations,
    pod: {
      ...podBasics(shared),
      securityContext: unlessEmpty(config.podSecurityContext),
      containers: [kubeScheduler(shared, image, release), extender],
      volumes: hasVolume ? [{ name: CONFIG_VOLUME, configMap: { name: metadata.name } }] : undefined,
    },
  });
}

function kubeScheduler({ config, metadata: { name } }: Shared, image: string, release: SchedulerRelease): Container {
  const probe = { httpGet: { path: '/healthz', port: 10259, scheme: 'HTTPS' } };
  const source = release.readsFile
    ? flags({ config: `${CONFIG_FOLDER}/${CONFIG_FILE}` })
    : flags({ 'scheduler-name': name, 'policy-configmap': name, 'policy-configmap-namespace': '$(NAMESPACE)' });
  const election = flags({
    'leader-elect': true,
    'leader-elect-resource-lock': 'leases',
    'leader-elect-resource-name': name,
    'leader-elect-resource-namespace': '$(NAMESPACE)',
  });
  return {
    name: 'kube-scheduler',
    image,
    imagePullPolicy: config.scheduler.pullPolicy,
    command: ['kube-scheduler', ...source, ...election, ...config.scheduler.extraArgs],
    env: env({ NAMESPACE: fieldRef('metadata.namespace') }),
    startupProbe: probe,
    livenessProbe: probe,
    readinessProbe: probe,
    volumeMounts: release.readsFile ? [{ name: CONFIG_VOLUME, mountPath: CONFIG_FOLDER }] : undefined,
    resources: unlessEmpty(config.scheduler.resources),
    securityContext: unlessEmpty(config.scheduler.securityContext),
  };
}

export function autoscaler(scope: Construct, { config: { autoscaling }, metadata }: Shared): void {
  if (!autoscaling) return;
  const { minReplicas, maxReplicas, cpuPercent, memoryPercent } = autoscaling;
  const aim = (name: string, averageUtilization: number): MetricSpec[] =>
    when(averageUtilization, {
      type: 'Resource',
      resource: { name, target: { type: 'Utilization', averageUtilization } },
    });
  new Manifest<HorizontalPodAutoscaler>(scope, {
    apiVersion: 'autoscaling/v2',
    kind: 'HorizontalPodAutoscaler',
    metadata,
    spec: {
      scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: metadata.name },
      minReplicas,
      maxReplicas,
      metrics: unlessEmpty([...aim('cpu', cpuPercent), ...aim('memory', memoryPercent)]),
    },
  });
}

export function addBudget(scope: Construct, { config, metadata, selector }: Shared): void {
  if (!config.disruptionBudget) return;
  disruptionBudget(scope, metadata, { selector: { matchLabels: selector }, ...config.disruptionBudget });
}
