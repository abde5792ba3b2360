import type { Construct } from 'constructs';
import { Manifest } from '../../../kit';
import type { Ingress } from '../../../kube/k8s';

/** Publishes the main API server. TLS passes through, so that client certificates reach it. */
export function kubernetesIngress(scope: Construct, host: string, ingressClassName: string): Manifest<Ingress> {
  const backend = { service: { name: 'kubernetes', port: { number: 443 } } };
  return new Manifest<Ingress>(scope, {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata: {
      name: 'kubernetes',
      namespace: 'default',
      annotations: {
        'nginx.ingress.kubernetes.io/backend-protocol': 'HTTPS',
        'nginx.ingress.kubernetes.io/ssl-passthrough': 'true',
        'nginx.ingress.kubernetes.io/force-ssl-redirect': 'true',
      },
    },
    spec: { ingressClassName, rules: [{ host, http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }] },
  });
}
