import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'yaml';
import { Tenant, type CozystackPlatformProps } from 'cdk8s-groundwork';
import { compare, reportOn } from '../../lib/review/diff';
import { BUNDLES } from '../../lib/cozystack/platform/bundles';
import { NATIVE_NAMES, RELEASE_NAMES } from '../../lib/cozystack/platform/catalogue';
import { platformProps } from '../../lib/cozystack/platform/props';
import { Selection } from '../../lib/cozystack/platform/selection';
import { findObject, objectsOf } from '../../lib/testing';
import { ROOT } from '../support/cli';
import { dependenciesOf, helmReleases, platformOf, specOf, synthesize } from './support';

const namesIn = (bundle: (typeof BUNDLES)[number]) => [
  ...new Selection(platformProps.parse({ bundle, oidc: true })).all.keys(),
];

describe.each(BUNDLES)('%s', (bundle) => {
  const provides = ['flux', 'default-storage-class'];
  const own = ['talos', 'kubeadm', 'k3s', 'rke2'] as const;
  const distributions = bundle.endsWith('hosted') ? [...own, 'hosted' as const] : own;

  test.each(distributions)('passes the checks on %s, in both forms', (distribution) => {
    for (const native of ['all', 'none'] as const) {
      for (const extras of [{}, { oidc: true, enable: namesIn(bundle) }]) {
        const { warnings } = synthesize(platformOf({ bundle, native, ...extras }, { distribution, provides }));
        const hasPlunger = bundle === 'paas-full' && native === 'all';
        expect(warnings).toEqual(hasPlunger ? [expect.stringContaining('kubeovn-plunger: clusterWideRead')] : []);
      }
    }
  });

  const table = join(ROOT, '../shared/reference/platform/releases.yaml');
  (existsSync(table) ? test : test.skip)('has the releases of the original', () => {
    const rows: { name: string }[] = parse(readFileSync(table, 'utf8'))[bundle];
    expect(namesIn(bundle).sort()).toEqual(rows.map(({ name }) => name).sort());
  });
});

describe('the order', () => {
  const everything = { oidc: true, enable: RELEASE_NAMES };
  const original = helmReleases(objectsOf(platformOf(everything)));
  const folderOf = (name: string) => (name === 'tenant-root' ? name : `platform-${name}`);

  test('holds for any mix of forms', () => {
    fc.assert(
      fc.property(fc.subarray([...NATIVE_NAMES, 'tenant-root' as const]), (native) => {
        const { releases, objects } = synthesize(platformOf({ ...everything, native }));
        const present = helmReleases(objects).map(({ metadata }) => metadata.name);
        expect(present.filter((name) => native.some((one) => one === name))).toEqual([]);
        expect(present).toEqual(expect.arrayContaining(helmReleases(objects).flatMap(dependenciesOf)));
        for (const release of original) {
          const { after } = releases.find(({ name }) => name === folderOf(release.metadata.name))!;
          expect([...after.keys()]).toEqual(
            expect.arrayContaining(['platform', ...dependenciesOf(release).map(folderOf)]),
          );
        }
      }),
      { seed: 6, numRuns: 8 },
    );
  });

  test('a HelmRelease waits for what a native release waited for', () => {
    const objects = helmReleases(objectsOf(platformOf({ native: ['linstor'] })));
    const scheduler = objects.find(({ metadata }) => metadata.name === 'linstor-scheduler');
    expect(dependenciesOf(scheduler)).toEqual(expect.arrayContaining(['piraeus-operator', 'snapshot-controller']));
  });
});

