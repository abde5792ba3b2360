/** What Hubble mounts in the agent. */
import type { Volume, VolumeProjection } from '../../../../kube/k8s';
import type { Settings } from '../../settings';
import { keyPair, SECRETS } from './certificates';
import { servesMetrics } from './settings';

export const PATHS = {
  tls: '/var/lib/cilium/tls/hubble',
  metricsTls: '/var/lib/cilium/tls/hubble-metrics',
  dynamicMetrics: '/dynamic-metrics-config',
  flowLogs: '/flowlog-config',
};

export interface Mounted {
  readonly volume: Volume;
  readonly path: string;
}

/** The Secrets are optional, so that an agent starts before they are issued. */
export function certificateVolumes({ hubble }: Settings): Mounted[] {
  const projected = (name: string, path: string, source: VolumeProjection): Mounted => ({
    volume: { name, projected: { defaultMode: 0o400, sources: [source] } },
    path,
  });
  const own = hubble?.listenAddress === false ? undefined : hubble?.tls;
  const ofMetrics = servesMetrics(hubble?.metrics) ? hubble.metrics.tls : undefined;
  return [
    own && projected('hubble-tls', PATHS.tls, keyPair(own.secret ?? SECRETS.server, 'server', 'client-ca.crt', true)),
    ofMetrics &&
      projected(
        'hubble-metrics-tls',
        PATHS.metricsTls,
        keyPair(ofMetrics.secret ?? SECRETS.metrics, 'server', undefined, true),
      ),
  ].filter((mounted) => mounted !== undefined);
}

export function configMapVolumes({ hubbleInPod: hubble }: Settings): Mounted[] {
  const mounted = (name: string, path: string, source: { configMap: string } | undefined): Mounted[] =>
    source ? [{ volume: { name, configMap: { name: source.configMap, optional: true } }, path }] : [];
  return [
    ...mounted('hubble-dynamic-metrics-config', PATHS.dynamicMetrics, hubble?.metrics?.dynamic),
    ...mounted('hubble-flowlog-config', PATHS.flowLogs, hubble?.dynamicFlowLogs),
  ];
}
