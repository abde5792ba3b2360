import { parse } from 'yaml';
import { readCozystackPlatformValues as read } from 'cdk8s-groundwork';
import { formatProblem } from '../../lib/kube/errors';
import { textAt } from '../../lib/kube/fields';
import { renderAlone } from '../../lib/sources/values/alone';
import type { ReadOptions } from '../../lib/sources/values/draft';
import { specOf } from './support';

const DATA = {
  'bundle-name': 'paas-full',
  'root-host': 'example.org',
  'api-server-endpoint': 'https://192.0.2.10:6443',
  'ipv4-pod-cidr': '10.244.0.0/16',
  'ipv4-pod-gateway': '10.244.0.1',
  'ipv4-svc-cidr': '10.96.0.0/16',
  'ipv4-join-cidr': '100.64.0.0/16',
};

const object = (kind: string, name: string, namespace: string | undefined, rest: object) => ({
  apiVersion: 'v1',
  kind,
  metadata: { name, namespace },
  ...rest,
});
const settings = (data: object = {}) => object('ConfigMap', 'cozystack', 'cozy-system', { data: { ...DATA, ...data } });
const node = (address: string, labels: object) => ({
  ...object('Node', address, undefined, { status: { addresses: [{ type: 'InternalIP', address }] } }),
  metadata: { name: address, labels },
});
const NODES = [node('192.0.2.11', { 'node-role.kubernetes.io/control-plane': '' }), node('192.0.2.21', {})];

function installer(replicas: number, host = 'localhost') {
  const env = Object.entries({ KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: '7445' });
  const containers = [{ name: 'cozystack', env: env.map(([name, value]) => ({ name, value })) }];
  return object('Deployment', 'cozystack', 'cozy-system', { spec: { replicas, template: { spec: { containers } } } });
}

function render(inputs: object[], options: ReadOptions = {}) {
  const { objects, warnings } = renderAlone(
    read.mapping,
    read(inputs, { cluster: { version: 'v1.33.4' }, ...options }),
  );
  return { objects, text: JSON.stringify(objects), warnings: warnings.map(formatProblem).join('\n') };
}

test('every key reaches the charts as it was written', () => {
  const odd = JSON.parse('{"__proto__": "a", "constructor": "b", "dotted.key": ""}');
  const data = { ...odd, 'bundle-enable': ' velero,', 'oidc-enabled': 'yes', 'cpu-allocation-ratio': '4.0' };
  const secret = render([settings(data)]).objects.find(({ kind }) => kind === 'Secret');
  const written = parse(textAt(secret, 'stringData', 'values.yaml')!)._cluster;
  expect(Object.entries(written)).toEqual(expect.arrayContaining(Object.entries({ ...DATA, ...data })));
});

test('keys with a prop need no copy', () => {
  const { props, cluster } = read([settings({ 'bundle-enable': 'velero', 'telemetry-enabled': 'false' })]);
  expect(props).toMatchObject({ enable: ['velero'], telemetry: false, publishing: { host: 'example.org' } });
  expect(props.settings).toBeUndefined();
  expect(cluster).toMatchObject({ domain: 'cozy.local', apiServer: DATA['api-server-endpoint'] });
});

test('the checksums follow their inputs', () => {
  const hashes = (...inputs: object[]) => {
    const { objects } = render(inputs);
    return ['keycloak-configure', 'kubeovn'].map((name) => specOf(objects, name, 'values', 'cozystack'));
  };
  const oidc = { 'oidc-enabled': 'true' };
  const [config, nodes] = hashes(settings(oidc));
  expect(hashes(settings(oidc))).toEqual([config, nodes]);
  expect(hashes(settings({ ...oidc, other: 'x' }))).toEqual([expect.not.objectContaining(config), nodes]);
  expect(hashes(settings(oidc), ...NODES)).toEqual([config, expect.not.objectContaining(nodes)]);
});

test('a native Kube-OVN takes its nodes from Nodes or from its values, and says so', () => {
  const native = ['kubeovn'];
  expect(read([settings(), ...NODES]).cluster.controlPlane).toEqual(['192.0.2.11']);
  const masters = settings({ 'values-kubeovn': 'kube-ovn: {MASTER_NODES: "192.0.2.5,192.0.2.6"}' });
  expect(render([masters], { native }).text).toContain('"192.0.2.5,192.0.2.6"');
  expect(() => render([settings()], { native })).toThrow(/Nodes.*MASTER_NODES.*is missing/);
});

