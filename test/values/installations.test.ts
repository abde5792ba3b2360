import { join } from 'node:path';
import { Construct } from 'constructs';
import * as z from 'zod';
import { readCozyProxyValues, readTenantValues, type ReadOptions } from 'cdk8s-groundwork';
import { writeProgram } from '../../lib/cli/migrate/program';
import { readOptions } from '../../lib/cli/values-options';
import { formatProblem } from '../../lib/kube/errors';
import { group } from '../../lib/core/props';
import { defineVersions } from '../../lib/core/versions';
import { valuesReader } from '../../lib/sources/values/reader';
import { onlyIn, same } from '../../lib/sources/values/rows';
import { tempFolder } from '../support/cli';

const versions = defineVersions({
  '2.4.1': { images: {}, features: [] },
  '2.5.0': { images: {}, features: ['lease'] },
});
class Echo extends Construct {}
const readEcho = valuesReader({
  name: 'echo',
  construct: Echo,
  props: group({
    version: versions.prop.default('2.4.1'),
    namespace: z.string().optional(),
    replicas: z.int().optional(),
    lease: versions.needs('lease', z.string().optional()),
    free: z.unknown().optional(),
  }),
  keys: {
    ...same('replicas', 'free'),
    'leader.lease': 'lease',
    ...onlyIn(['2.4.1'], { legacy: { ignored: 'nothing reads it' } }),
    mesh: { refused: 'Turn it off.', default: false },
  },
  finish: (draft) => draft.set('namespace', draft.options.namespace, '--namespace'),
});

const fileOf = (text: string) => join(tempFolder({ 'in.yaml': text }), 'in.yaml');
function read(input: string | object | object[], options?: ReadOptions) {
  const { id, props, warnings } = readEcho(typeof input === 'string' ? fileOf(input) : input, {
    ...readOptions({}),
    ...options,
  });
  return { id, ...props, warnings: warnings.map(formatProblem).join('\n') };
}

const object =
  (apiVersion: string, kind: string) =>
  (name: string, fields: object, namespace: string | null = 'apps') => ({
    apiVersion,
    kind,
    metadata: { name, namespace },
    ...fields,
  });
const release = (spec: object, name = 'echo', chart: object = { chart: 'echo', version: '2.5.0' }) =>
  object('helm.toolkit.fluxcd.io/v2', 'HelmRelease')(name, { spec: { chart: { spec: chart }, ...spec } });
const pinned = (version: string, chart = 'echo') => release({}, 'echo', { chart, version });
const source = (helm: object) => ({
  repoURL: 'https://charts.example.org',
  chart: 'echo',
  targetRevision: 'v2.5.0',
  helm,
});
const application = (spec: object) =>
  object('argoproj.io/v1alpha1', 'Application')(
    'echo',
    { spec: { destination: { namespace: 'apps' }, ...spec } },
    'argocd',
  );
const k3s = (kind: string, spec: object) => object('helm.cattle.io/v1', kind)('echo', { spec });
const configMap = object('v1', 'ConfigMap');
const secret = object('v1', 'Secret');

test.each([
  ['a HelmRelease', [release({ values: { replicas: 3 } })]],
  [
    'a HelmRelease among others',
    [configMap('x', {}), release({ values: 1 }, 'web', { chart: 'nginx' }), release({ values: { replicas: 3 } })],
  ],
  ['a List', [{ apiVersion: 'v1', kind: 'List', items: [release({ values: { replicas: 3 } })] }]],
  [
    'a base and its overlay',
    [
      release({ values: { replicas: 1 } }),
      object('helm.toolkit.fluxcd.io/v2', 'HelmRelease')('echo', { spec: { values: { replicas: 3 } } }),
    ],
  ],
  ['a HelmRelease and a later file', [release({ values: { replicas: '${COUNT}' } }), { replicas: 3 }]],
  [
    'a HelmRelease with its OCIRepository and ConfigMap',
    [
      release({
        chart: undefined,
        chartRef: { kind: 'OCIRepository', name: 'oci' },
        valuesFrom: [{ kind: 'ConfigMap', name: 'more' }],
      }),
      object('source.toolkit.fluxcd.io/v1', 'OCIRepository')('oci', {
        spec: { url: 'oci://example.org/echo', ref: { tag: '2.5.0' } },
      }),
      configMap('more', { data: { 'values.yaml': 'replicas: 3\n' } }),
    ],
  ],
  [
    'a HelmRelease with a targetPath',
    [
      release({
        valuesFrom: [{ kind: 'Secret', name: 's', valuesKey: 'n', targetPath: 'replicas' }],
      }),
      secret('s', { data: { n: btoa('3') } }),
    ],
  ],
  ['an Application with values', [application({ source: source({ values: 'replicas: 3' }) })]],
  [
    'an Application with parameters',
    [
      application({
        source: source({ valuesObject: { replicas: 1 }, parameters: [{ name: 'replicas', value: '3' }] }),
      }),
    ],
  ],
  [
    'an Application with several sources',
    [
      application({
        sources: [
          { ref: 'values' },
          { path: 'extras' },
          { ...source({}), chart: 'other' },
          source({ valuesObject: { replicas: 3 } }),
        ],
      }),
    ],
  ],
  [
    'a HelmChart',
    [
      k3s('HelmChart', {
        chart: 'https://%{KUBERNETES_API}%/charts/echo-2.5.0.tgz',
        valuesContent: 'replicas: 1',
        set: { replicas: 3 },
      }),
    ],
  ],
  [
    'a HelmChart and its HelmChartConfig',
    [
      k3s('HelmChartConfig', { valuesContent: 'replicas: 3' }),
      k3s('HelmChart', { chart: 'echo', version: '2.5.0', valuesContent: 'replicas: 1' }),
    ],
  ],
])('%s gives the values, the release, the namespace and the version', (_, input) => {
  expect(read(input)).toEqual({ id: 'echo', namespace: 'apps', version: '2.5.0', replicas: 3, warnings: '' });
});

