import { helmNames, type Labels, type Manifest, type Metadata } from '../../kit';
import type { Deployment, Service } from '../../kube/k8s';
import type { EtcdOperatorConfig } from './props';
import { versions, type EtcdOperatorVersion } from './versions';

export const CHART = 'etcd-operator';
export const PROXY = 'kube-rbac-proxy';

/** The props, with what follows from them and from the version. */
export interface Settings extends EtcdOperatorConfig {
  readonly upstream: EtcdOperatorVersion;
  readonly fullName: string;
  readonly selector: Labels;
  /** The metadata of the object whose name has this ending. */
  readonly named: (suffix?: string) => Metadata & { namespace: string };
}

/** What either of the two operators gives the construct. */
export interface Parts {
  readonly deployment: Manifest<Deployment>;
  readonly metricsService?: Manifest<Service>;
  readonly webhookService?: Manifest<Service>;
}

export function settle(config: EtcdOperatorConfig, id: string): Settings {
  const { namespace, version, operator, proxy } = config;
  const upstream = versions.get(version);
  const { fullName, selector } = helmNames(CHART, id, config);
  const labels = { ...selector, 'app.kubernetes.io/version': `v${version}` };
  const resources = defaultResources(upstream);
  return {
    ...config,
    upstream,
    fullName,
    selector,
    named: (suffix) => ({ name: suffix ? `${fullName}-${suffix}` : fullName, namespace, labels }),
    operator: { ...operator, resources: operator.resources ?? resources.operator },
    proxy: { ...proxy, resources: proxy.resources ?? resources.proxy },
  };
}

type Resources = Record<'limits' | 'requests', Record<string, string>>;

export function defaultResources({ has }: EtcdOperatorVersion): Record<'operator' | 'proxy', Resources> {
  const cpu = (request: string, limit: string): Resources => ({
    limits: { cpu: limit, memory: '128Mi' },
    requests: { cpu: request, memory: '64Mi' },
  });
  return has('aenixGroup')
    ? { operator: cpu('100m', '500m'), proxy: cpu('100m', '250m') }
    : { operator: cpu('10m', '500m'), proxy: cpu('5m', '500m') };
}
