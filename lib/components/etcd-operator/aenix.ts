/** The operator of 0.4, with its webhooks and its autoscaler. */
import {
  configMap,
  custom,
  deployment,
  env,
  fieldRef,
  helmPodLabels,
  service,
  serviceAccount,
  unlessEmpty,
  type Manifest,
  type Metadata,
  type Release,
} from '../../kit';
import type { Container, Deployment } from '../../kube/k8s';
import { container, pod } from './containers';
import { grantOperator } from './rbac';
import { CHART, PROXY, type Parts, type Settings } from './settings';
import { CERT_SECRET, webhooks } from './webhooks';

const OPERATOR = 'etcd-operator';
export const AENIX_METRICS = 'controller-manager-metrics-service';

export function aenixOperator(release: Release, settings: Settings): Parts {
  const { named, namespace, selector, operator, proxy, serviceAccount: account } = settings;
  release.declare({ requires: ['cert-manager'] });
  const manager = named('controller-manager');
  if (account.create) serviceAccount(release, { ...manager, annotations: unlessEmpty(account.annotations) });
  grantOperator(release, settings, manager);

  const variables = unlessEmpty(operator.env) && configMap(release, named('env'), operator.env);
  const deployment = workload(release, settings, manager, variables?.name);
  autoscaler(release, settings, manager);

  const metricsService = service(release, named(AENIX_METRICS), {
    type: proxy.serviceType,
    selector,
    ports: [{ name: 'https', port: proxy.port, protocol: 'TCP', targetPort: 'https' }],
  });
  const webhookService = service(release, named('webhook-service'), {
    type: operator.serviceType,
    selector,
    ports: [{ port: 443, protocol: 'TCP', targetPort: operator.port }],
  });
  webhooks(release, settings, { name: webhookService.name, namespace }, settings.domain ?? release.cluster.domain);
  return { deployment, metricsService, webhookService };
}

function workload(release: Release, settings: Settings, metadata: Metadata, variables?: string): Manifest<Deployment> {
  const { upstream } = settings;
  const serving = (part: 'operator' | 'proxy', name: string, portName: string): Container => {
    const config = settings[part];
    const resources = config.autoscale ? undefined : config.resources;
    return container(release, name, upstream.images[part], { ...config, resources }, [
      { name: portName, containerPort: config.port, protocol: 'TCP' },
    ]);
  };
  const base = serving('operator', OPERATOR, 'webhook-server');
  const operator: Container = {
    ...base,
    envFrom: variables === undefined ? undefined : [{ configMapRef: { name: variables } }],
    env: env({
      POD_NAMESPACE: fieldRef('metadata.namespace', 'v1'),
      OPERATOR_IMAGE: upstream.has('backups') ? base.image : undefined,
    }),
    volumeMounts: [{ name: 'cert', mountPath: '/tmp/k8s-webhook-server/serving-certs', readOnly: true }],
  };
  return deployment(release, metadata, {
    replicas: settings.replicas,
    selector: settings.selector,
    podLabels: { ...metadata.labels, ...helmPodLabels(CHART, settings.version), ...settings.podLabels },
    podAnnotations: settings.podAnnotations,
    pod: {
      ...pod(settings, metadata.name),
      securityContext: unlessEmpty(settings.podSecurityContext),
      containers: [operator, serving('proxy', PROXY, 'https')],
      volumes: [{ name: 'cert', secret: { secretName: CERT_SECRET, defaultMode: 0o644 } }],
    },
  });
}

function autoscaler(release: Release, { operator, proxy, autoscalerMode }: Settings, metadata: Metadata): void {
  const containerPolicies = Object.entries({ [OPERATOR]: operator, [PROXY]: proxy })
    .filter(([, { autoscale }]) => autoscale)
    .map(([containerName, { minAllowed, maxAllowed }]) => ({
      containerName,
      minAllowed: unlessEmpty(minAllowed),
      maxAllowed: unlessEmpty(maxAllowed),
      controlledResources: ['cpu', 'memory'],
    }));
  if (containerPolicies.length === 0) return;
  release.declare({ requires: ['vertical-pod-autoscaler'] });
  custom(release, { apiVersion: 'autoscaling.k8s.io/v1', kind: 'VerticalPodAutoscaler' }, metadata, {
    targetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: metadata.name },
    updatePolicy: { updateMode: autoscalerMode },
    resourcePolicy: { containerPolicies },
  });
}