describe('going native', () => {
  const before = synthesize(platformOf());
  const after = synthesize(platformOf({ native: 'extended' }));
  const gone = [...NATIVE_NAMES, 'tenant-root'];

  test('has every vanishing HelmRelease as the first risk of the diff', () => {
    const [first] = reportOn(compare(before.objects, after.objects)).risks;
    expect(first.id).toBe('uninstall');
    expect(first.findings.map(({ object }) => object.split('/')[1]).sort()).toEqual(gone.toSorted());
  });

  test('prunes none of them, under Flux or Argo CD', () => {
    const kept = helmReleases(before.objects).filter(
      ({ metadata: { annotations = {} } }) =>
        annotations['kustomize.toolkit.fluxcd.io/prune'] === 'disabled' &&
        annotations['argocd.argoproj.io/sync-options'] === 'Prune=false,Delete=false',
    );
    expect(kept.map(({ metadata }) => metadata.name).sort()).toEqual(gone.toSorted());
  });

  test('keeps every folder, so no Kustomization or Application goes', () => {
    const folders = ({ releases }: typeof before) => releases.map(({ name }) => name).sort();
    expect(folders(after)).toEqual(folders(before));
  });

  test('is no uninstall once the HelmRelease is suspended', () => {
    const suspended = platformOf({ releases: { linstor: { suspend: true } }, rootTenant: { suspend: true } });
    const native = platformOf({ native: ['linstor', 'tenant-root'] });
    const { risks } = reportOn(compare(objectsOf(suspended), objectsOf(native)));
    expect(risks.map(({ id }) => id)).not.toContain('uninstall');
  });

  test('leaves the settings that the installer reads alone', () => {
    const secrets = ({ objects }: typeof before) =>
      objects.filter(({ metadata }) => metadata.name === 'cozystack-values');
    expect(secrets(after)).toEqual(secrets(before));
  });
});

describe('a native release', () => {
  const argsOf = (platform: ReturnType<typeof platformOf>) =>
    platform.native('kubeovn').cni.toJson().spec!.template.spec!.containers[0].args;

  test("has Cozystack's presets, then the values, then the props", () => {
    const values = { 'kube-ovn': { mtu: 1300, debug: { ENABLE_MIRROR: true } } };
    const platform = platformOf({ native: 'all', releases: { kubeovn: { values, props: { mtu: 1400 } } } });
    expect(argsOf(platform)).toEqual(expect.arrayContaining(['--mtu=1400', '--enable-mirror=true']));
    const { image, resources } = platform.native('kubeovn').central.toJson().spec!.template.spec!.containers[0];
    expect(image).toMatch(/^ghcr.io\/cozystack\/cozystack\/kubeovn:v1.15.3@sha256:/);
    expect(resources).toMatchObject({ requests: { cpu: '50m', memory: '100Mi' } });
  });

  test("follows the cluster's override of Cozystack's image", () => {
    const images = { overrides: { 'ghcr.io/cozystack/cozystack/kubeovn': { tag: 'v9' } } };
    const { central } = platformOf({ native: ['kubeovn'] }, { images }).native('kubeovn');
    expect(central.toJson().spec!.template.spec!.containers[0].image).toBe('ghcr.io/cozystack/cozystack/kubeovn:v9');
  });

  test("keeps the chart's domain in the certificate of etcd-operator", () => {
    const text = JSON.stringify(
      objectsOf(platformOf({ native: 'all' }, { domain: 'cozy.local' }).release('etcd-operator')),
    );
    expect(text).toContain('.svc.cluster.local');
    expect(text).not.toContain('cozy.local');
  });

  test('has no object of a kind that the bundle lacks', () => {
    const kindsOf = (bundle: 'paas-full' | 'distro-full') =>
      objectsOf(platformOf({ bundle, native: 'all', enable: ['etcd-operator'] })).map(({ kind }) => kind);
    for (const kind of ['VMPodScrape', 'VerticalPodAutoscaler']) {
      expect(kindsOf('paas-full')).toContain(kind);
      expect(kindsOf('distro-full')).not.toContain(kind);
    }
  });

  test('is refused with the problems of all releases, each under its setting', () => {
    const releases = { cilium: { values: { cilium: { mut: 1 } } }, kubeovn: { props: { mtu: -1 } } };
    expect(() => platformOf({ native: 'all', releases })).toThrow(
      /releases.cilium.values.cilium.mut: is not a value.*\n.*releases.kubeovn.props.mtu: must be/,
    );
  });
});

