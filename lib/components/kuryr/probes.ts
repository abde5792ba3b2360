import type { Container } from '../../kube/k8s';

/** The probes of either program, unless they are off. */
export function healthProbes(
  { probes, healthPort: port }: { probes: boolean; healthPort: number },
  readinessDelaySeconds?: number,
): Pick<Container, 'readinessProbe' | 'livenessProbe'> {
  if (!probes) return {};
  return {
    readinessProbe: {
      httpGet: { path: '/ready', port, scheme: 'HTTP' },
      initialDelaySeconds: readinessDelaySeconds,
      timeoutSeconds: 5,
    },
    livenessProbe: { httpGet: { path: '/alive', port }, initialDelaySeconds: 15 },
  };
}
