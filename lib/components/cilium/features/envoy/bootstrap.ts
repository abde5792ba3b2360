/** What Envoy starts with. The agent sends it everything else over the xDS socket. */
import { when, type JsonMap } from '../../../../kit';
import { loopback, type Settings } from '../../settings';
import { ENVOY_SOCKETS } from '../../shared';

export const HEALTH_PORT = 9878;

const ADMIN = '/envoy-admin';
const AGENT = 'xds-grpc-cilium';
const ADMIN_SOCKET = `${ENVOY_SOCKETS}/admin.sock`;

function typed(type: string, fields: JsonMap = {}): JsonMap {
  return { '@type': `type.googleapis.com/${type}`, ...fields };
}

function extension(name: string, type: string, fields?: JsonMap): JsonMap {
  return { name, typedConfig: typed(`envoy.extensions.${type}`, fields) };
}

export function bootstrap(settings: Settings): JsonMap {
  const { proxy, upstream } = settings;
  return {
    node: { id: 'host~127.0.0.1~no-id~localdomain', cluster: 'ingress-cluster' },
    staticResources: { listeners: listeners(settings), clusters: clusters(settings) },
    dynamicResources: discovery(proxy.aggregatedXds ?? upstream.has('aggregatedXds')),
    bootstrapExtensions: [
      extension('envoy.bootstrap.internal_listener', 'bootstrap.internal_listener.v3.InternalListener'),
    ],
    overloadManager: {
      resourceMonitors: [
        extension(
          'envoy.resource_monitors.global_downstream_max_connections',
          'resource_monitors.downstream_connections.v3.DownstreamConnectionsConfig',
          { max_active_downstream_connections: '50000' },
        ),
      ],
    },
    applicationLogConfig: { logFormat: { textFormat: '[%Y-%m-%d %T.%e][%t][%l][%n] [%g:%#] %v' } },
    admin: { address: { pipe: { path: ADMIN_SOCKET, mode: upstream.has('adminSocketMode') ? 0o660 : undefined } } },
  };
}

/** Two windows on the admin socket: the metrics for anyone, and readiness for the kubelet. */
function listeners(settings: Settings): JsonMap[] {
  const { ipv4, ipv6, proxy } = settings;
  const internal = [
    ...when(ipv4, ['10.0.0.0', 8], ['172.16.0.0', 12], ['192.168.0.0', 16], ['127.0.0.1', 32]),
    ...when(ipv6, ['::1', 128]),
  ];
  const listener = (name: string, [own, other]: string[], portValue: number, routeConfig: JsonMap): JsonMap => ({
    name,
    address: { socketAddress: { address: own, portValue } },
    additionalAddresses: ipv4 && ipv6 ? [{ address: { socketAddress: { address: other, portValue } } }] : undefined,
    filterChains: [
      {
        filters: [
          extension(
            'envoy.filters.network.http_connection_manager',
            'filters.network.http_connection_manager.v3.HttpConnectionManager',
            {
              statPrefix: name,
              routeConfig,
              httpFilters: [extension('envoy.filters.http.router', 'filters.http.router.v3.Router')],
              internalAddressConfig: {
                cidrRanges: internal.map(([addressPrefix, prefixLen]) => ({ addressPrefix, prefixLen })),
              },
              streamIdleTimeout: `${proxy.streamIdleTimeoutSeconds}s`,
            },
          ),
        ],
      },
    ],
  });
  const toAdmin = (name: string, prefix: string, prefixRewrite: string): JsonMap[] => [
    { name, domains: ['*'], routes: [{ name, match: { prefix }, route: { cluster: ADMIN, prefixRewrite } }] },
  ];
  const health = listener('envoy-health-listener', [loopback(settings), '::1'], HEALTH_PORT, {
    virtual_hosts: toAdmin('health', '/healthz', '/ready'),
  });
  if (!proxy.metrics) return [health];
  const metrics = listener('envoy-prometheus-metrics-listener', [ipv4 ? '0.0.0.0' : '::', '::'], proxy.metrics.port, {
    virtualHosts: toAdmin('prometheus_metrics_route', '/metrics', '/stats/prometheus'),
  });
  return [metrics, health];
}

function clusters({ proxy, upstream }: Settings): JsonMap[] {
  const connectTimeout = `${proxy.connectTimeoutSeconds}s`;
  const limits = upstream.has('bootstrapLimits') && { maxConnections: 1024, maxRequests: 1024 };
  const circuitBreakers = { thresholds: [{ maxRetries: 128, ...limits }] };
  const httpOptions = (fields: JsonMap): JsonMap => {
    const type = 'envoy.extensions.upstreams.http.v3.HttpProtocolOptions';
    return { [type]: typed(type, fields) };
  };
  const originalDestination = (name: string, tls: boolean): JsonMap => ({
    name: tls ? `${name}-tls` : name,
    type: 'ORIGINAL_DST',
    connectTimeout,
    circuitBreakers,
    lbPolicy: 'CLUSTER_PROVIDED',
    typedExtensionProtocolOptions: httpOptions({
      commonHttpProtocolOptions: {
        idleTimeout: `${proxy.idleTimeoutSeconds}s`,
        maxConnectionDuration: '0s',
        maxRequestsPerConnection: 0,
      },
      ...(tls && { upstreamHttpProtocolOptions: {} }),
      useDownstreamProtocolConfig: {},
    }),
    cleanupInterval: `${proxy.connectTimeoutSeconds}.500s`,
    ...(tls && {
      transportSocket: { name: 'cilium.tls_wrapper', typedConfig: typed('cilium.UpstreamTlsWrapperContext') },
    }),
  });
  const socket = (name: string, path: string): JsonMap => ({
    name,
    type: 'STATIC',
    connectTimeout,
    loadAssignment: {
      clusterName: name,
      endpoints: [{ lbEndpoints: [{ endpoint: { address: { pipe: { path } } } }] }],
    },
  });
  return [
    originalDestination('ingress-cluster', false),
    originalDestination('egress-cluster', true),
    originalDestination('egress-cluster', false),
    originalDestination('ingress-cluster', true),
    {
      ...socket(AGENT, `${ENVOY_SOCKETS}/xds.sock`),
      ...(upstream.has('aggregatedXds') && { circuitBreakers }),
      typedExtensionProtocolOptions: httpOptions({ explicitHttpConfig: { http2ProtocolOptions: {} } }),
    },
    socket(ADMIN, ADMIN_SOCKET),
  ];
}

function discovery(aggregated: boolean): JsonMap {
  const stream = {
    apiType: 'GRPC',
    transportApiVersion: 'V3',
    grpcServices: [{ envoyGrpc: { clusterName: AGENT } }],
    setNodeOnFirstMessageOnly: true,
  };
  const source = {
    initialFetchTimeout: '30s',
    ...(aggregated ? { ads: {} } : { apiConfigSource: stream }),
    resourceApiVersion: 'V3',
  };
  return { adsConfig: aggregated ? stream : undefined, ldsConfig: source, cdsConfig: source };
}
