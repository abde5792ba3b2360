import type { Construct } from 'constructs';
import { constant, custom, when, type Labels, type Manifest } from '../../../kit';
import { serviceLabel } from './cozystack';
import * as peers from './isolation';
import { familyLabel } from '../../tenant-names';

export const CLUSTERWIDE_POLICY = 'CiliumClusterwideNetworkPolicy';
const apiVersion = 'cilium.io/v2';

interface Selector {
  matchLabels?: Labels;
}

interface Policy {
  endpointSelector: Selector;
  ingress?: { fromEndpoints?: readonly Selector[]; fromEntities?: string[] }[];
  egress?: { toEndpoints?: Selector[]; toEntities?: string[]; toPorts?: object[] }[];
}

function prefixed(prefix: string, labels: Labels): Labels {
  return Object.fromEntries(Object.entries(labels).map(([key, value]) => [prefix + key, value]));
}

function podsIn(namespace: string, labels?: Labels): Selector {
  return { matchLabels: { 'k8s:io.kubernetes.pod.namespace': namespace, ...labels } };
}

function podsInLabelled(namespaceLabels: Labels, labels?: Labels): Selector {
  return { matchLabels: { ...prefixed('k8s:io.cilium.k8s.namespace.labels.', namespaceLabels), ...labels } };
}

function allowTo(selector: Selector): Policy {
  return { endpointSelector: {}, egress: [{ toEndpoints: [selector] }] };
}

const ON_ANY_CLUSTER: Record<string, Policy> = {
  'allow-internal-communication': { ...allowTo({}), ingress: [{ fromEndpoints: [{}] }] },
  'allow-external-communication': {
    endpointSelector: {},
    ingress: [{ fromEntities: ['world', 'cluster'] }],
    egress: [{ toEntities: ['world'] }],
  },
  'allow-to-apiserver': {
    endpointSelector: { matchLabels: peers.API_CLIENT },
    egress: [
      { toEntities: ['kube-apiserver'] },
      { toPorts: [{ ports: [{ port: String(peers.API_PORT), protocol: 'TCP' }] }] },
    ],
  },
  'allow-to-dns': allowTo(podsIn('kube-system', peers.DNS_PODS)),
};

const ON_COZYSTACK: Record<string, Policy> = {
  ...ON_ANY_CLUSTER,
  'allow-to-ingress': allowTo({ matchLabels: peers.SHARED_PODS.ingress }),
  ...Object.fromEntries(
    Object.entries(peers.PLATFORM_NAMESPACES).map(([name, namespace]) => [
      `allow-to-${name}`,
      allowTo(podsIn(namespace)),
    ]),
  ),
};

/** By what follows the tenant's namespace in their names. */
function clusterwidePolicies({ namespace, ancestors, cozystack, modules }: peers.Isolation): Record<string, Policy> {
  const { monitoring, etcd, ingress } = peers.SHARED_PODS;
  const inAncestors = (labels?: Labels): Selector[] => ancestors.map((ancestor) => podsIn(ancestor, labels));
  const shared = when(cozystack && ancestors.length, prefixed('k8s:', monitoring), prefixed('k8s:', etcd), ingress);
  const policies: Record<string, Policy> = {
    egress: {
      endpointSelector: podsIn(namespace),
      egress: [
        { toEndpoints: [podsInLabelled({ [familyLabel(namespace)]: '' })] },
        ...shared.map((labels) => ({ toEndpoints: inAncestors(labels) })),
      ],
    },
    ingress: {
      endpointSelector: podsIn(namespace),
      ingress: [
        { fromEntities: ['kube-apiserver'] },
        ...when(cozystack, { fromEndpoints: [podsInLabelled(peers.SYSTEM_NAMESPACES)] }),
        { fromEndpoints: [podsIn('kube-system')] },
        ...when(ancestors.length, { fromEndpoints: inAncestors() }),
      ],
    },
  };
  if (cozystack && modules.etcd) {
    const clients = podsInLabelled(
      { [serviceLabel('etcd')]: namespace },
      { 'policy.cozystack.io/allow-to-etcd': 'true' },
    );
    const endpointSelector = podsIn(namespace, { 'cozystack.io/service': 'etcd' });
    policies['ingress-etcd'] = { endpointSelector, ingress: [{ fromEndpoints: [clients] }] };
  }
  if (cozystack && modules.ingress) {
    policies['ingress-ingress'] = { endpointSelector: podsIn(namespace, ingress), ingress: [{ fromEndpoints: [{}] }] };
  }
  return policies;
}

/** Isolates as the chart does: anyone may call in, and the tenant's pods may call only what is listed. */
export function ciliumPolicies(scope: Construct, isolation: peers.Isolation): Manifest[] {
  const { namespace } = isolation;
  return [
    ...Object.entries(isolation.cozystack ? ON_COZYSTACK : ON_ANY_CLUSTER).map(([name, spec]) =>
      custom(scope, { apiVersion, kind: 'CiliumNetworkPolicy' }, { name, namespace }, constant(spec)),
    ),
    ...Object.entries(clusterwidePolicies(isolation)).map(([suffix, spec]) =>
      custom(scope, { apiVersion, kind: CLUSTERWIDE_POLICY }, { name: `${namespace}-${suffix}` }, spec),
    ),
  ];
}
