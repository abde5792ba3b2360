import { toText } from '../../lib/review/diff';
import { configMap, diff, helmRelease, object, risk, secret, workload } from './support';

const FLUX_KEEP = { annotations: { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' } };
const ARGO_KEEP = { annotations: { 'argocd.argoproj.io/sync-options': 'ServerSideApply=true, Prune=false' } };

describe('settings that vanish', () => {
  const lost = (before: object, after: object) =>
    risk('vanished-setting', workload(before), workload(after)).map(
      (line) => /: (.*) in container main/.exec(line)?.[1],
    );
  const field = { fieldRef: { fieldPath: 'spec.nodeName' } };

  test.each([
    [{ args: ['--mtu=1400', '--v=1'] }, { args: ['--v=2'] }, ['flag --mtu=1400']],
    [{ args: ['--mtu', '1400'] }, {}, ['flag --mtu 1400']],
    [{ args: ['--mtu', '1400'] }, { command: ['run', '--mtu=1500'] }, []],
    [{ args: ['--peer=a', '--peer=b'] }, { args: ['--peer=b'] }, ['flag --peer=a']],
    [
      { command: ['sh', '-c', 'exec run --mtu=1400 --v=1'] },
      { command: ['sh', '-c', 'exec run --v=1'] },
      ['flag --mtu=1400'],
    ],
    [{ env: [{ name: 'A', value: '1' }] }, { env: [{ name: 'B', value: '1' }] }, ['variable A']],
    [{ env: [{ name: 'A', valueFrom: field }] }, { env: [{ name: 'B', valueFrom: field }] }, ['variable A (now B)']],
    [{ envFrom: [{ secretRef: { name: 's' } }] }, {}, ['the variables of Secret s']],
    [{ args: ['--a', '--b'] }, { name: 'renamed', args: ['--b'] }, ['flag --a']],
  ])('%j to %j', (before, after, expected) => expect(lost(before, after)).toEqual(expected));

  test("include a ConfigMap's keys and a HelmRelease's values", () => {
    const before = [configMap({ mtu: '1400' }), helmRelease({ values: { net: { mtu: 1400, v: 1 } } })];
    expect(risk('vanished-setting', before, [configMap({}), helmRelease({ values: { net: { v: 2 } } })])).toEqual([
      'ConfigMap ns/settings: key mtu',
      'HelmRelease ns/app: value net.mtu',
    ]);
  });
});

describe('pruning', () => {
  const kustomization = object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', 'k', { spec: { prune: true } });

  test('tells what goes with an object, first', () => {
    expect(risk('pruned', [configMap({}), object('v1', 'Namespace', 'n'), kustomization], [])).toEqual([
      'Namespace n: deleted, and with it everything in it',
      'Kustomization ns/k: deleted, and with it everything that it applied',
      'ConfigMap ns/settings: deleted',
    ]);
  });

  test.each([
    ['Flux', FLUX_KEEP],
    ['Flux', { labels: FLUX_KEEP.annotations }],
    ['Argo CD', ARGO_KEEP],
  ])('spares what %s is asked to keep', (tool, metadata) => {
    const { risks, kept } = diff(configMap({}, metadata), []);
    expect(risks).toEqual([]);
    expect(kept).toEqual([{ object: 'ConfigMap ns/settings', message: `protected from pruning by ${tool}` }]);
  });

  test("is not stopped by the other tool's annotation, or inside a Namespace that goes", () => {
    expect(risk('pruned', [kustomization, configMap({}, ARGO_KEEP)], kustomization)).toEqual([
      'ConfigMap ns/settings: deleted',
    ]);
    expect(risk('pruned', [object('v1', 'Namespace', 'ns'), configMap({}, FLUX_KEEP)], [])).toContain(
      'ConfigMap ns/settings: protected, but deleted with its Namespace',
    );
  });
});

describe('a HelmRelease', () => {
  test('that goes native is the first risk, with the safe steps', () => {
    const other = (args: string[]) => workload({ args }, {}, 'DaemonSet');
    const lines = toText(diff([helmRelease(), other(['--mtu=1'])], [workload(), other([])])).split('\n');
    expect(lines[0]).toBe('Helm releases that would be uninstalled');
    expect(lines[1]).toMatch(/HelmRelease ns\/app: .* uninstall the release app .* plain manifests/);
    expect(lines.slice(2, 6).join()).toMatch(/installer.*spec\.suspend: true.*groundwork handover/);
  });

  test('is not uninstalled if it was suspended or protected', () => {
    expect(diff(helmRelease({ suspend: true }), workload()).risks).toMatchObject([
      { id: 'pruned', findings: [{ message: expect.stringContaining('its release stays installed') }] },
    ]);
    expect(diff(helmRelease({}, FLUX_KEEP), [])).toMatchObject({
      risks: [],
      kept: [{ message: expect.stringContaining('goes on managing its release') }],
    });
  });

  test('that is protected is still a risk once plain manifests take its place', () => {
    expect(risk('uninstall', helmRelease({}, FLUX_KEEP), workload())).toEqual([
      expect.stringMatching(/is not pruned, .* uninstall the release app/),
    ]);
  });

  test('uninstalls the release that another takes over', () => {
    expect(risk('uninstall', helmRelease(), helmRelease({ releaseName: 'app' }, { name: 'new' }))).toEqual([
      expect.stringContaining('which HelmRelease ns/new is to take over'),
    ]);
  });

  test('in another cluster has no successor in this one', () => {
    const remote = helmRelease({ kubeConfig: { secretRef: { name: 'shop' } } });
    for (const local of [helmRelease({ releaseName: 'app' }, { name: 'new' }), workload()]) {
      expect(risk('uninstall', remote, local)).toEqual([
        'HelmRelease ns/app: deleting it makes Flux uninstall the release app in another cluster',
      ]);
    }
  });

  test("is renamed by Flux's own rules", () => {
    expect(risk('renamed-release', helmRelease(), helmRelease({ releaseName: 'app' }))).toEqual([]);
    expect(risk('renamed-release', helmRelease(), helmRelease({ targetNamespace: 't' }))).toEqual([
      expect.stringContaining('release name app -> t-app, target namespace ns -> t'),
    ]);
  });

  test("has a counterpart in Argo CD's release name", () => {
    const application = (helm: object) =>
      object('argoproj.io/v1alpha1', 'Application', 'a', { spec: { source: { helm } } });
    expect(risk('renamed-release', application({}), application({ releaseName: 'b' }))).toEqual([
      expect.stringContaining('a -> b'),
    ]);
  });
});

test("k3s's HelmChart uninstalls its release, unless it is unmanaged", () => {
  const chart = (annotations: object) => object('helm.cattle.io/v1', 'HelmChart', 'cni', {}, { annotations });
  expect(risk('uninstall', chart({}), [])).toEqual([expect.stringContaining('makes k3s uninstall the release cni')]);
  expect(risk('uninstall', chart({ 'helmcharts.helm.cattle.io/unmanaged': '' }), [])).toEqual([]);
});

test("a bucket's removal comes first, protected or not", () => {
  const claim = (metadata = {}) => object('objectstorage.k8s.io/v1alpha1', 'BucketClaim', 'assets', {}, metadata);
  const first = (...before: ReturnType<typeof claim>[]) => diff([helmRelease(), ...before], []).risks[0];
  const saying = (words: string) => ({ id: 'bucket-removed', findings: [{ message: expect.stringContaining(words) }] });
  expect(first(claim())).toMatchObject(saying("deleted, and with it the bucket's data"));
  expect(first(claim(FLUX_KEEP))).toMatchObject(saying('its data stay'));
  expect(first(claim(FLUX_KEEP), object('v1', 'Namespace', 'ns'))).toMatchObject(saying('deleted, and with it'));
});

test('a strategy that clashes with the defaulted rollingUpdate is a risk', () => {
  const recreate = workload({}, { strategy: { type: 'Recreate' } });
  expect(risk('defaulted-field', workload(), recreate)).toEqual([expect.stringContaining('becomes Recreate')]);
  expect(risk('defaulted-field', workload({}, { strategy: { rollingUpdate: { maxSurge: 1 } } }), recreate)).toEqual([]);
});

describe('immutable fields', () => {
  const service = (spec: object) => object('v1', 'Service', 's', { spec });
  const claim = (storage: string) =>
    object('v1', 'PersistentVolumeClaim', 'c', { spec: { resources: { requests: { storage } } } });
  const sealed = (a: string, immutable: boolean) => secret({ immutable, stringData: { a } });

  test.each([
    [workload(), workload({}, { selector: { matchLabels: { app: 'b' } } }), 'spec.selector.matchLabels.app: a -> b'],
    [workload({}, {}, 'Job'), workload({ args: ['x'] }, {}, 'Job'), 'args: adds x'],
    [service({ ports: [{ port: 1 }] }), service({ clusterIP: 'None' }), 'spec.clusterIP: adds None'],
    [sealed('1', true), sealed('2', true), 'data.a: changes (hidden)'],
    [claim('1Gi'), claim('1000Mi'), 'storage: 1Gi -> 1000Mi'],
  ])('need recreating (%#)', (before, after, field) => {
    expect(risk('immutable', before, after)).toEqual([expect.stringMatching(/needs recreating, for /)]);
    expect(risk('immutable', before, after)[0]).toContain(field);
  });

  test.each([
    [{ 'kustomize.toolkit.fluxcd.io/force': 'enabled' }, /; Flux does that by itself$/],
    [{ 'argocd.argoproj.io/sync-options': 'Force=true,Replace=true' }, /; Argo CD does that by itself$/],
    [{ 'argocd.argoproj.io/sync-options': 'Replace=true' }, /adds x$/],
  ])('say who recreates a Job with %j', (annotations, ending) => {
    const job = workload({ args: ['x'] }, {}, 'Job');
    const marked = { ...job, metadata: { ...job.metadata, annotations } };
    expect(risk('immutable', workload({}, {}, 'Job'), marked)).toEqual([expect.stringMatching(ending)]);
  });

  test.each([
    [workload(), workload({ args: ['x'] })],
    [service({ clusterIP: '10.0.0.1', ports: [{ port: 1 }] }), service({ ports: [{ port: 1 }] })],
    [sealed('1', false), sealed('2', true)],
    [claim('900Mi'), claim('1Gi')],
  ])('are not these (%#)', (before, after) => expect(risk('immutable', before, after)).toEqual([]));
});

describe('the nodes of Cluster API', () => {
  const group = (machine = {}, replicas = 1) =>
    object('cluster.x-k8s.io/v1beta1', 'MachineDeployment', 'web', {
      spec: { replicas, template: { spec: { version: 'v1.33.0', infrastructureRef: { name: 'web-1' }, ...machine } } },
    });

  test.each([
    [{ infrastructureRef: { name: 'web-2' } }, 'infrastructureRef.name: web-1 -> web-2'],
    [{ version: 'v1.34.0' }, 'version: v1.33.0 -> v1.34.0'],
  ])('are replaced for %j', (machine, cause) => {
    expect(risk('nodes-replaced', group(), group(machine))).toEqual([expect.stringContaining(cause)]);
  });

  test('stay when only their number or a timeout changes', () => {
    expect(risk('nodes-replaced', group(), group({ nodeDrainTimeout: '5m' }, 3))).toEqual([]);
  });

  test('go with their group', () => {
    expect(risk('pruned', group(), [])).toEqual(['MachineDeployment ns/web: deleted, and with it its nodes']);
  });
});

describe('CRDs', () => {
  const crd = (...versions: object[]) =>
    object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'c', { spec: { versions } });
  const withSpec = (spec: object) => crd({ name: 'v1', schema: { openAPIV3Schema: { properties: { spec } } } });
  const messages = (...sides: Parameters<typeof diff>) => risk('crd', ...sides).map((line) => line.split(': ')[1]);

  test('lose versions', () => {
    expect(
      messages(crd({ name: 'v1', storage: true }, { name: 'v2', served: true }), crd({ name: 'v2', served: false })),
    ).toEqual([
      'version v1 is removed, but objects are stored in it; migrate them first',
      'version v2 is no longer served',
    ]);
  });

  test.each([
    [
      { items: { properties: { a: { properties: { b: {} } } } } },
      { items: { type: 'object' } },
      ['v1 spec[].a is removed'],
    ],
    [{ properties: { a: {} } }, { 'x-kubernetes-preserve-unknown-fields': true }, []],
    [{ type: 'string' }, { type: 'integer' }, ['v1 spec changes its type from string to integer']],
    [{ enum: ['a', 'b'] }, { enum: ['a', 'c'] }, ['v1 spec no longer allows b']],
    [{}, { required: ['a'] }, ['v1 spec.a becomes required']],
  ])('%j to %j', (before, after, expected) => expect(messages(withSpec(before), withSpec(after))).toEqual(expected));
});