test('a range that only the native Kube-OVN would heed draws a warning', () => {
  const inputs = [settings({ 'values-kubeovn': 'kube-ovn: {ipv4: {JOIN_CIDR: 100.66.0.0/16}}' }), ...NODES];
  expect(render(inputs, { native: ['kubeovn'] }).warnings).toMatch(/JOIN_CIDR.*uses 100.64.0.0\/16/);
  expect(render(inputs).warnings).toBe('');
});

test('a value that a native release lacks is refused under its key, and passes to a HelmRelease', () => {
  const inputs = [settings({ 'values-cilium': 'cilium: {bgpControlPlane: {enabled: true}}' })];
  expect(() => render(inputs, { native: ['cilium'] })).toThrow(/values-cilium.cilium.bgpControlPlane: is not a value/);
  expect(specOf(render(inputs).objects, 'cilium', 'values')).toEqual({
    cilium: { bgpControlPlane: { enabled: true } },
  });
});

test("the root's modules are kept by a native root, and left alone in a HelmRelease", () => {
  const root = object('HelmRelease', 'tenant-root', 'tenant-root', { spec: { values: { etcd: true } } });
  expect(specOf(render([settings(), root], { native: ['tenant-root'] }).objects, 'etcd')).toBeDefined();
  expect(specOf(render([settings(), root]).objects, 'tenant-root', 'values')).toEqual({ host: 'example.org' });
  expect(render([settings()], { native: ['tenant-root'] }).warnings).toMatch(/tenant-root: is not in the input/);
});

test('a running installer draws a warning once a release is native', () => {
  expect(render([settings(), installer(1)], { native: ['linstor'] }).warnings).toMatch(/Scale it to zero/);
  expect(render([settings(), installer(0)], { native: ['linstor'] }).warnings).toBe('');
  expect(render([settings(), installer(1)]).warnings).toBe('');
});

test("the installer's address serves the charts, unless it is Talos's on another distribution", () => {
  expect(render([settings(), installer(1, 'fd00::1')]).text).toContain('https://[fd00::1]:7445/api');
  const { text, warnings } = render([settings(), installer(1)], { cluster: { distribution: 'k3s' } });
  expect(text).not.toContain('7445');
  expect(warnings).toMatch(/k3s does not run/);
  expect(warnings).toMatch(/set kube-ovn.OVN_DIR/);
});

test.each([
  [[], /no ConfigMap cozy-system\/cozystack/],
  [[settings({ 'oidc-enabled': true })], /oidc-enabled: must be text/],
  [[settings({ 'ipv4-pod-gateway': undefined })], /ipv4-pod-gateway: is missing/],
  [[settings({ 'cpu-allocation-ratio': 'many' })], /cpu-allocation-ratio: must be a number/],
])('bad input %# is refused', (inputs, message) => {
  expect(() => render(inputs)).toThrow(message);
});

test('an older installation has no join range, and gets the default with a warning', () => {
  const { text, warnings } = render([settings({ 'ipv4-join-cidr': undefined })]);
  expect(text).toContain('"JOIN_CIDR":"100.64.0.0/16"');
  expect(warnings).toMatch(/ipv4-join-cidr: is missing, .*100.64.0.0\/16 is used/);
});

test('input without effect draws a warning', () => {
  const { warnings } = render([settings({ 'values-metalb': 'a: 1' }), object('ConfigMap', 'other', 'default', {})]);
  expect(warnings).toMatch(/values-metalb: has no effect.*"metallb"/);
  expect(warnings).toContain('ConfigMap default/other');
});

test('what a running chart must have found in the cluster becomes a fact', () => {
  const data = { 'bundle-name': 'distro-hosted', 'bundle-enable': 'etcd-operator' };
  expect(read([settings(data)], { native: 'all' }).cluster.provides).toEqual(['vertical-pod-autoscaler', 'cilium']);
  expect(read([settings(data)]).cluster.provides).toBeUndefined();
  expect(read([settings()], { native: 'all' }).cluster.provides).toBeUndefined();
});
