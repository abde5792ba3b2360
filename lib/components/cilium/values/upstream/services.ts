/** Load balancing, announcements, ingress and the Gateway API. */
import { show } from '../../../../kit';
import { BadValue, commaList, orDefault, same, under, type Draft, type Rows } from '../../../../kit/values';
import { pairs } from '../../features/feature';
import { fills, setOption, switchFeature, unset } from '../common';
import * as r from './rows';
import { follow } from './switches';

function portRange(value: unknown): unknown {
  const ports = commaList(value);
  if (ports.length === 2 || value === null) return value === null ? undefined : ports;
  throw new BadValue(`must be two ports such as "30000,32767", not ${show(value)}.`);
}

const LISTENER: Rows = {
  ...r.SECRETS_ROWS,
  'secretsNamespace.sync': 'syncSecrets',
  enableProxyProtocol: 'proxyProtocol',
  'hostNetwork.enabled': fills('hostNetwork'),
  'hostNetwork.nodes.matchLabels': 'hostNetwork.nodeSelector',
};

export const SERVICE_KEYS: Rows = {
  kubeProxyReplacement: r.loose('kubeProxyReplacement'),
  kubeProxyReplacementHealthzBindAddr: 'loadBalancer.healthzAddress',
  'nodePort.enabled': 'nodePort',
  sessionAffinity: r.loose('loadBalancer.sessionAffinity'),
  ...under('loadBalancer', 'loadBalancer', {
    ...same('algorithm', 'mode', 'dsrDispatch', 'acceleration', 'serviceTopology', 'l7.ports', 'l7.algorithm'),
    'l7.backend': fills('l7'),
  }),
  ...under('maglev', 'loadBalancer.maglev', { tableSize: r.loose('tableSize'), hashSeed: 'hashSeed' }),
  ...under('bpf', 'loadBalancer', {
    lbExternalClusterIP: 'externalClusterIp',
    lbSourceRangeAllTypes: 'sourceRangeAllTypes',
    lbAlgorithmAnnotation: 'algorithmAnnotation',
    lbModeAnnotation: 'modeAnnotation',
  }),
  ...under('nodePort', 'loadBalancer.nodePorts', {
    range: { to: 'range', read: portRange },
    addresses: { to: 'addresses', read: (value) => (value === null ? undefined : commaList(value)) },
    enableHealthCheck: 'healthCheck',
    directRoutingDevice: 'directRoutingDevice',
  }),
  ...under('socketLB', 'loadBalancer.sockets', {
    enabled: 'enabled',
    hostNamespaceOnly: r.loose('hostNamespaceOnly'),
    terminatePodConnections: r.loose('terminatePodConnections'),
  }),
  enableLBIPAM: 'loadBalancer.poolAddresses',
  'nodeIPAM.enabled': 'loadBalancer.nodeAddresses',
  defaultLBServiceIPAM: 'loadBalancer.defaultAddresses',

  'l2announcements.enabled': fills('l2Announcements'),
  ...under('l2announcements', 'l2Announcements', same('leaseDuration', 'leaseRenewDeadline', 'leaseRetryPeriod')),
  'l2podAnnouncements.enabled': fills('l2PodAnnouncements'),
  ...under('l2podAnnouncements', 'l2PodAnnouncements', same('interfacePattern', 'interface')),
  'bgpControlPlane.enabled': fills('bgp'),
  ...under('bgpControlPlane', 'bgp', { ...r.SECRETS_ROWS, 'statusReport.enabled': 'statusReport' }),

  'gatewayAPI.enabled': fills('gatewayApi'),
  ...under('gatewayAPI', 'gatewayApi', {
    ...LISTENER,
    enableAppProtocol: 'appProtocol',
    enableAlpn: 'alpn',
    xffNumTrustedHops: 'trustedHops',
    externalTrafficPolicy: 'externalTrafficPolicy',
    'gatewayClass.create': {
      to: 'gatewayClass',
      read: (value) => r.ofType(value, 'string') === 'auto' || value === 'true',
    },
  }),

  'ingressController.enabled': fills('ingress'),
  ...under('ingressController', 'ingress', {
    ...LISTENER,
    ...same('default', 'enforceHttps'),
    loadbalancerMode: 'mode',
    defaultSecretNamespace: { to: 'defaultCertificate.namespace', read: (name) => orDefault(r.ofType(name, 'string')) },
    defaultSecretName: { to: 'defaultCertificate.name', read: (name) => orDefault(r.ofType(name, 'string')) },
    'hostNetwork.sharedListenerPort': 'hostNetwork.port',
    ...under('service', 'service', {
      ...same('name', 'type', 'labels', 'annotations', 'externalTrafficPolicy'),
      ...same('loadBalancerClass', 'loadBalancerIP', 'allocateLoadBalancerNodePorts'),
      insecureNodePort: r.orUnset('httpNodePort', 'number'),
      secureNodePort: r.orUnset('httpsNodePort', 'number'),
    }),
  }),
};

export function finishServices(draft: Draft): void {
  const backend = 'loadBalancer.l7.backend';
  switchFeature(draft, 'loadBalancer.l7', r.text(draft, backend) === 'envoy', backend);
  follow(draft, 'l2Announcements', 'l2announcements.enabled');
  follow(draft, 'l2PodAnnouncements', 'l2podAnnouncements.enabled');
  follow(draft, 'bgp', 'bgpControlPlane.enabled');

  const { namespace, name } = r.mapAt(draft, 'ingress.defaultCertificate');
  if (!namespace || !name) unset(draft, 'ingress.defaultCertificate');
  if (draft.get('ingress.service.type') === 'ClusterIP') unset(draft, 'ingress.service.externalTrafficPolicy');
  followListener(draft, 'ingress', 'ingressController', 'ingress');
  followListener(draft, 'gatewayApi', 'gatewayAPI', 'gateway-api');
}

/** The chart writes the options of the host's listener even while that is off. */
function followListener(draft: Draft, setting: string, block: string, option: string): void {
  const { port = 8080 } = r.mapAt(draft, `${setting}.hostNetwork`);
  const nodes = pairs(r.mapAt(draft, `${setting}.hostNetwork.nodeSelector`));
  const onHost = follow(draft, `${setting}.hostNetwork`, `${block}.hostNetwork.enabled`);
  if (!follow(draft, setting, `${block}.enabled`) || onHost) return;
  if (port !== 8080) setOption(draft, `${option}-hostnetwork-shared-listener-port`, port);
  if (nodes) setOption(draft, `${option}-hostnetwork-nodelabelselector`, nodes);
}
