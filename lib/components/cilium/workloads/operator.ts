import { CONTROL_PLANE_LABEL, deployment, env, unlessEmpty, when, type Manifest, type Release } from '../../../kit';
import type {
  Container,
  ContainerPort,
  Deployment,
  DeploymentStrategy,
  EnvVar,
  Service,
  Toleration,
} from '../../../kube/k8s';
import { metadataOf, scrapeAnnotations } from '../metadata';
import { metricsService, type Monitor } from '../monitors';
import { loopback, type Settings } from '../settings';
import {
  CHECKSUM,
  CONFIG_FOLDER,
  CONFIG_MAP,
  named,
  NOT_READY_TAINT,
  OPERATOR_APP,
  OPERATOR_HEALTH_PORT,
} from '../shared';
import { containerOf, addBudget, endpointEnv, fromConfig, hostUsers, placeEnv, podOf, spreadOf } from './pods';

export const OPERATOR = 'cilium-operator';
const selector = { ...OPERATOR_APP, name: OPERATOR };
const labels = { ...selector, ...named(OPERATOR) };

export function operatorDeployment(scope: Release, settings: Settings, checksum: string): Manifest<Deployment> {
  const { operator } = settings;
  const metadata = metadataOf(settings, OPERATOR, labels, operator.annotations);
  addBudget(scope, metadata, operator, selector);
  return deployment(scope, metadata, {
    replicas: operator.replicas,
    selector,
    strategy: unlessEmpty(strategy(operator)),
    podLabels: { ...labels, ...settings.labels, ...operator.podLabels },
    podAnnotations: {
      ...(operator.restartOnConfigChange && { [CHECKSUM]: checksum }),
      ...scrapeAnnotations(operator.metrics),
      ...operator.podAnnotations,
    },
    pod: {
      ...podOf(settings, operator, operator.serviceAccount, 'system-cluster-critical'),
      tolerations: [...(operator.tolerations ?? tolerated(settings)), { key: NOT_READY_TAINT, operator: 'Exists' }],
      topologySpreadConstraints: spreadOf(operator, selector),
      securityContext: unlessEmpty(operator.podSecurityContext),
      hostNetwork: operator.hostNetwork,
      hostUsers: hostUsers(scope, settings),
      dnsPolicy: operator.dnsPolicy,
      restartPolicy: 'Always',
      containers: [container(scope, settings)],
      volumes: [{ name: 'cilium-config-path', configMap: { name: CONFIG_MAP } }, ...operator.extraVolumes],
    },
  });
}

function tolerated({ upstream }: Settings): Toleration[] {
  return [
    CONTROL_PLANE_LABEL,
    'node-role.kubernetes.io/master',
    'node.kubernetes.io/not-ready',
    ...when(upstream.has('cloudTaint'), 'node.cloudprovider.kubernetes.io/uninitialized'),
  ].map((key) => ({ key, operator: 'Exists' }));
}

/** On a single node, the new pod cannot start until the old one has gone. */
function strategy({ replicas, updateStrategy }: Settings['operator']): DeploymentStrategy {
  if (replicas !== 1 || updateStrategy.type !== 'RollingUpdate') return updateStrategy;
  return { ...updateStrategy, rollingUpdate: { ...updateStrategy.rollingUpdate, maxUnavailable: '100%' } };
}

export function operatorService(scope: Release, settings: Settings): Manifest<Service> | undefined {
  const { metrics, annotations } = settings.operator;
  if (!metrics?.service && !metrics?.serviceMonitor) return undefined;
  const ports = [{ name: 'metrics', port: 9963, targetPort: 'prometheus' }];
  return metricsService(scope, metadataOf(settings, OPERATOR, labels, annotations), selector, ports);
}

export function operatorMonitors({ operator: { metrics, annotations } }: Settings): Monitor[] {
  const config = metrics?.serviceMonitor;
  if (!config) return [];
  const endpoint = { port: 'metrics', config, honorLabels: true };
  return [{ name: OPERATOR, annotations, selector, targetLabels: Object.keys(OPERATOR_APP), endpoints: [endpoint] }];
}

function container(scope: Release, settings: Settings): Container {
  const { operator, eni, upstream } = settings;
  const { hostNetwork, metrics } = operator;
  const port = (name: string, number: number, onHost = hostNetwork): ContainerPort => ({
    name,
    containerPort: number,
    hostPort: onHost ? number : undefined,
  });
  const httpGet = {
    host: hostNetwork ? loopback(settings) : undefined,
    path: '/healthz',
    port: upstream.has('namedPorts') ? 'health' : OPERATOR_HEALTH_PORT,
    scheme: 'HTTP',
  };
  return {
    ...containerOf(scope, OPERATOR, eni ? upstream.images.awsOperator : upstream.images.operator, operator),
    command: [`cilium-operator-${eni ? 'aws' : 'generic'}`],
    args: [`--config-dir=${CONFIG_FOLDER}`, '--debug=$(CILIUM_DEBUG)', ...operator.extraArgs],
    env: [
      ...placeEnv(),
      ...env({ CILIUM_DEBUG: fromConfig('debug') }),
      ...(eni && !eni.iamRole ? awsCredentials() : []),
      ...endpointEnv(settings),
      ...operator.extraEnv,
    ],
    ports: unlessEmpty([
      ...when(
        upstream.has('namedPorts'),
        port('health', OPERATOR_HEALTH_PORT, hostNetwork || upstream.has('fixedHostPort')),
      ),
      ...(metrics ? [{ ...port('prometheus', metrics.port), protocol: 'TCP' }] : []),
    ]),
    livenessProbe: { httpGet, initialDelaySeconds: 60, periodSeconds: 10, timeoutSeconds: 3 },
    readinessProbe: { httpGet, initialDelaySeconds: 0, periodSeconds: 5, timeoutSeconds: 3, failureThreshold: 5 },
    volumeMounts: [
      { name: 'cilium-config-path', mountPath: CONFIG_FOLDER, readOnly: true },
      ...operator.extraVolumeMounts,
    ],
    securityContext: unlessEmpty(operator.securityContext),
  };
}

function awsCredentials(): EnvVar[] {
  return ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY', 'AWS_DEFAULT_REGION'].map((key) => ({
    name: key,
    valueFrom: { secretKeyRef: { name: 'cilium-aws', key, optional: true } },
  }));
}
