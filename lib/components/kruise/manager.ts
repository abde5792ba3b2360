import {
  deployment,
  env,
  fieldRef,
  flags,
  secretReferences,
  unlessEmpty,
  type Manifest,
  type Release,
} from '../../kit';
import type { Deployment } from '../../kube/k8s';
import { gatesFlag } from './gates';
import { MANAGER_ACCOUNT, ROLE_LABEL } from './names';
import { program } from './program';
import type { KruiseConfig } from './props';

const ROLE = 'controller-manager';
export const MANAGER_LABELS = { [ROLE_LABEL]: ROLE };

export function managerDeployment(release: Release, config: KruiseConfig): Manifest<Deployment> {
  const { namespace, manager } = config;
  const { ports } = manager;
  const container = program(release, config, {
    name: 'manager',
    command: ['/manager'],
    args: [
      '--enable-leader-election',
      ...flags({
        'metrics-addr': `:${ports.metrics}`,
        'health-probe-addr': `:${ports.healthProbe}`,
        logtostderr: true,
        'leader-election-namespace': namespace,
        v: manager.logLevel,
        'feature-gates': gatesFlag(config.featureGates),
        'sync-period': manager.resyncPeriod,
        'logging-format': manager.logFormat,
        'pprof-addr': manager.pprofAddress,
      }),
    ],
    env: env({ POD_NAMESPACE: fieldRef('metadata.namespace'), WEBHOOK_PORT: ports.webhook }),
    ports: [
      { name: 'webhook-server', containerPort: ports.webhook, protocol: 'TCP' },
      { name: 'metrics', containerPort: ports.metrics, protocol: 'TCP' },
      { name: 'health', containerPort: ports.healthProbe, protocol: 'TCP' },
    ],
    readinessProbe: { httpGet: { path: 'readyz', port: ports.healthProbe } },
    resources: unlessEmpty(manager.resources),
    securityContext: { runAsNonRoot: true, runAsUser: 65534 },
  });
  const podAffinityTerm = {
    labelSelector: { matchExpressions: [{ key: ROLE_LABEL, operator: 'In', values: [ROLE] }] },
    topologyKey: 'kubernetes.io/hostname',
  };
  const metadata = { name: 'kruise-controller-manager', namespace, labels: MANAGER_LABELS };
  return deployment(release, metadata, {
    replicas: manager.replicas,
    selector: MANAGER_LABELS,
    minReadySeconds: 3,
    strategy: { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: 0, maxSurge: '100%' } },
    pod: {
      serviceAccountName: MANAGER_ACCOUNT,
      imagePullSecrets: secretReferences(config.pullSecrets),
      hostNetwork: manager.hostNetwork,
      terminationGracePeriodSeconds: 10,
      containers: [container],
      affinity: {
        podAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ podAffinityTerm, weight: 100 }] },
        nodeAffinity: unlessEmpty(manager.nodeAffinity),
      },
      topologySpreadConstraints: [
        {
          labelSelector: { matchLabels: MANAGER_LABELS },
          matchLabelKeys: release.cluster.version.atLeast(1, 27) ? ['pod-template-hash'] : undefined,
          maxSkew: 1,
          topologyKey: 'topology.kubernetes.io/zone',
          whenUnsatisfiable: 'ScheduleAnyway',
        },
      ],
      nodeSelector: unlessEmpty(manager.nodeSelector),
      tolerations: unlessEmpty(manager.tolerations),
    },
  });
}
