import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parse } from 'yaml';
import { Kubernetes, readKubernetesValues, type ClusterProps, type KubernetesProps } from 'cdk8s-groundwork';
import { findObject, objectsOf } from 'cdk8s-groundwork/testing';
import { instanceTypesWith } from '../../lib/cozystack/components/kubernetes/instance-types';
import { ROOT, tempFolder } from '../support/cli';
import { tenant, warningsOf } from '../support/tenant';

const cluster = (props?: KubernetesProps, facts?: ClusterProps) => new Kubernetes(tenant({}, facts), 'shop', props);
const templatesOf = (subject: Kubernetes) =>
  objectsOf(subject).filter(({ kind }) => kind === 'KubevirtMachineTemplate');
const templateName = (subject: Kubernetes) => templatesOf(subject)[0]!.metadata.name;
const DEFAULTS = join(ROOT, '..', 'shared', 'reference', 'kubernetes', 'defaults.yaml');

describe('the machine template', () => {
  const md0 = {
    minReplicas: 0,
    maxReplicas: 10,
    instanceType: 'u1.medium',
    ephemeralStorage: '20Gi',
    roles: ['ingress-nginx'],
  };
  const mirrors = { 'ghcr.io': 'mirror.example.org' };

  test("has the chart's name", () => {
    const own = new Kubernetes(tenant().cluster, 'kubernetes-prod', {
      namespace: 'tenant-root',
      tenant: { host: 'example.org', modules: { etcd: 'tenant-root' } },
    });
    expect(templateName(own)).toBe('kubernetes-prod-md0-a1403a');
  });

  test('is renamed by a change to the machines, and by no other', () => {
    const standard = templateName(cluster());
    expect(templateName(cluster({ version: 'v1.32', nodeGroups: { md0: { ...md0, maxReplicas: 3 } } }))).toBe(standard);
    expect(templateName(cluster({ nodeGroups: { md0: { ...md0, ephemeralStorage: '30Gi' } } }))).not.toBe(standard);
  });

  test('is renamed by a mirror, with a warning whose two fixes work', () => {
    const mirrored = cluster({}, { images: { mirrors } });
    expect(templateName(mirrored)).not.toBe(templateName(cluster()));
    expect(warningsOf(mirrored)).toEqual([expect.stringContaining('replaces every node')]);

    const diskImage = /is (\S+), not/.exec(warningsOf(mirrored)[0]!)![1];
    expect(warningsOf(cluster({ deployed: { diskImage } }, { images: { mirrors } }))).toEqual([]);
    const disk = 'ghcr.io/cozystack/cozystack/ubuntu-container-disk';
    const exempt = cluster({}, { images: { mirrors: { ...mirrors, [disk]: disk } } });
    expect([templateName(exempt), warningsOf(exempt)]).toEqual([templateName(cluster()), []]);
  });

  test('of before stays as it is under a mirror', () => {
    const before = templatesOf(cluster())[0]!;
    const machineTemplates = [{ name: before.metadata.name, spec: { ...(before.spec as object) } }];
    const after = templatesOf(cluster({ deployed: { machineTemplates } }, { images: { mirrors } }));
    expect(after).toHaveLength(2);
    expect(after).toContainEqual(before);
  });

  test.each(['[]', 'other: []', 'topologySpreadConstraints: [{ labelSelector: {} }]', 'a: ['])(
    'refuses the spread constraints %j',
    (text) => {
      const acme = tenant({ clusterValues: { scheduling: { globalAppTopologySpreadConstraints: text } } });
      expect(() => new Kubernetes(acme, 'shop')).toThrow(/globalAppTopologySpreadConstraints: /);
    },
  );
});

(existsSync(DEFAULTS) ? test : test.skip)('the instance types are those that Cozystack installs', () => {
  expect(Object.fromEntries(instanceTypesWith({}))).toEqual(parse(readFileSync(DEFAULTS, 'utf8')).instanceTypes);
});

test("in an add-on's values, null, false and empty text replace", () => {
  const cilium = { routingMode: null, enableIPv4Masquerade: false, k8sServiceHost: '' };
  const { props } = readKubernetesValues({ addons: { cilium: { valuesOverride: { cilium } } } });
  const release = findObject(cluster(props), 'HelmRelease', 'shop-cilium');
  expect(release).toHaveProperty('spec.values.cilium', { ...cilium, k8sServicePort: 6443, ipv4NativeRoutingCIDR: '' });
});

