import type { Construct } from 'constructs';
import { Manifest, when, type Cluster, type Labels } from '../../../kit';
import type { NetworkPolicy, NetworkPolicyPeer, NetworkPolicySpec } from '../../../kube/k8s';
import * as peers from './isolation';
import { familyLabel } from '../../tenant-names';

/** Where pods may be when the cluster does not say. */
export const PRIVATE_RANGES = ['10.0.0.0/8', '100.64.0.0/10', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7'];

export function podsInLabelled(namespaceLabels: Labels, labels?: Labels): NetworkPolicyPeer {
  return { namespaceSelector: { matchLabels: namespaceLabels }, podSelector: labels && { matchLabels: labels } };
}

export function podsIn(namespace: string, labels?: Labels): NetworkPolicyPeer {
  return podsInLabelled({ 'kubernetes.io/metadata.name': namespace }, labels);
}

/** Every address but those of pods, which some network plugins would match with an address block too. */
export function outside(podRanges: readonly string[] = PRIVATE_RANGES): NetworkPolicyPeer[] {
  return ['0.0.0.0/0', '::/0'].flatMap((cidr) => {
    const except = podRanges.filter((range) => range.includes(':') === cidr.includes(':'));
    return when(except.length, { ipBlock: { cidr, except } });
  });
}

export function policy(
  podLabels: Labels | undefined,
  rules: Pick<NetworkPolicySpec, 'ingress' | 'egress'>,
): NetworkPolicySpec {
  const policyTypes = [...when(rules.ingress, 'Ingress'), ...when(rules.egress, 'Egress')];
  return { podSelector: { matchLabels: podLabels }, policyTypes, ...rules };
}

export function between(from: NetworkPolicyPeer[], to: NetworkPolicyPeer[]): NetworkPolicySpec {
  return policy(undefined, { ingress: [{ from }], egress: [{ to }] });
}

const DNS_PORTS = ['UDP', 'TCP'].map((protocol) => ({ protocol, port: 53 }));
export const TO_DNS = policy(undefined, {
  egress: [{ to: [podsIn('kube-system', peers.DNS_PODS)], ports: DNS_PORTS }],
});

export function networkPolicy(scope: Construct, namespace: string, name: string, spec: NetworkPolicySpec): Manifest {
  const type = { apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy' } as const;
  return new Manifest<NetworkPolicy>(scope, { ...type, metadata: { name, namespace }, spec });
}

function cozystackPolicies(
  { ancestors }: peers.Isolation,
  family: NetworkPolicyPeer,
): Record<string, NetworkPolicySpec> {
  const { monitoring, etcd, ingress } = peers.SHARED_PODS;
  const reachable = [
    ...Object.values(peers.PLATFORM_NAMESPACES).map((namespace) => podsIn(namespace)),
    ...ancestors.flatMap((ancestor) => [podsIn(ancestor, monitoring), podsIn(ancestor, etcd)]),
    { namespaceSelector: {}, podSelector: { matchLabels: ingress } },
  ];
  return {
    'allow-platform-communication': between([podsInLabelled(peers.SYSTEM_NAMESPACES)], reachable),
    'share-monitoring': policy(monitoring, { ingress: [{ from: [family] }] }),
    'share-etcd': policy(etcd, { ingress: [{ from: [family] }] }),
    'share-ingress': policy(ingress, { ingress: [{ from: [{ namespaceSelector: {} }] }] }),
  };
}

/** Isolates in both directions, since an address block cannot tell the cluster from the world as surely as Cilium. */
export function standardPolicies(scope: Construct, isolation: peers.Isolation, cluster: Cluster): Manifest[] {
  const { namespace, ancestors, cozystack } = isolation;
  const family = podsInLabelled({ [familyLabel(namespace)]: '' });
  const own = { podSelector: {} };
  const world = outside(cluster.facts.network.pods);
  const apiPorts = new Set([peers.API_PORT, Number(cluster.apiServer?.port ?? peers.API_PORT)]);
  const policies: Record<string, NetworkPolicySpec> = {
    'allow-internal-communication': between(
      [own, ...[...ancestors, 'kube-system'].map((other) => podsIn(other))],
      [own, family],
    ),
    'allow-external-communication': between(world, world),
    'allow-to-apiserver': policy(peers.API_CLIENT, {
      egress: [{ ports: [...apiPorts].map((port) => ({ protocol: 'TCP', port })) }],
    }),
    'allow-to-dns': TO_DNS,
    ...(cozystack && cozystackPolicies(isolation, family)),
  };
  return Object.entries(policies).map(([name, spec]) => networkPolicy(scope, namespace, name, spec));
}
