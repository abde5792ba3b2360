/** Following Argo CD repositories with the real kustomize and Helm. Argo CD itself does not run. */
import { chart, configMap, find, follow, gaps, names, object, yaml } from '../repository/support';

const repoURL = 'https://git.example.org/fleet.git';
const destination = { server: 'https://kubernetes.default.svc', namespace: 'shop' };

const application = (name: string, source: object, more: object = {}) =>
  object('argoproj.io/v1alpha1', 'Application', `argocd/${name}`, {
    spec: { source: { repoURL, ...source }, destination, ...more },
  });

const applicationSet = (generators: object[], name: string, path: string, more: object = {}) =>
  object('argoproj.io/v1alpha1', 'ApplicationSet', 'argocd/set', {
    spec: {
      generators,
      template: {
        metadata: { name },
        spec: { source: { repoURL, path }, destination: { ...destination, namespace: name } },
      },
      ...more,
    },
  });

const configMaps = (followed: Parameters<typeof names>[0]) =>
  names(followed)
    .filter((name) => name.startsWith('ConfigMap'))
    .sort();

test('nested Applications give their folders, kustomizations and charts', async () => {
  const followed = await follow({
    ...chart(),
    'cluster/root.yaml': yaml(application('root', { path: 'apps' })),
    'apps/all.yaml': yaml(
      application('plain', { path: 'plain', directory: { recurse: true, exclude: '{*.old.yaml,skip/*}' } }),
      application('flat', { path: 'flat', repoURL: 'git@git.example.org:fleet' }),
      application('built', {
        path: 'built',
        kustomize: { nameSuffix: '-2', images: ['example.org/web=example.org/new:2'] },
      }),
      application(
        'chart',
        {},
        {
          sources: [
            {
              repoURL,
              path: 'charts/web',
              helm: {
                valueFiles: ['$own/values/web.yaml'],
                valuesObject: { replicas: 3 },
                parameters: [{ name: 'env.APP', value: '$ARGOCD_APP_NAME' }],
              },
            },
            { repoURL, ref: 'own' },
          ],
        },
      ),
    ),
    'plain/deep/one.yaml': yaml(configMap('one')),
    'plain/deep/two.old.yaml': yaml(configMap('two')),
    'plain/skip/deep/three.yaml': yaml(configMap('three')),
    'plain/settings.json': '{"no": "manifest"}',
    'flat/four.yaml': yaml(configMap('other/four')),
    'flat/deep/five.yaml': yaml(configMap('five')),
    'built/kustomization.yaml':
      'helmGlobals: {chartHome: ../charts}\nhelmCharts: [{name: web, releaseName: inflated, valuesFile: values.yaml}]\n',
    'built/values.yaml': '# Seven.\nreplicas: 7\n',
    'values/web.yaml': 'replicas: 2\nimage: example.org/web:5\n',
  });
  expect(gaps(followed)).toEqual([]);
  expect(configMaps(followed)).toEqual(['ConfigMap other/four', 'ConfigMap shop/one']);
  const inflated = find(followed, 'Deployment shop/inflated-2');
  expect(inflated.json.spec).toMatchObject({
    replicas: 7,
    template: { spec: { containers: [{ image: 'example.org/new:2' }] } },
  });
  expect(inflated.locate(['spec', 'replicas'])).toBe('built/values.yaml:2');
  const { json, locate, owner } = find(followed, 'Deployment shop/chart');
  expect(json.spec).toMatchObject({
    replicas: 3,
    template: { spec: { containers: [{ image: 'example.org/web:5', env: [{ value: 'chart' }] }] } },
  });
  expect(locate(['spec', 'template', 'spec', 'containers', 0, 'image'])).toBe('values/web.yaml:2');
  expect([owner?.title, owner?.owner?.title]).toEqual(['Application argocd/chart', 'Application argocd/root']);
});

const FOLDERS = {
  'apps/a/one.yaml': yaml(configMap('one')),
  'apps/a/team.json': '{"team": {"name": "red"}}',
  'apps/b/two.yaml': yaml(configMap('two')),
  'apps/old/three.yaml': yaml(configMap('three')),
};
const directories = { git: { repoURL, directories: [{ path: 'apps/*' }, { path: 'apps/old', exclude: true }] } };
const stages = { list: { elements: [{ stage: 'dev' }, { stage: 'live' }] } };

test.each([
  ['folders', applicationSet([directories], '{{ path.basename }}', '{{path}}'), ['a/one', 'b/two']],
  [
    'files',
    applicationSet([{ git: { repoURL, files: [{ path: 'apps/**/team.json' }] } }], '{{team.name}}', '{{path}}'),
    ['red/one'],
  ],
  [
    'a selected list',
    applicationSet([{ ...stages, selector: { matchLabels: { stage: 'dev' } } }], '{{stage}}', 'apps/b'),
    ['dev/two'],
  ],
  [
    "a matrix, with Go's templates",
    applicationSet(
      [{ matrix: { generators: [stages, directories] } }],
      '{{ .stage | trunc 1 }}-{{ index .path.segments 1 }}',
      '{{ .path.path }}',
      { goTemplate: true },
    ),
    ['d-a/one', 'd-b/two', 'l-a/one', 'l-b/two'],
  ],
])('an ApplicationSet over %s', async (_, set, expected) => {
  const followed = await follow({ ...FOLDERS, 'cluster/set.yaml': yaml(set) });
  expect(gaps(followed)).toEqual([]);
  expect(configMaps(followed)).toEqual(expected.map((id) => `ConfigMap ${id}`));
});

test('what is out of reach is named', async () => {
  const followed = await follow({
    ...FOLDERS,
    'cluster/all.yaml': yaml(
      application('a', { path: 'apps/a' }),
      application('b-plugin', { path: 'apps/b', plugin: { name: 'tanka' } }),
      application('c-foreign', { path: 'apps/b', repoURL: 'https://git.example.org/other' }),
      application('d-pinned', { path: 'apps/b', targetRevision: 'v1.0.0' }),
      application('e-remote', { path: 'apps/b' }, { destination: { name: 'edge' } }),
      applicationSet([{ clusters: {} }], '{{name}}', 'apps/b'),
    ),
  });
  expect(configMaps(followed)).toEqual(['ConfigMap shop/one']);
  expect(gaps(followed)).toEqual(
    [
      'plugin tanka is not run',
      'other is not this repository',
      '@v1.0.0 is not this',
      'another cluster, edge',
      'clusters generator',
    ].map((text) => expect.stringContaining(text)),
  );
});

test.each([
  ['kustomize build --enable-helm', []],
  ['kustomize build | envsubst', [expect.stringContaining('built with kustomize alone')]],
])('a plugin that is defined as "%s"', async (command, expected) => {
  const plugin = object('argoproj.io/v1alpha1', 'ConfigManagementPlugin', 'build', {
    spec: { generate: { command: ['sh', '-c'], args: [command] } },
  });
  const followed = await follow({
    'cluster/app.yaml': yaml(application('argocd', { path: 'argocd', plugin: { name: 'build' } })),
    'argocd/kustomization.yaml': 'resources: [plugins.yaml]',
    'argocd/plugins.yaml': yaml(configMap('plugins', { 'plugin.yaml': yaml(plugin) })),
  });
  expect([configMaps(followed), gaps(followed)]).toEqual([['ConfigMap shop/plugins'], expected]);
});
