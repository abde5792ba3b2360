import { createHash } from 'node:crypto';
import { Lazy } from 'cdk8s';
import { compareText, unlessEmpty, type Labels, type Manifest, type Metadata } from '../../kit';
import type { ConfigMap } from '../../kube/k8s';
import type { Settings } from './settings';

export type Annotations = Record<string, string>;

/** An object in Cilium's namespace. The `labels` prop wins over the object's own labels, and `more` over both. */
export function metadataOf(
  settings: Settings,
  name: string,
  own?: Labels,
  annotations?: Annotations,
  more?: Labels,
): Metadata {
  const labels = unlessEmpty({ ...own, ...settings.labels, ...more });
  return { name, namespace: settings.namespace, labels, annotations: unlessEmpty(annotations) };
}

/** Announces metrics to a Prometheus that reads annotations, unless a ServiceMonitor does. */
export function scrapeAnnotations(metrics: { port: number; serviceMonitor?: object } | undefined): Annotations {
  if (!metrics || metrics.serviceMonitor) return {};
  return { 'prometheus.io/port': String(metrics.port), 'prometheus.io/scrape': 'true' };
}

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** A digest of the ConfigMaps' data as it will be written, so that it follows edits. */
export function checksumOf(...maps: Manifest<ConfigMap>[]): string {
  const entriesOf = (map: Manifest<ConfigMap>): [string, string][] =>
    Object.entries(map.toJson().data ?? {}).sort(([a], [b]) => compareText(a, b));
  return Lazy.any({ produce: () => digestOf(maps.flatMap(entriesOf)) }) as string;
}
