/** Standard NetworkPolicies, which Cilium enforces too. Only the API server needs one of Cilium's own. */
import type { Construct } from 'constructs';
import { custom, familyOf, unlessEmpty, type Cluster, type Manifest } from '../../../../kit';
import type { NetworkPolicyPeer, NetworkPolicyPort } from '../../../../kube/k8s';
import { teamLabel } from '../knowledge/teams';
import { API_PORT } from '../isolation';
import {
  between,
  networkPolicy,
  outside,
  podsIn,
  podsInLabelled,
  policy,
  PRIVATE_RANGES,
  TO_DNS,
} from '../standard-policies';
import type { Peer } from './props';

/** Where clouds keep a node's credentials. */
const LINK_LOCAL = ['169.254.0.0/16', 'fe80::/10'];

export function isolate(
  scope: Construct,
  namespace: string,
  ancestors: readonly string[],
  cluster: Cluster,
): Manifest[] {
  const { pods = [], services = [] } = cluster.facts.network;
  const own = { podSelector: {} };
  const internet = outside([...new Set([...PRIVATE_RANGES, ...LINK_LOCAL, ...pods, ...services])]);
  return [
    networkPolicy(
      scope,
      namespace,
      'allow-internal-communication',
      between(
        [own, ...ancestors.map((ancestor) => podsIn(ancestor))],
        [podsInLabelled({ [teamLabel(namespace)]: '' })],
      ),
    ),
    networkPolicy(scope, namespace, 'allow-to-dns', TO_DNS),
    networkPolicy(scope, namespace, 'allow-to-internet', policy(undefined, { egress: [{ to: internet }] })),
    toApiServer(scope, namespace, cluster),
  ];
}

function toApiServer(scope: Construct, namespace: string, cluster: Cluster): Manifest {
  const name = 'allow-to-apiserver';
  if (cluster.has('cilium', scope)) {
    // Under Cilium an address block matches no node.
    const spec = { endpointSelector: {}, egress: [{ toEntities: ['kube-apiserver'] }] };
    return custom(scope, { apiVersion: 'cilium.io/v2', kind: 'CiliumNetworkPolicy' }, { name, namespace }, spec);
  }
  const { controlPlane, network } = cluster.facts;
  const nodes = controlPlane.map((address) => ({
    ipBlock: { cidr: `${address}/${familyOf(address) === 'ipv4' ? 32 : 128}` },
  }));
  const ports = [...new Set([API_PORT, cluster.apiServer?.port ?? API_PORT])].map((port) => ({
    protocol: 'TCP',
    port,
  }));
  const to = unlessEmpty(nodes) ?? (network.pods && outside(network.pods));
  return networkPolicy(scope, namespace, name, policy(undefined, { egress: [{ to, ports }] }));
}

/** A peer whose tenant has been looked up. */
export type Opening = Omit<Peer, 'tenant'>;

export type Direction = 'from' | 'to';

/** Lets in, or lets out to, some peers. `selected` narrows the pods of the namespace itself. */
export function open(
  scope: Construct,
  { name, namespace }: { name: string; namespace: string },
  direction: Direction,
  peers: readonly Opening[],
  selected?: Peer['pods'],
): Manifest {
  const rules = peers.map((peer) => ({ [direction]: [peerOf(peer)], ports: peer.ports?.map(portOf) }));
  return networkPolicy(
    scope,
    namespace,
    name,
    policy(selected, direction === 'from' ? { ingress: rules } : { egress: rules }),
  );
}

function peerOf({ namespace, pods, cidr }: Opening): NetworkPolicyPeer {
  if (cidr) return { ipBlock: { cidr } };
  return namespace
    ? podsIn(namespace, unlessEmpty(pods))
    : { namespaceSelector: {}, podSelector: { matchLabels: pods } };
}

function portOf(port: NonNullable<Peer['ports']>[number]): NetworkPolicyPort {
  return typeof port === 'number' ? { protocol: 'TCP', port } : port;
}
