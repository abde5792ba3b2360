/** The rules for a followed repository, with the real kustomize and Helm. */
import { join } from 'node:path';
import {
  chart,
  configMap,
  encryptedSecret,
  find,
  follow,
  helmRelease,
  kustomization,
  object,
  yaml,
} from '../repository/support';
import { groundwork, readFiles, ROOT, tempFolder, writeFiles } from '../support/cli';

function check(files: Record<string, string>) {
  const cwd = tempFolder(files);
  const env = { ...process.env, GROUNDWORK_CACHE: tempFolder() };
  const { stdout, stderr } = groundwork(['check', '--follow', 'cluster', '--offline', '--format', 'json'], {
    cwd,
    env,
  });
  expect(stderr).toBe('');
  const { findings } = JSON.parse(stdout) as { findings: Record<string, string>[] };
  return findings.map(({ severity, rule, where }) => `${severity} ${rule} ${where.replace(/:\d+$/, '')}`);
}

describe('check --follow', () => {
  const gateway = object('gateway.networking.k8s.io/v1', 'Gateway', 'a/public', {
    spec: { listeners: [{ name: 'https' }] },
  });
  const route = (name: string, parent: object) =>
    yaml(object('gateway.networking.k8s.io/v1', 'HTTPRoute', `a/${name}`, { spec: { parentRefs: [parent] } }));
  const external = (name: string, store: string) =>
    yaml(
      object('external-secrets.io/v1', 'ExternalSecret', `a/${name}`, {
        spec: { secretStoreRef: { kind: 'ClusterSecretStore', name: store } },
      }),
    );
  const store = object('external-secrets.io/v1', 'ClusterSecretStore', 'vault');

  test('finds each mistake once, and nothing beside it', () => {
    const on = (name: string) => ({ path: 'empty', dependsOn: [{ name }] });
    expect(
      check({
        ...chart(),
        'empty/.keep': '',
        'cluster/fine.yaml': yaml(
          kustomization('apps', { postBuild: { substitute: { HOST: 'a' } } }),
          kustomization('other'),
          kustomization('waits', on('apps')),
          gateway,
          store,
        ),
        'cluster/dependency.yaml': yaml(kustomization('b', on('aps'))),
        'cluster/cycle.yaml': yaml(kustomization('c', on('d')), kustomization('d', on('c'))),
        'cluster/chart-ref.yaml': yaml(
          helmRelease('a/lost', { chart: undefined, chartRef: { kind: 'OCIRepository', name: 'lost' } }),
        ),
        'cluster/values-from.yaml': yaml(helmRelease('a/from', { valuesFrom: [{ kind: 'ConfigMap', name: 'lost' }] })),
        'cluster/unread.yaml': yaml(helmRelease('a/typo', { values: { replica: 2 } })),
        'cluster/type.yaml': yaml(helmRelease('a/type', { values: { replicas: 'two' } })),
        'cluster/route.yaml': route('fine', { name: 'public', sectionName: 'https' }),
        'cluster/listener.yaml': route('listener', { name: 'public', sectionName: 'http' }),
        'cluster/external.yaml': external('fine', 'vault'),
        'apps/variable.yaml': yaml(configMap('a/variable', { good: '${HOST}', bad: 'x${HOTS}' })),
        'apps/twice.yaml': yaml(configMap('a/twice', { a: '1' })),
        'other/twice.yaml': yaml(configMap('a/twice', { a: '2' })),
        'other/unreplaced.yaml': yaml(configMap('a/unreplaced', { a: '${HOST}' })),
      }).sort(),
    ).toEqual([
      'error dependency-cycle cluster/cycle.yaml',
      'error field-type cluster/type.yaml',
      'error missing-dependency cluster/dependency.yaml',
      'error missing-gateway cluster/listener.yaml',
      'error missing-source cluster/chart-ref.yaml',
      'error missing-values cluster/values-from.yaml',
      'error two-owners apps/twice.yaml',
      'error unset-variable apps/variable.yaml',
      'warning unread-value cluster/unread.yaml',
      'warning unset-variable other/unreplaced.yaml',
    ]);
  });

  test('misses a Gateway, a store and a source', () => {
    const files = { 'cluster/fine.yaml': yaml(gateway, store, kustomization('a')), 'a/.keep': '' };
    const lost = yaml(kustomization('b', { sourceRef: { kind: 'GitRepository', name: 'flux-sytem' } }));
    expect(
      check({
        ...files,
        'cluster/a.yaml': route('a', { name: 'pubic' }),
        'cluster/b.yaml': external('b', 'valt'),
        'cluster/c.yaml': lost,
      }).sort(),
    ).toEqual([
      'error missing-gateway cluster/a.yaml',
      'error missing-secret-store cluster/b.yaml',
      'error missing-source cluster/c.yaml',
    ]);
  });

  test('a hook is a mistake only where nothing holds it back', () => {
    const hook = (name: string) =>
      yaml({ ...configMap(''), metadata: { name, namespace: 'a', annotations: { 'helm.sh/hook': 'pre-delete' } } });
    expect(
      check({
        ...chart(undefined, undefined, { 'templates/hook.yaml': hook('of-chart') }),
        'cluster/all.yaml': yaml(helmRelease('a/web'), kustomization('apps')),
        'apps/hook.yaml': hook('plain'),
      }),
    ).toEqual(['error delete-hook apps/hook.yaml']);
  });

  test('variables that the set-up of a cluster makes draw one warning, and a slip in their name an error', () => {
    const from = (name: string, settings: string) =>
      yaml(
        kustomization(name, { path: 'empty', postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: settings }] } }),
      );
    expect(
      check({
        'empty/.keep': '',
        'cluster/a.yaml': from('a', 'cluster-facts'),
        'cluster/b.yaml': from('b', 'cluster-facts'),
        'cluster/c.yaml': from('c', 'setings'),
        'cluster/settings.yaml': yaml(configMap('flux-system/settings')),
      }),
    ).toEqual(['warning missing-values cluster/a.yaml', 'error missing-values cluster/c.yaml']);
  });

  test('reports what cannot be built, and reads the rest', () => {
    expect(
      check({
        ...chart(undefined, undefined, { 'templates/fail.yaml': '{{ required "host is required" .Values.host }}' }),
        'cluster/path.yaml': yaml(kustomization('lost')),
        'cluster/release.yaml': yaml(helmRelease('a/web')),
        'cluster/syntax.yaml': yaml(kustomization('apps')),
        'apps/a.yaml': 'kind: [',
      }).sort(),
    ).toEqual(['apps/a', 'cluster/path', 'cluster/release'].map((file) => `error failed-build ${file}.yaml`));
  });

  test.each([
    ['encrypted', [encryptedSecret('flux-system/secrets', 'COUNT', 'IMAGE')], []],
    ['absent', [], ['warning missing-values cluster/apps.yaml']],
  ])('draws no error from the variables of an %s Secret', (_, secrets, expected) => {
    const postBuild = { substituteFrom: [{ kind: 'Secret', name: 'secrets' }] };
    expect(
      check({
        ...chart(undefined, undefined, { 'values.schema.json': '{"properties": {"replicas": {"type": "integer"}}}' }),
        'cluster/apps.yaml': yaml(kustomization('apps', { postBuild }), ...secrets),
        'apps/web.yaml': yaml(helmRelease('a/web', { values: { replicas: '${COUNT}', image: '${IMAGE}' } })),
      }),
    ).toEqual(expected);
  });

  test('finds nothing in the example, whose objects are there once', async () => {
    const root = tempFolder();
    writeFiles(root, readFiles(join(ROOT, 'examples', 'flux-repository')));
    const { status, stdout } = groundwork(['check', '--follow', 'clusters/prod', '--offline', '--strict'], {
      cwd: root,
      env: { ...process.env, GROUNDWORK_CACHE: tempFolder() },
    } as object);
    expect([status, stdout]).toEqual([0, expect.stringContaining('16 objects: 0 errors, 0 warnings')]);
    expect(find(await follow(root, {}, 'clusters/prod'), 'Kustomization flux-system/apps').owner?.title).toBe(
      'Kustomization flux-system/flux-system',
    );
  });
});
