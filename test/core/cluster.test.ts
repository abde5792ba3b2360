import { Chart, Testing } from 'cdk8s';
import { Cluster, EtcdOperator, Release } from 'cdk8s-groundwork';

const cluster = (props = {}) => new Cluster(Testing.app(), 'prod', props);

test('one error lists every problem, with the path and the nearest name', () => {
  const props = { distribution: 'k3', domian: 'a', controlPlane: ['api.example.org'], network: { pods: '10.0.0.0' } };
  expect(() => cluster(props)).toThrow(
    [
      '4 problems:',
      'prod: distribution: "k3" is not known. Did you mean "k3s"?',
      'prod: controlPlane[0]: must be an IP address, not "api.example.org".',
      'prod: network.pods: must be an address range such as "10.244.0.0/16", not "10.0.0.0".',
      'prod: domian: is not a setting. Did you mean "domain"?',
    ].join('\n  '),
  );
});

test('ranges that overlap are refused by both names', () => {
  expect(() => cluster({ network: { pods: '10.0.0.0/8', services: '10.96.0.0/16' } })).toThrow(
    /network.services: 10.96.0.0\/16 overlaps .*10.0.0.0\/8 \(network.pods\)/,
  );
});

test("a vendor's suffix is no part of the version", () => {
  const { version } = cluster({ version: 'v1.35.0+k3s1' });
  expect([String(version), version.atLeast(1, 35), version.atLeast(1, 35, 1)]).toEqual(['v1.35.0', true, false]);
});

test.each([
  ['https://[2001:db8::1]:6443', { host: '2001:db8::1', port: 6443 }],
  ['https://api.example.org', { host: 'api.example.org', port: 443 }],
])('the endpoint %s has the right host and port', (apiServer, endpoint) => {
  expect(cluster({ apiServer }).apiServer).toEqual(endpoint);
});

test('providing something that an earlier construct was told is absent is an error', () => {
  const prod = cluster();
  expect(prod.has('cilium', new Chart(prod, 'acme'))).toBe(false);
  expect(() => new Release(prod, 'cni', { provides: ['cilium'] })).toThrow(/prod\/acme .* Create prod\/cni first/);
});

test('a component works outside any cluster, with the defaults', () => {
  expect(new EtcdOperator(Testing.app(), 'etcd-operator').cluster.domain).toBe('cluster.local');
});

test("a release's objects are found by kind and name", () => {
  const etcd = new EtcdOperator(cluster(), 'etcd-operator');
  expect(etcd.object('Deployment', 'etcd-operator-controller-manager')).toBe(etcd.deployment);
  expect(() => etcd.object('Service', 'etcd-operator-webhook')).toThrow('"etcd-operator-webhook-service"?');
});
