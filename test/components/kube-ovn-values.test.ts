import { join } from 'node:path';
import { readKubeOvnValues } from 'cdk8s-groundwork';
import { groundwork, tempFolder } from '../support/cli';

const read = (values: object) => readKubeOvnValues(values);
const file = (text: string) => join(tempFolder({ 'values.yaml': text }), 'values.yaml');

test('addresses become facts, and what follows from them is not repeated', () => {
  const { props, cluster } = read({
    MASTER_NODES: ' 192.0.2.11, 192.0.2.12,,',
    ipv4: { POD_CIDR: '10.244.0.0/16', POD_GATEWAY: '10.244.0.1', SVC_CIDR: '10.96.0.0/16' },
  });
  expect(props).toEqual({});
  expect(cluster).toEqual({
    controlPlane: ['192.0.2.11', '192.0.2.12'],
    network: { pods: ['10.244.0.0/16'], services: ['10.96.0.0/16'] },
  });
});

test('values that differ from known facts become props', () => {
  const known = { controlPlane: ['192.0.2.11'], network: { pods: '10.244.0.0/16', services: '10.96.0.0/16' } };
  const values = { MASTER_NODES: '192.0.2.21', ipv4: { POD_CIDR: '10.16.0.0/16', SVC_CIDR: '10.96.0.0/16' } };
  const { props, cluster } = readKubeOvnValues(values, { cluster: known });
  expect(cluster).toEqual(known);
  expect(props).toEqual({ central: { addresses: ['192.0.2.21'] }, defaultSubnet: { ranges: ['10.16.0.0/16'] } });
});

test("the chart's gateway stays where it is when the range grows around it", () => {
  expect(read({ ipv4: { POD_CIDR: '10.0.0.0/10' } }).props).toEqual({ defaultSubnet: { gateway: ['10.16.0.1'] } });
});

test("only the chosen stack's block counts", () => {
  const { props, cluster } = read({ networking: { NET_STACK: 'dual_stack' }, ipv4: { POD_CIDR: 'nonsense' } });
  expect({ props, cluster }).toEqual({ props: { stack: 'dual' }, cluster: {} });
});

test.each<[object, RegExp]>([
  [{ ipv4: { POD_CIDR: '10.244.0.0/16' } }, /ipv4.POD_GATEWAY: 10.16.0.1 is outside .*\(ipv4.POD_CIDR\)/],
  [{ ipv4: { JOIN_CIDR: '10.96.1.0/24' } }, /ipv4.JOIN_CIDR: .* overlaps 10.96.0.0\/12 \(ipv4.SVC_CIDR\)/],
  [{ ipv4: { SVC_CIDR: 'fd00::/112' } }, /ipv4.SVC_CIDR: .*networking.NET_STACK/],
  [{ ipv4: { POD_CIDR: '10.16.0.0' } }, /ipv4.POD_CIDR.*address range/],
  [{ ipv4: { SVC_CIDR: '' } }, /ipv4.SVC_CIDR: /],
  [{ MASTER_NODES: 'api.example.org' }, /MASTER_NODES.*IP address/],
  [{ MASTER_NODES_LABEL: 'a=b=c' }, /MASTER_NODES_LABEL.*label value/],
  [{ networking: { ENABLE_SSL: 'no' } }, /networking.ENABLE_SSL: must be true or false, not "no"/],
  [{ networking: { ENABLE_SSL: { secretName: 'mine' } } }, /networking.ENABLE_SSL: must be true or false/],
  [{ DISABLE_MODULES_MANAGEMENT: 'no' }, /DISABLE_MODULES_MANAGEMENT: must be true or false, not "no"/],
  [{ 'ovs-ovn': { limits: { memroy: '1Gi' } } }, /ovs-ovn.limits.memroy: .*"memory"/],
  [{ 'ovs-ovn': { limits: { memory: 'lots' } } }, /ovs-ovn.limits.memory: must be a quantity/],
  [{ 'kube-ovn': {}, mtu: 1400 }, /mtu: stands beside "kube-ovn:"/],
])('%j is refused by its key', (values, message) => {
  expect(() => read(values)).toThrow(message);
});

test('an amount merges over the defaults, and null removes one', () => {
  expect(read({ 'ovs-ovn': { limits: { cpu: null, memory: '2Gi' } } }).props.ovs!.resources).toEqual({
    requests: { cpu: '200m', memory: '200Mi' },
    limits: { memory: '2Gi', 'ephemeral-storage': '1Gi' },
  });
});

test('an empty NAT gateway tag follows the main tag, without its digest', () => {
  const images = { kubeovn: { tag: `v1.15.4@sha256:${'a'.repeat(64)}` }, natgateway: { tag: '' } };
  expect(read({ global: { images } }).props.natGateway).toEqual({ image: { tag: 'v1.15.4' } });
});

test("the wrapper's form layers with the chart's own, and errors keep their line", () => {
  const wrapper = {
    cozystack: { nodesHash: 'x' },
    global: { logVerbosity: 3 },
    'kube-ovn': { mtu: 1400, namespace: 'a' },
  };
  expect(readKubeOvnValues([wrapper, { mtu: 1300 }]).props).toEqual({ namespace: 'a', mtu: 1300, logVerbosity: 3 });
  expect(() => readKubeOvnValues(file('kube-ovn:\n  mtu: 1400\n  func:\n    ENABLE_NPP: false\n'))).toThrow(
    /values.yaml:4: func.ENABLE_NPP: .*"ENABLE_NP"/,
  );
});

test('what the construct refuses is reported by the key of the chart', () => {
  const { status, stderr } = groundwork(['render', 'kube-ovn', '-f', file('networking:\n  NETWORK_TYPE: vlan\n')]);
  expect(status).not.toBe(0);
  expect(stderr).toContain('MASTER_NODES: is missing');
  expect(stderr).toContain('networking.vlan.VLAN_INTERFACE_NAME: is missing');
});
