import type { JsonMap } from '../../../../kit';
import type { PodSecurityContext, SecurityContext } from '../../../../kube/k8s';
import { relay as relayProps, type HubbleConfig, type RelayConfig, type UiConfig } from '../../props/hubble';
import type { CiliumVersion } from '../../versions';

/** Hubble's props, with the defaults that depend on the version. */
export interface Hubble extends HubbleConfig {
  relay?: RelayConfig;
  listenAddress: string | false;
}

type Metrics = NonNullable<Hubble['metrics']>;

export function settleHubble(config: HubbleConfig, upstream: CiliumVersion, restarts: boolean): Hubble {
  const contexts = securityContexts(upstream);
  const { ui, dynamicFlowLogs, certificates } = config;
  const relay = config.relay ?? (ui && relayProps.parse({}, { jitless: true }));
  const settleRelay = (given: RelayConfig): RelayConfig => ({
    ...given,
    restartOnConfigChange: given.restartOnConfigChange ?? restarts,
    securityContext: given.securityContext ?? contexts.relay,
    service: { ...given.service, nodePort: given.service.nodePort ?? 31234 },
  });
  const settleUi = ({ frontend, backend, ...given }: UiConfig): UiConfig => ({
    ...given,
    restartOnConfigChange: given.restartOnConfigChange ?? restarts,
    podSecurityContext: given.podSecurityContext ?? contexts.uiPod,
    frontend: { ...frontend, securityContext: frontend.securityContext ?? contexts.ui },
    backend: {
      ...backend,
      securityContext: backend.securityContext ?? contexts.ui,
      livenessProbe: backend.livenessProbe ?? false,
      readinessProbe: backend.readinessProbe ?? false,
    },
    service: { ...given.service, nodePort: given.service.nodePort ?? 31235 },
  });
  const expiry = upstream.has('expiringCertgen') && 1800;
  return {
    ...config,
    listenAddress: config.listenAddress ?? `:${config.port}`,
    relay: relay ? settleRelay(relay) : undefined,
    ui: ui && settleUi(ui),
    dynamicFlowLogs: dynamicFlowLogs && { ...dynamicFlowLogs, content: dynamicFlowLogs.content ?? allFlows(upstream) },
    certificates:
      certificates.method === 'certgen'
        ? { ...certificates, ttlSecondsAfterFinished: certificates.ttlSecondsAfterFinished ?? expiry }
        : certificates,
  };
}

export function securityContexts({ has }: CiliumVersion): {
  relay: SecurityContext;
  uiPod: PodSecurityContext;
  ui: SecurityContext;
} {
  const hardened = has('hardenedHubble');
  const restricted = { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } };
  const capabilities = { drop: ['ALL'] };
  return {
    relay: {
      ...restricted,
      allowPrivilegeEscalation: false,
      runAsUser: 65532,
      runAsGroup: 65532,
      capabilities,
      ...(hardened && { readOnlyRootFilesystem: true }),
    },
    uiPod: { runAsUser: 1001, runAsGroup: 1001, fsGroup: 1001, ...(hardened && restricted) },
    ui: { allowPrivilegeEscalation: false, ...(hardened && { capabilities }) },
  };
}

export function allFlows({ has }: CiliumVersion): JsonMap[] {
  return [
    {
      name: 'all',
      fieldMask: [],
      ...(has('flowAggregation') && { fieldAggregate: [], aggregationInterval: '0s' }),
      includeFilters: [],
      excludeFilters: [],
      filePath: '/var/run/cilium/hubble/events.log',
      fileMaxSizeMb: 10,
      fileMaxBackups: 5,
      fileCompress: false,
    },
  ];
}

export function servesMetrics(metrics: Metrics | undefined): metrics is Metrics {
  return metrics !== undefined && (metrics.collect.length > 0 || metrics.dynamic !== undefined);
}