test('a misspelt key of a node group is refused', () => {
  expect(() => readKubernetesValues({ nodeGroups: { md0: { role: ['db'] } } })).toThrow(
    /md0.role .*Did you mean "roles"/,
  );
  expect(() => readKubernetesValues({ nodeGroups: { db: { instanceType: 'u1.large' } } })).toThrow(
    /db.minReplicas: is missing/,
  );
});

describe("a new node's commands", () => {
  type Template = { spec: { template: { spec: { files: { content: string }[]; preKubeadmCommands: string[] } } } };
  const bootstrap = () => findObject<Template>(cluster(), 'KubeadmConfigTemplate', 'shop-md0').spec.template.spec;

  test("hold nothing that cloud-init's templating would read", () => {
    const { files, preKubeadmCommands } = bootstrap();
    expect([files[0]!.content, ...preKubeadmCommands].join('\n')).not.toMatch(/\{[{%#]/);
  });

  /** Runs the script with stand-ins for curl and uname, and a temporary folder for /usr/bin. */
  function update(env: Record<string, string>) {
    const folder = tempFolder({
      'bin/kubelet': 'old',
      'bin/kubeadm': 'old',
      'stubs/uname': '#!/bin/sh\necho "$MACHINE"',
      'stubs/curl': `#!/bin/bash
url=\${*: -1}; echo "$url" >>urls
[[ " $* " == *' --fail '* && " $* " == *' --location '* && $url != */"$MISSING" ]] || exit 22
while [[ $1 != --output ]]; do shift; done
printf '#!/bin/sh\\n[ "\${0##*/}" != "$BROKEN" ]' >"$2"`,
    });
    for (const stub of readdirSync(join(folder, 'stubs'))) chmodSync(join(folder, 'stubs', stub), 0o755);
    const text = bootstrap().files[0]!.content.replaceAll('/usr/bin/', `${folder}/bin/`);
    const PATH = join(folder, 'stubs') + delimiter + process.env.PATH;
    const { status } = spawnSync('bash', ['-c', text], {
      cwd: folder,
      env: { PATH, MACHINE: 'x86_64', KUBELET_VERSION: 'v1.32.10', ...env },
    });
    const read = (file: string) => (existsSync(join(folder, file)) ? readFileSync(join(folder, file), 'utf8') : '');
    return {
      failed: status !== 0,
      urls: read('urls'),
      replaced: ['kubelet', 'kubeadm'].filter((name) => read(`bin/${name}`) !== 'old'),
    };
  }

  test.each([
    ['x86_64', 'amd64'],
    ['aarch64', 'arm64'],
    ['s390x', 's390x'],
  ])('replace the programs on %s', (MACHINE, architecture) => {
    const base = `https://dl.k8s.io/release/v1.32.10/bin/linux/${architecture}`;
    expect(update({ MACHINE })).toEqual({
      failed: false,
      urls: `${base}/kubelet\n${base}/kubeadm\n`,
      replaced: ['kubelet', 'kubeadm'],
    });
  });

  test('keep the old programs without a version, a download or a program that runs', () => {
    expect(update({ KUBELET_VERSION: '' })).toEqual({ failed: true, urls: '', replaced: [] });
    expect(update({ MISSING: 'kubeadm' })).toMatchObject({ failed: true, replaced: [] });
    expect(update({ BROKEN: 'kubelet' })).toMatchObject({ failed: true, replaced: ['kubeadm'] });
  });

  test.each([
    ['    ', '"io.containerd.grpc.v1.cri"', '""'],
    ['', "'io.containerd.grpc.v1.cri'", "''"],
    ['  ', "'io.containerd.cri.v1.images'", "'/old:/older'"],
    ['', '"io.containerd.cri.v1.images"', '""'],
  ])("set the registry's config_path alone, indented by %j under %s", (indent, plugin, before) => {
    const toml = (path: string) =>
      [
        "config_path = ''",
        `[plugins.${plugin}.cni]`,
        "config_path = ''",
        `[plugins.${plugin}.registry]`,
        "plugin_config_path = ''",
        `config_path = ${path}`,
        `[plugins.${plugin}.registry.configs]`,
        "config_path = ''",
        "[plugins.'io.containerd.transfer.v1.local']",
        "config_path = ''",
      ]
        .map((line) => `${indent}${line}\n`)
        .join('');
    const file = join(tempFolder({ 'config.toml': toml(before) }), 'config.toml');
    const line = bootstrap().preKubeadmCommands[6]!.replace('/etc/containerd/config.toml', file);
    expect(spawnSync('sh', ['-c', line]).status).toBe(0);
    expect(readFileSync(file, 'utf8')).toBe(toml('"/etc/containerd/certs.d"'));
  });
});
