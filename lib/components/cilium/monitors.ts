/** How Prometheus finds the metrics. */
import {
  service,
  serviceMonitor,
  unlessEmpty,
  type JsonMap,
  type Labels,
  type Manifest,
  type Metadata,
  type Release,
} from '../../kit';
import type { Service, ServicePort } from '../../kube/k8s';
import { metadataOf, type Annotations } from './metadata';
import type { MonitorConfig } from './props/common';
import type { Settings } from './settings';
import { named, PART_OF } from './shared';

export interface MonitorEndpoint {
  readonly port: string;
  readonly config: MonitorConfig;
  /** The pods are a DaemonSet's, so by default each sample says its node. */
  readonly onEveryNode?: boolean;
  readonly honorLabels?: boolean;
  readonly scheme?: string;
  readonly tlsConfig?: JsonMap;
}

/** A ServiceMonitor. The settings of its first endpoint are its own too. */
export interface Monitor {
  readonly name: string;
  readonly annotations: Annotations;
  readonly selector: Labels;
  readonly targetLabels?: string[];
  readonly endpoints: readonly [MonitorEndpoint, ...MonitorEndpoint[]];
}

const NODE_LABEL = {
  action: 'replace',
  sourceLabels: ['__meta_kubernetes_pod_node_name'],
  targetLabel: 'node',
  replacement: '${1}',
};

export function addMonitor(scope: Release, settings: Settings, monitor: Monitor): void {
  const { name, selector, targetLabels, endpoints } = monitor;
  const { namespace = settings.namespace, labels, annotations, jobLabel } = endpoints[0].config;
  const metadata = metadataOf(
    settings,
    name,
    labelsOf(settings, name),
    { ...monitor.annotations, ...annotations },
    labels,
  );
  serviceMonitor(
    scope,
    { ...metadata, namespace },
    {
      selector: { matchLabels: selector },
      namespaceSelector: { matchNames: [settings.namespace] },
      endpoints: endpoints.map(({ config, onEveryNode, ...fields }) => ({
        ...fields,
        path: '/metrics',
        interval: config.interval,
        scrapeTimeout: config.scrapeTimeout,
        relabelings: unlessEmpty(config.relabelings ?? (onEveryNode ? [NODE_LABEL] : undefined)),
        metricRelabelings: unlessEmpty(config.metricRelabelings),
      })),
      targetLabels,
      jobLabel,
    },
  );
}

function labelsOf({ upstream }: Settings, name: string): Labels {
  if (upstream.has('namedMonitors')) return named(name);
  const early: Record<string, Labels> = { 'cilium-agent': PART_OF, hubble: PART_OF, 'hubble-relay': {} };
  return early[name] ?? named(name);
}

/** A headless Service, which is there only to list the pods. */
export function metricsService(
  scope: Release,
  metadata: Metadata,
  selector: Labels,
  ports: readonly ServicePort[],
): Manifest<Service> {
  return service(scope, metadata, {
    type: 'ClusterIP',
    clusterIP: 'None',
    selector,
    ports: ports.map(({ name, port, targetPort }) => ({ name, port, protocol: 'TCP', targetPort })),
  });
}
