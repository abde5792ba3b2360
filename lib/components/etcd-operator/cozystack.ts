/** The operator from 0.5. Its CRDs validate by themselves, so it has no webhook. */
import {
  deployment,
  env,
  imageFor,
  namespaceObject,
  parseImage,
  service,
  serviceAccount,
  serviceMonitor,
  unlessEmpty,
  when,
  type Manifest,
  type Metadata,
  type Release,
} from '../../kit';
import type { Container, Deployment } from '../../kube/k8s';
import { container, pod } from './containers';
import { grantOperator } from './rbac';
import { PROXY, type Parts, type Settings } from './settings';

const ROLE = { 'control-plane': 'controller-manager' };
const MANAGER = 'manager';
const ETCD = { repository: 'quay.io/coreos/etcd', tag: 'any' };
export const COZYSTACK_METRICS = 'metrics';

export function cozystackOperator(release: Release, settings: Settings): Parts {
  const { named, selector, proxy, serviceAccount: given } = settings;
  const marked = (metadata: Metadata): Metadata => ({ ...metadata, labels: { ...metadata.labels, ...ROLE } });
  if (settings.createNamespace) namespaceObject(release, marked({ name: settings.namespace, labels: named().labels }));
  const account = { ...named(), name: given.name ?? settings.fullName };
  if (given.create) serviceAccount(release, { ...account, annotations: unlessEmpty(given.annotations) });
  grantOperator(release, settings, account);

  const deployment = workload(release, settings, marked(named()), account.name);
  if (!proxy.enabled) return { deployment };
  const metrics = marked(named(COZYSTACK_METRICS));
  const ports = [{ name: 'https', port: proxy.port, protocol: 'TCP', targetPort: 'https' }];
  const metricsService = service(release, metrics, { selector, ports });
  if (settings.serviceMonitor) {
    release.declare({ requires: ['prometheus-operator'] });
    const endpoint = {
      path: '/metrics',
      port: 'https',
      scheme: 'https',
      bearerTokenFile: '/var/run/secrets/kubernetes.io/serviceaccount/token',
      tlsConfig: { insecureSkipVerify: true },
    };
    serviceMonitor(release, metrics, { endpoints: [endpoint], selector: { matchLabels: { ...selector, ...ROLE } } });
  }
  return { deployment, metricsService };
}

function workload(release: Release, settings: Settings, metadata: Metadata, account: string): Manifest<Deployment> {
  const { upstream, proxy } = settings;
  const sidecars = when(proxy.enabled, proxy).map((config): Container => ({
    ...container(release, PROXY, upstream.images.proxy, config),
    ports: [{ name: 'https', containerPort: 8443, protocol: 'TCP' }],
  }));
  return deployment(release, metadata, {
    replicas: settings.replicas,
    selector: settings.selector,
    podLabels: { ...ROLE, ...settings.podLabels },
    podAnnotations: { 'kubectl.kubernetes.io/default-container': MANAGER, ...settings.podAnnotations },
    pod: {
      ...pod(settings, account),
      securityContext: { runAsNonRoot: true },
      containers: [manager(release, settings), ...sidecars],
    },
  });
}

function manager(
  release: Release,
  { upstream, operator, proxy, etcdRepository, watchNamespaces }: Settings,
): Container {
  const base = container(release, MANAGER, upstream.images.operator, operator);
  // The operator adds each cluster's own tag, so only the repository is taken from the cluster's image settings.
  const etcd = parseImage(imageFor(release, ETCD, { repository: etcdRepository }));
  return {
    ...base,
    command: ['/manager'],
    args: [
      '--health-probe-bind-address=:8081',
      `--metrics-bind-address=${proxy.enabled ? '127.0.0.1' : ''}:8080`,
      '--leader-elect',
    ],
    env: env({
      OPERATOR_IMAGE: base.image,
      ETCD_IMAGE_REPOSITORY: etcd?.repository,
      WATCH_NAMESPACE: unlessEmpty(watchNamespaces)?.join(),
    }),
  };
}
