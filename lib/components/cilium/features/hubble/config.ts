import { unlessEmpty } from '../../../../kit';
import type { Settings } from '../../settings';
import type { Entries } from '../feature';
import { PATHS } from './agent-pod';
import { servesMetrics, type Hubble } from './settings';

export const METRICS_FILE = 'dynamic-metrics.yaml';
export const FLOW_LOGS_FILE = 'flowlogs.yaml';

export function hubbleConfig(settings: Settings, hubble: Hubble): Entries {
  const { redact, dropEvents } = hubble;
  return {
    'enable-hubble': true,
    'hubble-socket-path': '/var/run/cilium/hubble.sock',
    'hubble-event-queue-size': hubble.eventQueueSize,
    'hubble-event-buffer-capacity': hubble.eventBufferCapacity,
    'hubble-network-policy-correlation-enabled': true,
    'hubble-prefer-ipv6': hubble.preferIpv6 || !settings.ipv4 || undefined,
    ...listener(hubble),
    ...metrics(hubble),
    ...flowLogs(settings, hubble),
    ...(redact && {
      'hubble-redact-enabled': true,
      'hubble-redact-http-urlquery': redact.urlQuery,
      'hubble-redact-http-userinfo': redact.userInfo,
      'hubble-redact-http-headers-deny': unlessEmpty(redact.headers),
      'hubble-redact-kafka-apikey': settings.upstream.has('kafka') || undefined,
    }),
    ...(dropEvents && {
      'hubble-drop-events': true,
      'hubble-drop-events-interval': dropEvents.interval,
      'hubble-drop-events-reasons': dropEvents.reasons,
    }),
  };
}

function listener({ listenAddress, tls }: Hubble): Entries {
  if (listenAddress === false) return {};
  return {
    'hubble-listen-address': listenAddress,
    'hubble-disable-tls': !tls,
    ...(tls && {
      'hubble-tls-cert-file': `${PATHS.tls}/server.crt`,
      'hubble-tls-key-file': `${PATHS.tls}/server.key`,
      'hubble-tls-client-ca-files': `${PATHS.tls}/client-ca.crt`,
    }),
  };
}

function metrics({ metrics }: Hubble): Entries {
  if (!servesMetrics(metrics)) return {};
  return {
    'hubble-metrics-server': `:${metrics.port}`,
    'hubble-metrics': unlessEmpty(metrics.collect),
    'hubble-dynamic-metrics-config-path': metrics.dynamic && `${PATHS.dynamicMetrics}/${METRICS_FILE}`,
    'enable-hubble-open-metrics': metrics.openMetrics,
    'hubble-metrics-server-enable-tls': metrics.tls !== undefined,
    'hubble-metrics-server-tls-cert-file': metrics.tls && `${PATHS.metricsTls}/server.crt`,
    'hubble-metrics-server-tls-key-file': metrics.tls && `${PATHS.metricsTls}/server.key`,
  };
}

function flowLogs({ upstream }: Settings, { flowLog, dynamicFlowLogs }: Hubble): Entries {
  return {
    'hubble-flowlogs-config-path': dynamicFlowLogs && `${PATHS.flowLogs}/${FLOW_LOGS_FILE}`,
    ...(flowLog && {
      'hubble-export-file-path': flowLog.path,
      'hubble-export-file-max-size-mb': flowLog.maxSizeMb,
      'hubble-export-file-max-backups': flowLog.maxBackups,
      'hubble-export-file-compress': flowLog.compress,
      'hubble-export-fieldmask': flowLog.fields,
      'hubble-export-allowlist': flowLog.allow,
      'hubble-export-denylist': flowLog.deny,
      ...(upstream.has('flowAggregation') && {
        'hubble-export-aggregation-interval': '0s',
        'hubble-export-fieldaggregate': '',
      }),
    }),
  };
}