test('Flux names a release after its target namespace, and flags win', () => {
  expect(read(release({ targetNamespace: 'edge' }))).toMatchObject({ id: 'edge-echo', namespace: 'edge' });
  expect(read(release({ targetNamespace: 'e'.repeat(60) })).id).toMatch(/^e{40}-[\da-f]{12}$/);
  const flags = { release: 'mine', namespace: 'here', chartVersion: 'v2.4.1' };
  expect(read(pinned('9.0.0'), flags)).toEqual({ id: 'mine', namespace: 'here', version: '2.4.1', warnings: '' });
});

test('of several releases of the chart, --release picks one', () => {
  const both = [release({ values: { replicas: 1 } }, 'blue'), release({ values: { replicas: 2 } }, 'green')];
  expect(() => read(both)).toThrow(/apps\/blue .*apps\/green .*--release/);
  expect(read(both, { release: 'green' }).replicas).toBe(2);
});

test("parameters are read as Helm's --set", () => {
  const set = { 'free.list[1].b': 'true', 'free.a\\.b/c': '007', 'free.names': '{x,y\\,z,1}', 'free.text': 'a,b' };
  const parameters = [
    ...Object.entries(set).map(([name, value]) => ({ name, value })),
    { name: 'free.n', value: '1', forceString: true },
  ];
  expect(read(application({ source: source({ values: 'free: {list: [0, {a: 1}]}', parameters }) })).free).toEqual({
    list: [0, { a: 1, b: true }],
    'a.b/c': '007',
    names: ['x', 'y,z', 1],
    text: 'a,b',
    n: '1',
  });
});

test.each([
  [release({ valuesFrom: [{ kind: 'ConfigMap', name: 'more' }] }), /valuesFrom: values.yaml of ConfigMap more .*-f/],
  [
    [
      release({ valuesFrom: [{ kind: 'Secret', name: 's' }] }),
      secret('s', { sops: {}, stringData: { 'values.yaml': 'ENC[x]' } }),
    ],
    /Secret s .*encrypted/,
  ],
  [release({ postRenderers: [{ kustomize: {} }] }), /postRenderers: is not applied/],
  [release({}, 'echo', { chart: 'echo', version: '2.5.0', valuesFiles: ['ha.yaml'] }), /valuesFiles: .*ha.yaml/],
  [release({ values: { free: ['${DOMAIN:=hunter2}'] } }), /free\[0\]: holds the variable \$\{DOMAIN...\}, .*envsubst/],
  [
    release({ chart: undefined, chartRef: { kind: 'OCIRepository', name: 'echo' } }),
    /shows no chart version.*--chart-version/,
  ],
  [{ ...release({}), metadata: { namespace: 'apps' } }, /names no release.*--release/],
  [pinned('2.x'), /allows 2.x, so 2.5.0 is used/],
  [pinned('0.41.0', 'cozy-echo'), /0.41.0 of the wrapper cozy-echo/],
  [pinned('2.5.0', 'nginx'), /installs the chart nginx/],
  [{ ...release({}), metadata: { name: 'echo' } }, /names no namespace.*--namespace/],
  [application({ source: source({ valueFiles: ['$values/prod.yaml'] }) }), /valueFiles: \$values\/prod.yaml .*-f/],
  [application({ source: source({ fileParameters: [{ name: 'free', path: 'a.txt' }] }) }), /fileParameters: a.txt/],
  [application({ source: source({ values: 'replicas: 1', valuesObject: {} }) }), /ignores it beside valuesObject/],
  [application({ source: { path: 'charts/echo', targetRevision: 'main' } }), /values.yaml of the folder charts\/echo/],
  [
    k3s('HelmChartConfig', { valuesSecrets: [{ name: 's', keys: ['v'] }] }),
    /HelmChart echo .*not in the input[^]*valuesSecrets/,
  ],
  ['', /in.yaml: holds no values/],
])('what cannot be seen is named (%#)', (input, warning) => {
  expect(read(input).warnings).toMatch(warning);
});

