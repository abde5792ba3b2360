import * as ipaddr from 'ipaddr.js';
import type { NetworkPolicy, NetworkPolicyPeer } from 'kubernetes-types/networking/v1';
import { Tenant, type ClusterProps } from 'cdk8s-groundwork';
import { objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { selects } from '../../lib/kube/selector';

interface End {
  namespace?: string;
  labels?: Record<string, string>;
  address: string;
}

const pod = (namespace: string, labels = {}): End => ({ namespace, labels, address: '10.244.1.1' });
const host = (address: string): End => ({ address });

/** Decides a connection as the NetworkPolicy API specifies, with address blocks that match pods too. */
function network(props: ClusterProps) {
  const cluster = testCluster(props);
  new Tenant(new Tenant(cluster, 'acme'), 'dev');
  new Tenant(cluster, 'rival');
  const objects = objectsOf(cluster);
  const policies = objects.filter(({ kind }) => kind === 'NetworkPolicy') as unknown as NetworkPolicy[];
  const labelsOf = (name: string) => ({
    'kubernetes.io/metadata.name': name,
    ...objects.find(({ kind, metadata }) => kind === 'Namespace' && metadata.name === name)?.metadata.labels,
  });
  const within = (address: string, cidr: string) =>
    address.includes(':') === cidr.includes(':') && ipaddr.parse(address).match(ipaddr.parseCIDR(cidr));
  const isPeer = ({ ipBlock, namespaceSelector, podSelector }: NetworkPolicyPeer, own: End, other: End) => {
    if (ipBlock)
      return within(other.address, ipBlock.cidr) && !ipBlock.except?.some((cidr) => within(other.address, cidr));
    if (!other.namespace || !selects(podSelector, other.labels)) return false;
    return namespaceSelector
      ? selects(namespaceSelector, labelsOf(other.namespace))
      : own.namespace === other.namespace;
  };
  const passes = (type: 'Ingress' | 'Egress', own: End, other: End, port: number) => {
    const specs = policies
      .filter(({ metadata }) => metadata!.namespace === own.namespace)
      .map(({ spec }) => spec!)
      .filter(({ podSelector, policyTypes }) => policyTypes!.includes(type) && selects(podSelector, own.labels));
    const rules = specs.flatMap(({ ingress = [], egress = [] }) =>
      type === 'Ingress' ? ingress.map(({ from, ports }) => ({ to: from, ports })) : egress,
    );
    const allowed = rules.some(
      ({ to, ports }) =>
        (!to?.length || to.some((peer) => isPeer(peer, own, other))) &&
        (!ports || ports.some((one) => one.port === port)),
    );
    return specs.length === 0 || allowed;
  };
  return (from: End, to: End, port = 80) => passes('Egress', from, to, port) && passes('Ingress', to, from, port);
}

const [acme, dev, rival] = [pod('tenant-acme'), pod('tenant-acme-dev'), pod('tenant-rival')] as const;

describe.each<ClusterProps>([{}, { network: { pods: '10.244.0.0/16' } }, { provides: ['cozystack'] }])(
  'on %j',
  (props) => {
    const connects = network(props);

    test('pods reach their own tenant, its descendants, DNS and the world', () => {
      expect([connects(acme, acme), connects(acme, dev)]).toEqual([true, true]);
      expect([connects(dev, host('203.0.113.5')), connects(host('203.0.113.5'), dev)]).toEqual([true, true]);
      expect(connects(dev, pod('kube-system', { 'k8s-app': 'kube-dns' }), 53)).toBe(true);
    });

    test('they reach no parent, sibling or other namespace', () => {
      for (const to of [acme, rival, pod('default'), pod('kube-system')]) expect(connects(dev, to)).toBe(false);
      expect([connects(rival, acme), connects(pod('default'), acme)]).toEqual([false, false]);
    });
  },
);

test("only Cozystack's descendants reach an ancestor's shared services", () => {
  const etcd = pod('tenant-acme', { 'app.kubernetes.io/instance': 'etcd' });
  const connects = network({ provides: ['cozystack'] });
  expect([connects(dev, etcd), connects(rival, etcd), network({})(dev, etcd)]).toEqual([true, false, false]);
});

test("a label opens the API server's port", () => {
  const connects = network({ apiServer: 'https://10.0.0.1:8443' });
  const client = pod('tenant-acme', { 'policy.cozystack.io/allow-to-apiserver': 'true' });
  expect([connects(client, host('10.0.0.1'), 8443), connects(acme, host('10.0.0.1'), 8443)]).toEqual([true, false]);
});
