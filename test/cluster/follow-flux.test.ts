/** Following Flux repositories with the real kustomize and Helm, held against the flux command. */
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { identityOf } from '../../lib/kube/object';
import { substitute } from '../../lib/sources/repository';
import { parseDocuments } from '../../lib/yaml/documents';
import { objectsIn } from '../../lib/yaml/manifests';
import {
  chart,
  configMap,
  find,
  follow,
  gaps,
  helmRelease,
  HOME,
  kustomization,
  names,
  object,
  source,
  yaml,
} from '../repository/support';
import { tempFolder } from '../support/cli';
import { binary } from './support/binaries';

const flux = (args: string[], options: object) => execFileSync(binary('flux'), args, { encoding: 'utf8', ...options });
const deployment = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: \${REPLICAS}
  template:
    spec:
      containers:
        - name: web
          image: example.org/web:1
          args: ["--host=\${HOST^^}", "\${ABSENT:=fallback}", "$\${KEPT}", "$HOME"]
`;

test('a Kustomization gives what flux build does, and each field has the line to edit', async () => {
  const patch = '- {op: add, path: /spec/paused, value: true}';
  const root = tempFolder({
    'cluster/apps.yaml': yaml(
      kustomization('apps', {
        targetNamespace: 'shop',
        namePrefix: 'my-',
        components: ['../component'],
        patches: [{ target: { kind: 'Deployment' }, patch }],
        images: [{ name: 'example.org/web', newTag: '2' }],
        commonMetadata: { labels: { team: 'a' } },
        postBuild: { substitute: { REPLICAS: '3', HOST: 'web' } },
      }),
    ),
    'apps/deep/web.yaml': deployment,
    'apps/notes.txt': 'no manifest',
    'apps/inner/kustomization.yaml': 'configMapGenerator: [{name: files, files: [a=a.txt]}]\n',
    'apps/inner/a.txt': 'at ${HOST}\n',
    'apps/inner/unlisted.yaml': yaml(configMap('unlisted')),
    'component/kustomization.yaml':
      'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: patch.yaml}]\n',
    'component/patch.yaml':
      'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec:\n  minReadySeconds: 5\n',
  });
  const followed = await follow(root);
  const printed = flux(
    ['build', 'kustomization', 'apps', '--path=apps', '--kustomization-file=cluster/apps.yaml', '--dry-run'],
    { cwd: root },
  );
  const theirs = objectsIn(
    parseDocuments(printed.replace(/^ *kustomize\.toolkit\.fluxcd\.io\/name.*\n/gm, ''), 'flux'),
  );
  const byIdentity = (list: typeof theirs) => Object.fromEntries(list.map(({ json }) => [identityOf(json), json]));
  expect(theirs).toHaveLength(2);
  expect(byIdentity(followed.objects.filter(({ owner }) => owner))).toEqual(byIdentity(theirs));

  const { locate, owner } = find(followed, 'Deployment shop/my-web');
  expect(owner?.title).toBe('Kustomization flux-system/apps');
  expect(locate(['spec', 'replicas'])).toBe('apps/deep/web.yaml:5');
  expect(locate(['spec', 'minReadySeconds'])).toBe('component/patch.yaml:5');
  expect(locate(['spec', 'paused'])).toMatch(/^cluster\/apps\.yaml:\d+$/);
});

test('variables are replaced as flux envsubst does', () => {
  const variables: Record<string, string> = { A: 'hello.wide.world', B: 'UP', E: '' };
  const forms =
    '${A} ${#A} ${A^} ${A^^} ${B,} ${B,,} ${A:6} ${A:6:4} ${A#*.} ${A##*.} ${A%.*} ${A%%.*} ${A/./-} ${A//./-} ${A/#hello/hi} ${A/%world/x} ${E:-d} ${N:=d} ${N=d} ${N:-${B}} ${N} $$A $${A} $A $$$${A}';
  expect(substitute(forms, ({ name }) => variables[name] ?? '')).toBe(
    flux(['envsubst'], { input: forms, env: variables }).trimEnd(),
  );
});

test('a release has its values from everywhere, in any order of the Kustomizations, and its post-renderer', async () => {
  const followed = await follow({
    ...chart(undefined, undefined, {
      'templates/test.yaml': 'apiVersion: v1\nkind: Pod\nmetadata: {name: test, annotations: {helm.sh/hook: test}}\n',
    }),
    'cluster/all.yaml': yaml(
      kustomization('apps', { postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: 'settings' }] } }),
      kustomization('later'),
    ),
    'later/last.yaml': yaml(kustomization('last')),
    'last/settings.yaml': yaml(
      configMap('flux-system/settings', { DOMAIN: 'example.org' }),
      configMap('shop/values', {
        'values.yaml': 'replicas: 2\nenv: {A: from-map, B: from-map}',
        image: 'example.org/web:3',
      }),
    ),
    'apps/web.yaml': yaml(
      helmRelease('shop/web', {
        targetNamespace: 'front',
        valuesFrom: [
          { kind: 'ConfigMap', name: 'values' },
          { kind: 'ConfigMap', name: 'values', valuesKey: 'image', targetPath: 'image' },
        ],
        values: { env: { B: 'web.${DOMAIN}' } },
        postRenderers: [{ kustomize: { images: [{ name: 'example.org/web', newName: 'mirror.example.org/web' }] } }],
      }),
    ),
  });
  expect(gaps(followed)).toEqual([]);
  expect(names(followed).filter((name) => name.startsWith('Pod'))).toEqual([]);
  const { json, template, locate } = find(followed, 'Deployment front/front-web');
  const env = [
    { name: 'A', value: 'from-map' },
    { name: 'B', value: 'web.example.org' },
  ];
  expect(json.spec).toMatchObject({
    replicas: 2,
    template: { spec: { containers: [{ image: 'mirror.example.org/web:3', env }] } },
  });
  expect(template).toBe('web/templates/deployment.yaml');
  expect(locate(['spec', 'replicas'])).toMatch(/^last\/settings\.yaml:/);
});

test('a chart finds the kinds that another one defines, and what is random in it is masked', async () => {
  const crd = object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'widgets.example.org', {
    spec: {
      group: 'example.org',
      scope: 'Cluster',
      names: { kind: 'Widget' },
      versions: [{ name: 'v1', served: true }],
    },
  });
  const followed = await follow({
    ...chart(undefined, undefined, {
      'templates/more.yaml': `{{ if and (.Capabilities.APIVersions.Has "example.org/v1") (.Capabilities.APIVersions.Has "apiregistration.k8s.io/v1") }}
{apiVersion: example.org/v1, kind: Widget, metadata: {name: one}, token: "{{ randAlpha 9 }}"}
{{ end }}`,
    }),
    ...chart('charts/other', '1.0.0', { 'crds/widgets.yaml': yaml(crd) }),
    'cluster/all.yaml': yaml(
      helmRelease('a/web'),
      helmRelease('a/other', { chart: { spec: { chart: 'charts/other', sourceRef: HOME } } }),
    ),
  });
  const { json } = find(followed, 'Widget one');
  expect([followed.isUnknown(json, ['token']), followed.isUnknown(json, ['kind'])]).toEqual([true, false]);
});

test('the repository is also reached through an ArtifactGenerator and the operator, less what .sourceignore names', async () => {
  const copy = [{ from: '@repo/base/**', to: '@artifact/app/', exclude: ['*.old.yaml'] }];
  const followed = await follow({
    'cluster/instance.yaml': yaml(
      object('fluxcd.controlplane.io/v1', 'FluxInstance', 'flux-system/flux', {
        spec: {
          sync: { kind: 'GitRepository', url: 'https://git.example.org/fleet', ref: 'refs/heads/main', path: 'synced' },
        },
      }),
    ),
    'synced/all.yaml': yaml(
      object('source.extensions.fluxcd.io/v1beta1', 'ArtifactGenerator', 'flux-system/parts', {
        spec: { sources: [{ alias: 'repo', ...HOME }], artifacts: [{ name: 'part', copy }] },
      }),
      kustomization('app', { sourceRef: { kind: 'ExternalArtifact', name: 'part' } }),
    ),
    'base/a/one.yaml': yaml(configMap('a/one')),
    'base/a/two.old.yaml': yaml(configMap('a/two')),
    'base/drafts/three.yaml': yaml(configMap('a/three')),
    '.sourceignore': 'drafts/\n',
  });
  expect(names(followed).filter((name) => name.startsWith('ConfigMap'))).toEqual(['ConfigMap a/one']);
  expect(find(followed, 'ConfigMap a/one').locate([])).toMatch(/^base\/a\/one\.yaml:/);
});

describe('charts from elsewhere', () => {
  const served = tempFolder();
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    try {
      response.end(readFileSync(join(served, url.replace(/\?.*/, ''))));
    } catch {
      response.writeHead(404).end();
    }
  });
  let url: string;
  beforeAll(async () => {
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    for (const version of ['1.0.0', '1.1.0']) {
      execFileSync(binary('helm'), ['package', join(tempFolder(chart('web', version)), 'web'), '-d', served]);
    }
    await promisify(execFile)(binary('helm'), ['repo', 'index', served, '--url', url]);
  });
  afterAll(() => void server.close());

  const repository = (version: string) => ({
    'cluster/web.yaml': yaml(
      source('HelmRepository', 'a/charts', { url }),
      helmRelease('a/web', {
        chart: { spec: { chart: 'web', version, sourceRef: { kind: 'HelmRepository', name: 'charts' } } },
      }),
    ),
  });
  const versionIn = async (...args: Parameters<typeof follow>) =>
    find(await follow(...args), 'Deployment a/web').json.metadata.labels?.version;

  test('are fetched once, and offline taken from the cache or from charts/', async () => {
    const cache = tempFolder();
    expect(gaps(await follow(repository('1.0.0'), { cache }))).toEqual([
      expect.stringContaining('neither in charts/ nor in the cache'),
    ]);
    expect(asked).toEqual([]);
    expect(await versionIn(repository('1.0.0'), { cache, offline: false })).toBe('v1.0.0');
    expect(await versionIn(repository('1.x'), { cache, offline: false })).toBe('v1.1.0');
    asked.length = 0;
    expect(await versionIn(repository('1.0.0'), { cache, offline: false })).toBe('v1.0.0');
    expect(await versionIn(repository('1.x'), { cache })).toBe('v1.1.0');
    expect(await versionIn({ ...repository('2.0.0'), ...chart('charts/web', '2.0.0') }, { offline: false })).toBe(
      'v2.0.0',
    );
    expect(asked).toEqual([]);
  });

  test('one that cannot be had is bad input', async () => {
    await expect(follow(repository('9.0.0'), { offline: false })).rejects.toThrow(
      /cluster\/web\.yaml:\d+: HelmRelease a\/web: the chart .* cannot be fetched/,
    );
  });

  test('what a kustomization names by its address is not fetched, and no plugin runs', async () => {
    asked.length = 0;
    const followed = await follow(
      {
        'cluster/all.yaml': yaml(kustomization('apps'), kustomization('patched')),
        'apps/kustomization.yaml': `resources: [one.yaml, ${url}/more.yaml]\ngenerators: [plugin.yaml]\n`,
        'apps/one.yaml': yaml(configMap('a/one')),
        'apps/plugin.yaml': yaml(object('example.org/v1', 'Decrypt', 'secrets')),
        'patched/kustomization.yaml': 'transformers: [patch.yaml]\n',
        'patched/patch.yaml': yaml(object('builtin', 'PatchTransformer', 'patch', { path: `${url}/patch.yaml` })),
      },
      { offline: false },
    );
    expect(names(followed)).toContain('ConfigMap a/one');
    expect(gaps(followed)).toEqual(
      ['more.yaml is not in the', 'no plugin is run', 'not in the repository'].map((text) =>
        expect.stringContaining(text),
      ),
    );
    expect(asked).toEqual([]);
  });
});

describe('refuses', () => {
  const apps = { 'cluster/apps.yaml': yaml(kustomization('apps')) };
  test.each([
    [
      'a path that leaves the repository',
      { 'cluster/a.yaml': yaml(kustomization('a', { path: '../other' })) },
      /^cluster\/a\.yaml:\d+: .*leaves the repository/,
    ],
    [
      'a file outside',
      { ...apps, 'apps/kustomization.yaml': 'secretGenerator: [{name: a, files: [../../x]}]' },
      /^apps\/kustomization\.yaml:1: .*leaves/,
    ],
    [
      'a circle of folders',
      { ...apps, 'apps/kustomization.yaml': 'resources: [../b]', 'b/kustomization.yaml': 'resources: [../apps]' },
      /circle: apps -> b -> apps/,
    ],
    [
      'a circle of Kustomizations',
      { ...apps, 'apps/b.yaml': yaml(kustomization('b')), 'b/c.yaml': yaml(kustomization('c', { path: 'apps' })) },
      /leads in a circle/,
    ],
  ])('%s', async (_, files, message) => {
    await expect(follow(files)).rejects.toThrow(message);
  });

  test('a link that leaves the repository', async () => {
    const root = tempFolder({ ...apps, 'apps/a.yaml': '' });
    symlinkSync(join(tempFolder({ 'b.yaml': yaml(configMap('a/b')) }), 'b.yaml'), join(root, 'apps', 'b.yaml'));
    await expect(follow(root)).rejects.toThrow('apps/b.yaml: is a link that leaves the repository');
  });
});
