import type { Construct } from 'constructs';
import type { HTTPIngressPath, Ingress, IngressSpec } from '../kube/k8s';
import { Manifest } from '../kube/manifest';
import type { Metadata } from '../kube/object';

export function ingress(scope: Construct, metadata: Metadata, spec: IngressSpec): Manifest<Ingress> {
  return new Manifest<Ingress>(scope, { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata, spec });
}

/** The path that sends all of a host's requests to a port of a Service. */
export function everyPathTo(
  name: string,
  number: number,
  pathType: 'Prefix' | 'ImplementationSpecific',
): HTTPIngressPath {
  return { path: '/', pathType, backend: { service: { name, port: { number } } } };
}

/** Settings of ingress-nginx as its annotations. */
export function nginxAnnotations(settings: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [`nginx.ingress.kubernetes.io/${key}`, value]),
  );
}
