import {
  App,
  Cluster,
  CozystackInstaller,
  CozystackPackages,
  EtcdOperator,
  readCozystackPackagesValues,
  type ClusterProps,
  type CozystackPackagesProps,
} from 'cdk8s-groundwork';
import { objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { parse } from 'yaml';
import { planCluster } from '../../lib/synth/pipeline';

const K3S = {
  distribution: 'k3s',
  apiServer: 'https://192.0.2.10:6443',
  controlPlane: ['192.0.2.11', '192.0.2.12'],
} satisfies ClusterProps;
const GENERIC = { bundles: { system: { enabled: true, variant: 'isp-full-generic' } } };

const make = (cluster: ClusterProps, props: CozystackPackagesProps = {}) =>
  new CozystackPackages(testCluster(cluster), 'packages', { sources: 'elsewhere', ...props });
const names = (packages: CozystackPackages) => objectsOf(packages).map(({ metadata }) => metadata.name);
const warned = (packages: CozystackPackages) => packages._declared.warnings.map(({ setting }) => setting);
const shared = (packages: CozystackPackages) => parse(packages.values.toJson().stringData!['values.yaml']!)._cluster;

function network(packages: CozystackPackages) {
  const { kubeovn, cilium } = packages.package('networking').toJson().spec.components!;
  return { ...(kubeovn!.values!['kube-ovn'] as object), ...(cilium!.values!.cilium as object) };
}

function fromValues(values: object[], cluster?: ClusterProps) {
  const read = readCozystackPackagesValues(values, { cluster });
  return make(read.cluster, read.props);
}

test.each([
  [undefined, 'isp-full'],
  ['talos', 'isp-full'],
  ['kubeadm', 'isp-full-generic'],
  ['k3s', 'isp-full-generic'],
  ['hosted', 'isp-hosted'],
] as const)('on %s the variant is %s', (distribution, variant) => {
  expect(shared(make({ distribution }))['bundle-name']).toBe(variant);
  expect(shared(fromValues([], { distribution }))['bundle-name']).toBe(variant);
});

test("on k3s the cluster's facts reach the network, and no Talos setting remains", () => {
  const packages = make({ ...K3S, network: { pods: '10.42.0.0/16', services: '10.43.0.0/16' } });
  expect(network(packages)).toEqual({
    ipv4: { POD_CIDR: '10.42.0.0/16', POD_GATEWAY: '10.42.0.1', SVC_CIDR: '10.43.0.0/16', JOIN_CIDR: '100.64.0.0/16' },
    MASTER_NODES: '192.0.2.11,192.0.2.12',
    MASTER_NODES_LABEL: 'node-role.kubernetes.io/control-plane=true',
    k8sServiceHost: '192.0.2.10',
    k8sServicePort: '6443',
    cgroup: { autoMount: { enabled: true } },
  });
  expect(warned(packages)).toEqual([]);
  expect(warned(make(K3S, { variant: 'isp-full' }))).toEqual(['variant']);
});

test("a host name never stands in for the nodes' addresses, and an IPv6 address stays whole", () => {
  const named = make({ distribution: 'k3s', apiServer: 'https://api.example.org:6443' });
  expect(network(named)).not.toHaveProperty('MASTER_NODES');
  expect(warned(named)).toEqual(['cluster.controlPlane']);
  expect(network(make({ ...K3S, apiServer: 'https://[fd00::1]:8443' }))).toMatchObject({
    k8sServiceHost: 'fd00::1',
    k8sServicePort: '8443',
  });
});

test('addresses that contradict each other are refused together', () => {
  expect(() => make(K3S, { network: { gateway: '10.1.0.1', join: '10.96.0.0/24' } })).toThrow(
    /network.gateway: 10.1.0.1 is outside the pod range 10.244.0.0\/16[^]*network.join: .* overlaps the Service range/,
  );
  expect(() => make({ network: { pods: 'fd00:10::/56' } })).toThrow(/cluster.network.pods: .*only IPv4/);
  expect(warned(make({ network: { pods: ['fd00:10::/56', '10.42.0.0/16'] } }))).toEqual(['cluster.network.pods']);
});

test('by default every bundle of the variant is on, and no other can be', () => {
  expect(names(make({}))).toEqual(expect.arrayContaining(['cozystack.kubevirt', 'cozystack.vpn-application']));
  expect(names(make({ distribution: 'hosted' }))).not.toContain('cozystack.kubevirt');
  expect(() => make({ distribution: 'hosted' }, { bundles: ['iaas'] })).toThrow(/iaas .* isp-hosted.*isp-full/);
});

test('disabling wins, and enabling a package of a bundle that is off draws a warning', () => {
  const packages = make(
    {},
    { bundles: ['system'], enable: ['velero', 'bootbox', 'gpu-operator'], disable: ['velero'] },
  );
  expect(names(packages).filter((name) => /velero|bootbox|gpu/.test(name))).toEqual(['cozystack.bootbox']);
  expect(warned(packages)).toEqual(['enable']);
  expect(() => packages.package('velero')).toThrow('does not install "velero"');
});

test('a misspelt package is refused', () => {
  expect(() => make({}, { enable: ['valero'] })).toThrow('Did you mean "velero"?');
  expect(() => fromValues([{ bundles: { disabledPackages: ['metallb'] } }])).toThrow('"cozystack.metallb"');
});

test('it needs the installer, and what it installs cannot be there twice', () => {
  const synth = (installer: boolean, disable: CozystackPackagesProps['disable']) => {
    const app = new App();
    const cluster = new Cluster(app, 'prod', K3S);
    new CozystackPackages(cluster, 'packages', { disable });
    new EtcdOperator(cluster, 'etcd-operator');
    if (installer) new CozystackInstaller(cluster, 'installer');
    return app.synthYaml();
  };
  expect(() => synth(false, ['etcd-operator'])).toThrow('requires cozystack-operator');
  expect(() => synth(true, [])).toThrow('conflicts with etcd-operator');
  expect(synth(true, ['etcd-operator'])).toMatch(/name: packages.cozystack.io[^]*name: cozystack.networking/);
});

test('text from users stays text, in YAML and in TOML', () => {
  const branding = { titleText: 'no', footerText: 'a: b\n# c', constructor: '0755' };
  const auth = { username: 'me', password: 'a"b\\c\n[host]' };
  const packages = make({}, { branding, mirrors: { 'docker.io': [{ url: 'https://m.example.org', auth }] } });
  expect(shared(packages).branding).toEqual(branding);
  const toml = packages.mirrors!.toJson().stringData!['docker.io.toml'];
  expect(toml).toContain(String.raw`password = "a\"b\\c\n[host]"`);
  expect(toml).not.toContain('skip_verify');
});

test("a mirror's login stops synthesis, whatever its password looks like", () => {
  const synth = (auth?: { username: string; password: string }) => () => {
    const cluster = testCluster({ provides: ['cozystack-operator'], existingNamespaces: ['cozy-system'] });
    const mirrors = { 'docker.io': [{ url: 'https://m.example.org', auth }] };
    new CozystackPackages(cluster, 'packages', { sources: 'elsewhere', mirrors });
    planCluster(cluster);
  };
  expect(synth()).not.toThrow();
  expect(synth({ username: 'me', password: '$ecret1' })).toThrow(/patch-containerd.*\[clear-secret\]/);
});

test('typed spread constraints become the text that the charts read', () => {
  const constraints = [{ maxSkew: 1, topologyKey: 'zone', whenUnsatisfiable: 'DoNotSchedule' }];
  const { data } = make({}, { topologySpread: constraints }).scheduling!.toJson();
  expect(parse(data!.globalAppTopologySpreadConstraints!)).toEqual({ topologySpreadConstraints: constraints });
  expect(make({}, { topologySpread: [] }).scheduling).toBeUndefined();
});

describe("a chart's values", () => {
  const configMap = (name: string, data: object) => ({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name, namespace: 'cozy-system' },
    data,
  });

  test.each([
    ['https://10.0.0.1', '6443'],
    ['https://10.0.0.1:443', '443'],
    ['https://[fd00::1]/', '6443'],
  ])('give Cilium for %s the port %s, and publish the URL as it is', (apiServerEndpoint, port) => {
    const packages = fromValues([GENERIC, { publishing: { apiServerEndpoint } }]);
    expect(network(packages)).toMatchObject({ k8sServicePort: port });
    expect(shared(packages)['api-server-endpoint']).toBe(apiServerEndpoint);
  });

  test("keep the chart's gateway beside another pod range, and so are refused", () => {
    expect(() => fromValues([GENERIC, { networking: { podCIDR: '10.42.0.0/16' } }])).toThrow('10.244.0.1 is outside');
  });

  test('list addresses with spaces and empty items', () => {
    const packages = fromValues([GENERIC, { networking: { kubeovn: { MASTER_NODES: '10.0.0.1, 10.0.0.2,' } } }]);
    expect(network(packages)).toMatchObject({ MASTER_NODES: '10.0.0.1,10.0.0.2' });
  });

  test("give way to an older release's ConfigMap, whose networks count only for the generic variant", () => {
    const legacy = configMap('cozystack', {
      'root-host': 'old.example.org',
      'api-server-endpoint': 'https://10.1.1.1:16443',
      'ipv4-join-cidr': '100.71.0.0/16',
      'bundle-name': 'paas-full',
    });
    const generic = fromValues([legacy, GENERIC]);
    expect(network(generic)).toMatchObject({ k8sServicePort: '16443', ipv4: { JOIN_CIDR: '100.71.0.0/16' } });
    expect(shared(generic)).toMatchObject({ 'root-host': 'old.example.org', 'api-server-endpoint': '' });
    const talos = fromValues([legacy, { bundles: { system: { enabled: true } } }]);
    expect(network(talos)).toMatchObject({ k8sServicePort: '7445', ipv4: { JOIN_CIDR: '100.64.0.0/16' } });
  });

  test('may come with a ConfigMap that the chart never reads, for a warning', () => {
    expect(readCozystackPackagesValues(configMap('other', {})).warnings).toHaveLength(1);
  });

  test("find a mirror's settings without the scheme, and skip verification only without any", () => {
    const mirrors = { 'quay.io': { endpoints: ['https://a.example.org', 'https://b.example.org'] } };
    const config = { 'a.example.org': { auth: { username: 'me', password: 1234 } } };
    expect(readCozystackPackagesValues({ registries: { mirrors, config } }).props.mirrors).toEqual({
      'quay.io': [
        { url: 'https://a.example.org', auth: { username: 'me', password: '1234' } },
        { url: 'https://b.example.org', skipVerify: true },
      ],
    });
    const misspelt = { registries: { mirrors: { 'quay.io': { endpoint: [] } } } };
    expect(() => readCozystackPackagesValues(misspelt)).toThrow('Did you mean "endpoints"?');
  });
});

