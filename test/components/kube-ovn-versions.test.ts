import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { KubeOvn, readKubeOvnValues, type ClusterProps, type KubeOvnProps } from 'cdk8s-groundwork';
import { findingsOf, findObject, objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { DEFAULT_VERSION, versions } from '../../lib/components/kube-ovn/versions';
import { planCluster } from '../../lib/synth/pipeline';
import { tempFolder } from '../support/cli';
import { minorsOf } from '../support/versions';

const controlPlane = ['192.0.2.11', '192.0.2.12', '192.0.2.13'];
const ovn = (props: KubeOvnProps = {}, facts: ClusterProps = {}) =>
  new KubeOvn(testCluster({ controlPlane, ...facts }), 'kube-ovn', props);
const pod = (workload: KubeOvn['central' | 'upgradeJob']) => workload!.toJson().spec!.template.spec!;
const warnings = (component: KubeOvn) => component._declared.warnings.map((one) => `${one.setting}: ${one.message}`);

test.each(minorsOf(versions.names, DEFAULT_VERSION))('%s moves every image, and passes the checks', (version) => {
  const component = ovn({ version, upgradeFrom: '1.14.25', tls: true, interconnection: true });
  const text = JSON.stringify([objectsOf(component.cluster), component.deleteHooks()]);
  const tags = [...text.matchAll(/docker\.io\/kubeovn\/[\w-]+:([\w.-]+)/g)].map(([, tag]) => tag);
  expect(new Set(tags)).toEqual(new Set([`v${version}`]));
  expect(warnings(component)).toEqual([]);
  expect(findingsOf(component.cluster)).toEqual([]);
});

test('a prop is refused by each version that lacks it, even a higher one', () => {
  const props = {
    controller: { leaderElection: { leaseDuration: '1m' } },
    ovs: { updateStrategy: 'OnDelete' },
  } as const;
  expect(() => ovn(props)).toThrow(
    /updateStrategy: is not in version 1\.15\.3.* 1\.15\.18 - 1\.15\.24 or 1\.16\.0 - 1\.16\.2/,
  );
  expect(() => ovn({ ...props, version: '1.16.2' })).toThrow(
    /^[^\n]*leaderElection: .*set version to 1\.15\.23 or 1\.15\.24\.$/,
  );
  expect(() => ovn({ ...props, version: '1.15.24' })).not.toThrow();
});

test.each([
  [{ central: { service: { type: 'LoadBalancer' } } }, 'loadBalancerIP: is missing'],
  [{ tlsOptions: { minVersion: 'TLS13', maxVersion: '1.2' } }, 'TLS13 is above the maximum, 1.2'],
  [{ controller: { leaderElection: { leaseDuration: '15s' } } }, 'leaseDuration 15s, renewDeadline 20s'],
  [{ controller: { leaderElection: { retryPeriod: '17000ms' } } }, 'stop the controller'],
  [{ controller: { leaderElection: { retryPeriod: '0' } } }, 'stop the controller'],
] as const)('1.15.24 refuses %j', (props, message) => {
  expect(() => ovn({ version: '1.15.24', ...props })).toThrow(message);
});

test('a tag of another version draws a warning, from a prop or from the cluster', () => {
  expect(warnings(ovn({ image: { tag: 'v1.15.16' } }))).toEqual([]);
  expect(warnings(ovn({ image: { tag: 'v1.16.2' } }))).toEqual([
    expect.stringMatching(/^image\.tag.*version to 1\.16\.2/),
  ]);
  const overrides = { 'kubeovn/kube-ovn': { tag: 'v1.15.17' } };
  expect(warnings(ovn({}, { images: { overrides } }))).toEqual([expect.stringMatching(/^cluster\.images\.overrides/)]);
  const controller = { leaderElection: { leaseDuration: '1m' } };
  expect(warnings(ovn({ version: '1.15.24', image: { tag: 'v1.15.22' }, controller }))).toEqual([
    expect.stringContaining('lacks these flags'),
  ]);
});

test('an empty selector of database nodes leaves every node open', () => {
  expect(pod(ovn({ version: '1.16.2', central: { nodeSelector: {} } }).central).affinity!.nodeAffinity).toBeUndefined();
});

describe('an upgrade', () => {
  test('runs one Job before the release and one after', () => {
    const { cluster } = ovn({ version: '1.16.2', upgradeFrom: '1.15.24' });
    const names = planCluster(cluster).releases.map(({ name }) => name);
    expect(names).toEqual(['kube-ovn-pre-upgrade', 'kube-ovn', 'kube-ovn-upgrade']);
    expect(ovn({ version: '1.16.2', upgradeFrom: 'v1.16.2' }).preUpgradeJob).toBeUndefined();
  });

  test('the first Job runs a script that is not executable, keeps a private log, and fails with it', () => {
    const folder = tempFolder({ 'pre-upgrade-ovs.sh': 'echo said; echo warned >&2; exit 3' });
    const job = ovn({ version: '1.15.24', upgradeFrom: '1.15.3' }).preUpgradeJob;
    const [shell, ...args] = pod(job).containers[0]!.command!;
    const here = args.map((word) => word.replace(/(\/var\/log)?\/kube-ovn\//g, `${folder}/`));
    for (let run = 0; run < 2; run++) {
      expect(spawnSync(shell!, here, { encoding: 'utf8' })).toMatchObject({ status: 3, stdout: 'said\nwarned\n' });
    }
    const log = join(folder, 'pre-upgrade-ovs.log');
    expect(readFileSync(log, 'utf8')).toBe('said\nwarned\n'.repeat(2));
    expect(statSync(log).mode & 0o777).toBe(0o640);
  });
});

describe("the nodes' addresses", () => {
  const network = { pods: '192.0.2.0/25' };

  test('may not lie in an overlay range', () => {
    expect(() => ovn({}, { network })).toThrow(
      /cluster\.network\.pods: 192\.0\.2\.0\/25 .*192\.0\.2\.11 \(cluster\.controlPlane/,
    );
    expect(() => ovn({ central: { addresses: ['100.64.3.4'] } })).toThrow(/joinSubnet\.ranges: .*central\.addresses/);
    expect(() => ovn({ stack: 'dual' }, { controlPlane: ['fd00:10:16::5'] })).toThrow(
      'fd00:10:16::/112 holds the node',
    );
  });

  test('may lie in an underlay, and draw a warning among the Services', () => {
    expect(warnings(ovn({ networkType: 'vlan', vlan: { interface: 'eth1' } }, { network }))).toEqual([]);
    expect(warnings(ovn({}, { controlPlane: ['10.100.0.4'] }))).toEqual([
      expect.stringMatching(/^cluster\.network\.services/),
    ]);
  });

  test('draw a warning if their number is even', () => {
    expect(warnings(ovn({}, { controlPlane: controlPlane.slice(1) }))).toEqual([
      expect.stringContaining('even number'),
    ]);
    expect(
      warnings(ovn({ central: { addresses: ['192.0.2.11'] } }, { controlPlane: controlPlane.slice(0, 2) })),
    ).toEqual([]);
  });
});

describe('values', () => {
  test.each([
    [{ HYBRID_DPDK: 'false' }, { dpdk: { enabled: false } }],
    [{ DISABLE_MODULES_MANAGEMENT: 'false' }, { ovs: { loadModules: true } }],
    [{ func: { ENABLE_IC: 'false' } }, { interconnection: false }],
    [{ cni_conf: { MOUNT_LOCAL_BIN_DIR: 'false' } }, { cni: { installKubectlPlugin: false } }],
    [{ func: { ENABLE_OVN_IPSEC: 'false' } }, { ipsec: false }],
  ])('the text in %j is false, and draws a warning', (values, props) => {
    const read = readKubeOvnValues(values);
    expect(read.props).toEqual(props);
    expect(read.warnings).toEqual([
      expect.objectContaining({ message: expect.stringMatching(/Helm reads .* as true/) }),
    ]);
  });

  test('a switch that is only printed, or is empty, is off without a word', () => {
    const read = readKubeOvnValues({ HYBRID_DPDK: '', func: { HW_OFFLOAD: 'false', ENABLE_IC: 0 } });
    expect(read.props).toEqual({ dpdk: { enabled: false }, ovs: { hardwareOffload: false }, interconnection: false });
    expect(read.warnings).toEqual([]);
  });

  test('no northd threads are passed on as 0', () => {
    const component = ovn(readKubeOvnValues({ networking: { OVN_NORTHD_N_THREADS: 0 } }).props);
    const { env } = findObject(component, 'Deployment', 'ovn-central').spec!.template.spec!.containers[0]!;
    expect(env).toContainEqual({ name: 'OVN_NORTHD_N_THREADS', value: '0' });
  });
});