describe('the distribution', () => {
  const everything = { oidc: true, enable: ['gpu-operator' as const] };
  const TALOS =
    /values-talos|7445|control-plane":""|"\/var\/lib\/ovn"\}|DISABLE_MODULES_MANAGEMENT":true|"name":"cozystack-talos"\},"spec/;

  test.each(['all', 'none'] as const)('leaves no Talos setting on k3s with native %s', (native) => {
    const text = (distribution: 'talos' | 'k3s') =>
      JSON.stringify(objectsOf(platformOf({ ...everything, native }, { distribution })));
    expect(text('talos')).toMatch(TALOS);
    expect(text('k3s')).not.toMatch(TALOS);
  });

  test("undoes on k3s what the charts' own files assume", () => {
    const objects = objectsOf(platformOf({}, { distribution: 'k3s' }));
    expect(specOf(objects, 'cilium', 'values')).toEqual({
      cilium: { k8sServiceHost: '192.0.2.10', k8sServicePort: 6443 },
    });
    expect(specOf(objects, 'kubeovn', 'values', 'kube-ovn')).toMatchObject({
      MASTER_NODES_LABEL: 'node-role.kubernetes.io/control-plane=true',
      DISABLE_MODULES_MANAGEMENT: false,
    });
    const patchOf = (name: string) =>
      parse(String(specOf(objects, name, 'postRenderers', '0', 'kustomize', 'patches', '0', 'patch')));
    expect(patchOf('linstor')).toMatchObject({ kind: 'LinstorSatelliteConfiguration', $patch: 'delete' });
    for (const name of ['cozystack-api', 'lineage-controller-webhook']) {
      expect(patchOf(name).spec.template.spec.nodeSelector).toEqual({
        'node-role.kubernetes.io/control-plane': 'true',
      });
    }
  });

  test('changes no HelmRelease on Talos', () => {
    const on = (distribution?: 'talos') => helmReleases(objectsOf(platformOf(everything, { distribution })));
    expect(on('talos')).toEqual(on());
  });
});