describe('PackageSources', () => {
  const settings: CozystackPackagesProps = {
    sources: 'platform-chart',
    publishing: { host: 'cloud.example.org', issuer: 'cloudflare', externalIps: ['192.0.2.1'], services: ['api'] },
    oidc: { enabled: true, extraRedirectUri: 'https://example.org/back' },
    branding: { titleText: 'Cloud' },
    topologySpread: 'topologySpreadConstraints: []',
  };

  test('it warns until someone makes them', () => {
    expect(warned(make(K3S, { sources: undefined }))).toEqual(['sources']);
    expect(warned(make(K3S, settings))).toEqual([]);
    expect(warned(make(K3S, { ...settings, allocationRatios: { cpu: 4 } }))).toEqual(['allocationRatios']);
  });

  test('the platform chart makes no second Package, and alone writes the same shared values', () => {
    const packages = make(K3S, settings);
    expect(objectsOf(packages).filter(({ kind }) => kind !== 'Package')).toEqual([]);
    const { spec } = objectsOf(packages).find(({ metadata }) => metadata.name === 'cozystack.cozystack-platform');
    const { props, cluster } = readCozystackPackagesValues(spec.components.platform.values);
    const asTheChart = make(cluster, props);
    expect(objectsOf(asTheChart).filter(({ kind }) => kind === 'Package')).toEqual([]);
    expect(shared(asTheChart)).toEqual(shared(packages));
  });
});
