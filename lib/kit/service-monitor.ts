import type { Construct } from 'constructs';
import type { LabelSelector } from '../kube/k8s';
import { custom, type Custom } from '../kube/kinds';
import type { Manifest } from '../kube/manifest';
import type { Metadata } from '../kube/object';

/** The fields of the Prometheus operator's ServiceMonitor that components use. */
export interface ServiceMonitorSpec {
  selector: LabelSelector;
  namespaceSelector?: { matchNames: string[] };
  endpoints: ScrapeEndpoint[];
  targetLabels?: readonly string[];
  jobLabel?: string;
}

/** One port to scrape. */
export interface ScrapeEndpoint {
  port: string;
  path?: string;
  scheme?: string;
  interval?: string;
  scrapeTimeout?: string;
  honorLabels?: boolean;
  bearerTokenFile?: string;
  tlsConfig?: object;
  relabelings?: object[];
  metricRelabelings?: object[];
}

export function serviceMonitor(
  scope: Construct,
  metadata: Metadata,
  spec: ServiceMonitorSpec,
): Manifest<Custom<ServiceMonitorSpec>> {
  return custom(scope, { apiVersion: 'monitoring.coreos.com/v1', kind: 'ServiceMonitor' }, metadata, spec);
}
