import { Quantity, type Labels, type Metadata } from '../../../kit';
import type { ResourceRequirements } from '../../../kube/k8s';
import type { HttpCacheConfig } from './props';

/** What the proxies' objects, or the caches', are made from. */
export interface Settings {
  readonly name: string;
  readonly namespace: string;
  readonly config: HttpCacheConfig;
  readonly image: string;
  readonly resources: ResourceRequirements;
}

export const proxyName = (name: string): string => `${name}-haproxy`;
export const cacheName = (name: string): string => `${name}-nginx-cache`;

/** The name of each cache's Deployment, claim and Service. */
export function cacheNames(name: string, { nginx }: HttpCacheConfig): string[] {
  return Array.from({ length: nginx.replicas }, (_, index) => `${cacheName(name)}-${index}`);
}

export const instanceLabel = (name: string): Labels => ({ 'app.kubernetes.io/instance': name });

export function named(settings: Settings, name: string, labels?: Labels): Metadata {
  return { name, namespace: settings.namespace, labels: { ...labels, ...instanceLabel(settings.name) } };
}

/** Nine tenths of a claim in whole MiB, so that nginx evicts before the volume is full. */
export function cacheMebibytes(size: string): bigint {
  return (BigInt(Quantity.of(size).toDecimal(0, 'down')) * 9n) / (10n * 2n ** 20n);
}