test.each([
  [pinned('2.3.0'), {}, /pins version 2.3.0.*--chart-version.*2.4.1 or 2.5.0/],
  [pinned('<2.4.0'), {}, /pins version <2.4.0/],
  [{}, { chartVersion: '3' }, /--chart-version: "3" .*2.4.1 or 2.5.0/],
  [release({ values: { replicas: '${COUNT}' } }), {}, /replicas: holds the variable \$\{COUNT\}/],
  [release({ targetNamespace: '${NS}', releaseName: 'echo' }), {}, /variable \$\{NS\}. Pass --namespace/],
  [configMap('x', {}), { ignoreUnknown: true }, /is a ConfigMap, and nothing in the input installs a chart/],
  [application({ source: source({ parameters: [{ name: 'free[999999999]' }] }) }), {}, /is not a key/],
  [{ leader: { lease: '1s' } }, {}, /leader.lease: is not a value of version 2.4.1.*--chart-version 2.5.0/],
  [{ legacy: 1 }, { chartVersion: '2.5.0' }, /legacy: is not a value of version 2.5.0.*2.4.1/],
  [{ mesh: true }, { ignoreUnknown: true }, /mesh: true is not supported/],
])('bad input is refused (%#)', (input, options, message) => {
  expect(() => read(input, options)).toThrow(message);
});

test('--ignore-unknown warns of keys that this version of the chart does not read', () => {
  const { warnings, ...rest } = read(
    { replicas: 1, replica: 2, leader: { lease: '1s' }, image: { tag: 'x' } },
    { ignoreUnknown: true },
  );
  expect(rest).toEqual({ id: 'echo', replicas: 1 });
  expect(warnings).toMatch(/replica: .*ignored. Did you mean "replicas"[^]*leader.lease: .*ignored[^]*image.tag/);
});

test('a mistake in embedded values has its line in the file', () => {
  const head =
    'apiVersion: helm.cattle.io/v1\nkind: HelmChart\nmetadata: {name: echo}\nspec:\n  valuesContent: |\n    free: 1\n';
  expect(() => read(`${head}    replicas: many\n`)).toThrow('in.yaml:7: replicas:');
  expect(() => read(`${head}    free: 2\n`)).toThrow('in.yaml:7: the key "free" is given twice');
});

test('a component with one version tells of a pin, and refuses the flag', () => {
  expect(readCozyProxyValues(pinned('0.4.0', 'cozy-proxy')).warnings[0].message).toContain('pins version 0.4.0');
  expect(() => readCozyProxyValues({}, { chartVersion: '0.4.0' })).toThrow('Leave the flag out');
});

test("Cozystack's Tenant gives the name, the parent and the values", () => {
  const tenant = object('apps.cozystack.io/v1alpha1', 'Tenant')('web', { spec: { etcd: true } }, 'tenant-acme');
  const { id, props, warnings } = readTenantValues(tenant);
  expect({ id, props }).toEqual({
    id: 'web',
    props: { modules: { etcd: true }, parent: { namespace: 'tenant-acme' } },
  });
  expect(warnings[0].message).toContain('cozystack-values');
});

test('the program names even the default version, and what is left to do', async () => {
  const values = readEcho(release({ postRenderers: [{}] }, 'echo', { chart: 'echo' }));
  const { text } = await writeProgram({
    ...values,
    unseen: values._unseen,
    mapping: readEcho.mapping,
    facts: {},
    clusterName: 'prod',
  });
  expect(text).toMatch(/\/\/ TODO: .*postRenderers[^]*version: '2.4.1'/);
});

test('--control-plane is a fact of the cluster', () => {
  expect(readOptions({ controlPlane: '192.0.2.1, 192.0.2.2' }).cluster?.controlPlane).toEqual([
    '192.0.2.1',
    '192.0.2.2',
  ]);
  expect(() => readOptions({ controlPlane: 'node-1' })).toThrow(/--control-plane.*node-1/);
});
