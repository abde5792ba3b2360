import {
  allow,
  custom,
  Manifest,
  READ,
  service,
  when,
  withoutNamespace,
  type Release,
  type SettingProblem,
} from '../../../kit';
import type { Endpoints, EndpointSlice } from '../../../kube/k8s';
import { metadataOf } from '../metadata';
import type { Settings } from '../settings';
import { PART_OF } from '../shared';
import { pairs, type Contribution } from './feature';
import { listenerSecrets, listenerWarnings, serviceRules } from './listeners';

type Ingress = NonNullable<Settings['ingress']>;

const GROUP = 'networking.k8s.io';

/** The annotations that an Ingress hands on to its Service. */
export const ANNOTATION_PREFIXES = [
  'lbipam.cilium.io',
  'nodeipam.cilium.io',
  'service.beta.kubernetes.io',
  'service.kubernetes.io',
  'cloud.google.com',
];

export function ingress(settings: Settings): Contribution {
  const { ingress, upstream } = settings;
  if (!ingress) return {};
  const { hostNetwork, defaultCertificate } = ingress;
  return {
    config: {
      'enable-ingress-controller': true,
      'enforce-ingress-https': ingress.enforceHttps,
      'enable-ingress-proxy-protocol': ingress.proxyProtocol,
      'enable-ingress-secrets-sync': ingress.syncSecrets,
      'ingress-secrets-namespace': ingress.secretsNamespace,
      'ingress-lb-annotation-prefixes': ANNOTATION_PREFIXES,
      'ingress-default-lb-mode': ingress.mode,
      'ingress-shared-lb-service-name': ingress.service.name,
      'ingress-default-secret-namespace': defaultCertificate?.namespace,
      'ingress-default-secret-name': defaultCertificate?.name,
      'ingress-hostnetwork-enabled': hostNetwork !== undefined,
      'ingress-hostnetwork-shared-listener-port': hostNetwork?.port ?? 8080,
      'ingress-hostnetwork-nodelabelselector': pairs(hostNetwork?.nodeSelector ?? {}),
      ...(upstream.has('remoteAddress') && {
        'ingress-default-xff-num-trusted-hops': 0,
        'ingress-use-remote-address': true,
        'ingress-hostnetwork-http-listener-port': 0,
        'ingress-hostnetwork-https-listener-port': 0,
        'ingress-hostnetwork-tls-passthrough-listener-port': 0,
      }),
    },
    operatorRules: [
      ...serviceRules(settings),
      allow(READ, GROUP, 'ingresses', 'ingressclasses'),
      allow(['update'], GROUP, 'ingresses/status', ...when(upstream.has('ingressFinalizers'), 'ingresses/finalizers')),
    ],
    secrets: listenerSecrets('ingress', ingress),
    errors: serviceErrors(ingress),
    warnings: listenerWarnings('ingress', settings),
    build(scope) {
      const annotations = ingress.default ? { 'ingressclass.kubernetes.io/is-default-class': 'true' } : undefined;
      const metadata = withoutNamespace(metadataOf(settings, 'cilium', {}, annotations));
      const spec = { controller: 'cilium.io/ingress-controller' };
      custom(scope, { apiVersion: `${GROUP}/v1`, kind: 'IngressClass' }, metadata, spec);
      sharedService(scope, settings, ingress);
      standInBackend(scope, settings, ingress);
    },
  };
}

function serviceType({ hostNetwork, service }: Ingress): string {
  return hostNetwork ? 'ClusterIP' : service.type;
}

function serviceErrors(ingress: Ingress): SettingProblem[] {
  const type = serviceType(ingress);
  const misplaced = [
    ...when(type !== 'LoadBalancer', 'loadBalancerClass', 'allocateLoadBalancerNodePorts'),
    ...when(type === 'ClusterIP', 'httpNodePort', 'httpsNodePort'),
  ];
  const cause = ingress.hostNetwork ? ', which hostNetwork makes it' : '';
  return misplaced.flatMap((field) =>
    when(ingress.service[field] !== undefined, {
      setting: `ingress.service.${field}`,
      message: `is rejected by the API server on a Service of type ${type}${cause}. Remove it.`,
    }),
  );
}

function sharedService(scope: Release, settings: Settings, ingress: Ingress): void {
  const { name, labels, annotations, httpNodePort, httpsNodePort, externalTrafficPolicy, ...spec } = ingress.service;
  const type = serviceType(ingress);
  service(scope, metadataOf(settings, name, { 'cilium.io/ingress': 'true', ...PART_OF, ...labels }, annotations), {
    ...spec,
    type,
    externalTrafficPolicy: type === 'ClusterIP' ? undefined : externalTrafficPolicy,
    ports: [
      { name: 'http', port: 80, protocol: 'TCP', nodePort: httpNodePort },
      { name: 'https', port: 443, protocol: 'TCP', nodePort: httpsNodePort },
    ],
  });
}

/** Envoy takes the Service's traffic before any backend would, but a Service without one is not served at all. */
function standInBackend(scope: Release, settings: Settings, { service }: Ingress): void {
  const { name, labels, annotations } = service;
  const ip = '192.192.192.192';
  const ports = [{ port: 9999 }];
  if (settings.upstream.has('endpointSlices')) {
    const isReady = settings.upstream.has('readyIngressBackend');
    new Manifest<EndpointSlice>(scope, {
      apiVersion: 'discovery.k8s.io/v1',
      kind: 'EndpointSlice',
      metadata: metadataOf(settings, name, isReady ? { 'kubernetes.io/service-name': name } : {}, annotations, labels),
      addressType: 'IPv4',
      endpoints: [{ addresses: [ip], conditions: isReady ? { ready: true } : undefined }],
      ports,
    });
  } else {
    new Manifest<Endpoints>(scope, {
      apiVersion: 'v1',
      kind: 'Endpoints',
      metadata: metadataOf(settings, name, {}, annotations, labels),
      subsets: [{ addresses: [{ ip }], ports }],
    });
  }
}
