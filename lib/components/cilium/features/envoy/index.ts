import { when } from '../../../../kit';
import type { Settings } from '../../settings';
import type { Contribution } from '../feature';
import { envoyMonitors, envoyObjects } from './daemon-set';

export function envoy(settings: Settings): Contribution {
  const { envoy, proxy, l7Proxy, upstream } = settings;
  const { envoyConfigs } = proxy;
  const routers = [
    ...when(settings.ingress, 'ingress'),
    ...when(settings.gatewayApi, 'gatewayApi'),
    ...when(settings.loadBalancer.l7, 'loadBalancer.l7'),
  ];
  const users = [...routers, ...when(envoy, 'envoy')];
  return {
    config: {
      'enable-l7-proxy': l7Proxy,
      'external-envoy-proxy': envoy !== undefined,
      'proxy-prometheus-port': envoy ? undefined : proxy.metrics?.port,
      'proxy-xff-num-trusted-hops-ingress': proxy.ingressTrustedHops,
      'proxy-xff-num-trusted-hops-egress': proxy.egressTrustedHops,
      'proxy-connect-timeout': proxy.connectTimeoutSeconds,
      'proxy-idle-timeout-seconds': proxy.idleTimeoutSeconds,
      'http-stream-idle-timeout': upstream.has('streamTimeoutOption') ? proxy.streamIdleTimeoutSeconds : undefined,
      'envoy-default-log-level': proxy.logLevel,
      'envoy-keep-cap-netbindservice': proxy.keepNetBindService,
      'envoy-xds-mode': (proxy.aggregatedXds ?? upstream.has('aggregatedXds')) ? 'ads' : undefined,
      ...((envoyConfigs ?? routers.length > 0) && {
        'enable-envoy-config': true,
        'envoy-config-retry-interval': '15s',
        'envoy-secrets-namespace': envoyConfigs?.secretsNamespace,
      }),
    },
    secrets: envoyConfigs && [
      {
        name: 'envoy-config',
        namespace: envoyConfigs.secretsNamespace,
        create: envoyConfigs.createSecretsNamespace,
        agentsRead: true,
        operatorWrites: false,
      },
    ],
    monitors: envoyMonitors(settings),
    errors: when(!l7Proxy && users.length > 0, {
      setting: 'l7Proxy',
      message: `is false, but ${users.join(' and ')} cannot work without the proxy. Turn it on.`,
    }),
    warnings: when(!envoy && proxy.metrics?.serviceMonitor && !settings.agent.metrics?.serviceMonitor, {
      setting: 'proxy.metrics.serviceMonitor',
      message: "has no effect: an Envoy inside the agent is read by the agent's ServiceMonitor. Turn that on too.",
    }),
    build: envoy && ((scope) => envoyObjects(scope, settings, envoy)),
  };
}