describe('tenants', () => {
  const nested = (native: 'all' | 'none') => {
    const platform = platformOf({ native, oidc: true, allocationRatios: { cpu: 4 }, rootCa: 'ca' });
    const dev = new Tenant(new Tenant(platform, 'acme'), 'dev', { quota: { cpu: 8 } });
    return { platform, dev };
  };

  test("take the platform's host and settings, in both forms", () => {
    const { dev } = nested('none');
    expect(dev.host).toBe('dev.acme.example.org');
    expect(dev.quota!.toJson().spec!.hard).toMatchObject({ 'requests.cpu': '2' });
    const values = findObject(dev, 'Secret', 'cozystack-values');
    expect(JSON.stringify(values)).toMatch(/kube-root-ca: "?Y2E=.*etcd: tenant-root/);
    expect(objectsOf(nested('all').dev)).toEqual(objectsOf(dev));
  });

  test.each(['all', 'none'] as const)('come after the root with native %s', (native) => {
    const { releases } = synthesize(nested(native).platform);
    expect(releases.find(({ name }) => name === 'tenant-acme')!.after.has('tenant-root')).toBe(true);
  });

  test("the root's props reach its chart", () => {
    const { rootTenant } = platformOf({ rootTenant: { modules: { etcd: true }, quota: { cpu: 8 } } });
    expect(objectsOf(rootTenant)).toMatchObject([
      { kind: 'HelmRelease', spec: { values: { host: 'example.org', etcd: true, resourceQuotas: { cpu: 8 } } } },
    ]);
    expect(() => rootTenant.grant('view')).toThrow(/is a HelmRelease.*Add "tenant-root"/);
  });
});

describe('mistakes', () => {
  test.each(['all', 'none'] as const)("cozy-proxy cannot take the installer's name with native %s", (native) => {
    expect(() => platformOf({ native, releases: { 'cozy-proxy': { releaseName: 'cozystack' } } })).toThrow(
      /cozy-proxy.releaseName: "cozystack" is the name of the Cozystack installer/,
    );
  });

  test.each<[object, RegExp]>([
    [{ disable: ['linstore'] }, /disable\[0\]: "linstore" is not known. Did you mean "linstor"/],
    [{ releases: { metalb: {} } }, /releases.metalb.*Did you mean "metallb"/],
    [{ native: ['metallb'] }, /"metallb" has no native form/],
    [{ native: 'all', releases: { cilium: { props: { mut: 1 } } } }, /releases.cilium.props.mut: is not a setting/],
    [{ releases: { cilium: { props: { mtu: 1400 } } } }, /cilium.props: cannot reach a HelmRelease. Add "cilium"/],
    [{ releases: { multus: { releaseName: 'metallb' } } }, /multus.releaseName: "metallb" is the name of metallb/],
    [{ releases: { multus: { values: '- a' } } }, /multus.values: must be a map/],
    [{ rootTenant: { includeRoot: true } }, /rootTenant.includeRoot: cannot reach a HelmRelease/],
    [{ rootTenant: { quota: { cpu: 'many' } } }, /cpu.*"many"/],
    [{ publishing: {} }, /publishing.host: is missing/],
    [{ network: { gateway: '10.0.0.1' } }, /10.0.0.1 is outside the pod range/],
  ])('%j is refused', (props, message) => {
    expect(() => platformOf(props)).toThrow(message);
  });

  test('facts that contradict the bundle are refused', () => {
    expect(() => platformOf({}, { distribution: 'hosted' })).toThrow(/brings its own. Use paas-hosted/);
    const network = { pods: '10.244.0.0/16', services: '10.96.0.0/16' };
    expect(() => platformOf({ native: ['cilium'] }, { network })).toThrow(/cluster.network.chained: must be true/);
    expect(() => platformOf({ native: ['kubeovn'] }, { controlPlane: [] })).toThrow(/cluster.controlPlane: is missing/);
  });

  test('a release that is absent, or in the other form, is not handed out', () => {
    expect(() => platformOf().release('velero')).toThrow(/no release "velero".*not enabled/);
    expect(() => platformOf().native('cilium')).toThrow(/has cilium as a HelmRelease/);
  });

  test('settings without effect draw warnings', () => {
    const props = { bundle: 'distro-hosted', enable: ['kamaji'], native: ['cilium'], releases: { velero: {} } };
    expect(synthesize(platformOf(props as CozystackPlatformProps)).warnings).toEqual([
      expect.stringContaining('kamaji has no effect'),
      expect.stringContaining('velero is not installed'),
      expect.stringContaining('cilium has no effect'),
    ]);
  });
});

describe.each(['all', 'none'] as const)('on a new cluster with native: %s', (native) => {
  const props = { native, oidc: true, rootTenant: { modules: { etcd: true } } };

  test('Keycloak and the modules of tenants come after their storage and their operators', () => {
    const platform = platformOf(props);
    new Tenant(platform, 'acme', { modules: { monitoring: true } });
    const { releases } = synthesize(platform);
    const after = (name: string) => [...releases.find((release) => release.name === name)!.after.keys()];
    expect(after('platform-keycloak')).toContain('platform-linstor');
    expect(after('tenant-root')).toEqual(
      expect.arrayContaining(['platform-etcd-operator', 'platform-kamaji', 'platform-linstor']),
    );
    expect(after('tenant-acme')).toEqual(expect.arrayContaining(['platform-grafana-operator', 'platform-linstor']));
  });

  test('it warns that nothing makes a default StorageClass, unless the cluster has one', () => {
    const warning = expect.stringContaining('needs volumes of the default StorageClass');
    expect(synthesize(platformOf(props)).warnings).toContainEqual(warning);
    const stated = platformOf(props, { provides: ['flux', 'default-storage-class'] });
    expect(synthesize(stated).warnings).not.toContainEqual(warning);
  });

  test("the platform's own settings reach its releases", () => {
    const { releases } = synthesize(platformOf({ native, release: { name: 'cozy', timeout: '30m' } }));
    for (const name of ['cozy-cilium', 'cozy-metallb', 'tenant-root']) {
      expect(releases.find((release) => release.name === name)?.declared.settings).toEqual({ timeout: '30m' });
    }
  });
});
