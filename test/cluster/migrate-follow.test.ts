/** `migrate --follow`, with the real kustomize and Helm. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ApplicationReport } from '../../lib/cli/migrate/repository/report';
import { toYaml } from '../../lib/yaml/write';
import {
  chart,
  configMap,
  encryptedSecret,
  helmRelease,
  HOME,
  kustomization,
  object,
  yaml,
} from '../repository/support';
import { groundwork, readFiles, tempFolder, tempProject } from '../support/cli';
import { typeErrors } from '../support/type-errors';

process.env.GROUNDWORK_CACHE = tempFolder();
const run = (cwd: string, ...args: string[]) => groundwork(args, { cwd });

function migrate(files: Record<string, string>, ...args: string[]) {
  const cwd = tempProject(files);
  const { status, stdout, stderr } = run(
    cwd,
    'migrate',
    '--follow',
    'cluster',
    '-o',
    '.',
    '--offline',
    '--format=json',
    ...args,
  );
  expect(stderr).toBe('');
  const { applications } = JSON.parse(stdout) as { applications: ApplicationReport[] };
  const written = Object.entries(readFiles(cwd)).filter(
    ([path]) => !(path in files) && !path.startsWith('node_modules'),
  );
  return {
    cwd,
    status,
    written: Object.fromEntries(written),
    report: Object.fromEntries(applications.map((one) => [one.name, one])),
  };
}

const verdicts = (report: Record<string, ApplicationReport>) =>
  Object.fromEntries(Object.values(report).map(({ name, verdict }) => [name, verdict]));

describe('a Flux repository', () => {
  const secretFile = `# Edit with sops.\n${yaml(encryptedSecret('login', 'password'))}`;
  const generating = { spec: { chart: 'charts/generating', sourceRef: HOME } };
  const files = {
    ...chart(),
    ...chart('charts/generating', '2.0.0', {
      'templates/secret.yaml':
        'apiVersion: v1\nkind: Secret\nmetadata: {name: made}\nstringData: {key: "{{ randAlpha 20 }}"}\n',
    }),
    'cluster/all.yaml': yaml(
      configMap('flux-system/settings', { DOMAIN: 'example.org' }),
      encryptedSecret('flux-system/secrets', 'ZONE'),
      kustomization('base', { prune: false }),
      kustomization('apps', {
        dependsOn: [{ name: 'base' }],
        targetNamespace: 'shop',
        decryption: { provider: 'sops', secretRef: { name: 'age' } },
        postBuild: {
          substituteFrom: [
            { kind: 'ConfigMap', name: 'settings' },
            { kind: 'Secret', name: 'secrets' },
          ],
        },
      }),
    ),
    'base/all.yaml': yaml(
      object('v1', 'Namespace', 'shop'),
      object('v1', 'LimitRange', 'shop/limits', { spec: { limits: [{ type: 'Container', max: { cpu: 2 } }] } }),
      configMap('shop/script', { 'run.sh': 'echo `date` ${HOME} \\\n  "$1"\r\n*/ $' }),
    ),
    'apps/web/release.yaml': yaml(
      helmRelease('web', {
        releaseName: 'front',
        values: {
          replicas: '2',
          unread: { key: true },
          env: { HOST: 'web.${DOMAIN}', ZONE: '${ZONE}', OWN: '$${HOME}' },
        },
        postRenderers: [
          {
            kustomize: {
              patches: [{ target: { kind: 'Deployment' }, patch: '- {op: add, path: /spec/paused, value: true}' }],
            },
          },
        ],
      }),
    ),
    'apps/web/login.sops.yaml': secretFile,
    'apps/db/release.yaml': yaml(helmRelease('db', { chart: generating, values: { env: { HOST: 'db.${DOMAIN}' } } })),
    'apps/leaky/release.yaml': yaml(helmRelease('leaky', { values: { env: { DB_PASSWORD: 'hunter2-Xk39dkQ' } } })),
    'apps/hidden/release.yaml': yaml(helmRelease('hidden', { valuesFrom: [{ kind: 'Secret', name: 'values' }] })),
  };
  let result: ReturnType<typeof migrate>;
  beforeAll(() => void (result = migrate(files)));

  test('each application is the same, or left behind with the cause', () => {
    const { status, report, written } = result;
    expect(report.web.causes).toEqual([]);
    expect(verdicts(report)).toEqual({
      namespaces: 'same',
      base: 'same',
      cluster: 'same',
      web: 'same',
      db: 'same',
      leaky: 'left-behind',
      hidden: 'left-behind',
    });
    expect(status).toBe(1);
    expect(report.leaky.causes).toEqual([expect.stringContaining('env.DB_PASSWORD looks like a password')]);
    expect(report.db.notes).toEqual([expect.stringContaining('Secret shop/made, which stays in the cluster')]);
    expect(JSON.stringify([written, report])).not.toContain('hunter2');
  });

  test('facts are carried over, and stated once', () => {
    const { written } = result;
    expect(Object.keys(written).filter((path) => written[path].includes("'example.org'"))).toEqual([
      'releases/variables.ts',
    ]);
    expect(written['main.ts']).toContain("decryption: { secret: 'age' }");
    expect(written['main.ts']).toContain('addWeb(cluster).dependsOn(baseRelease);');
    expect(written['releases/base.ts']).toContain('prune: false');
    expect(written['releases/web.ts']).toMatch(/releaseName: 'front',\s+installed: true/);
    expect(written['releases/web/login.sops.yaml']).toBe(secretFile);
  });

  test('the program compiles and synthesizes', () => {
    const { cwd } = result;
    expect(typeErrors(cwd, ['main.ts'])).toEqual([]);

    expect(run(cwd, 'synth')).toMatchObject({ status: 0 });
    const dist = readFiles(join(cwd, 'dist', 'prod'));
    expect(dist['_flux/kustomization_web.yaml']).toMatch(/substituteFrom:\s+- kind: Secret\s+name: secrets/);
    expect(Object.values(dist).find((text) => text.includes('web.example.org'))).toMatch(
      /\$\$\{HOME\}[^]*[^$]\$\{ZONE\}/,
    );
    expect(Object.keys(dist).filter((path) => path.includes('made'))).toEqual([]);
  });

  test('no file is overwritten', () => {
    const cwd = tempProject({ ...files, 'releases/base.ts': 'mine' });
    const { status, stderr } = run(cwd, 'migrate', '--follow', 'cluster', '-o', '.', '--offline', '--only', 'base');
    expect([status, stderr]).toEqual([2, expect.stringContaining('releases/base.ts: is there already')]);
    expect([readFiles(cwd)['releases/base.ts'], existsSync(join(cwd, 'main.ts'))]).toEqual(['mine', false]);
  });

  test('--only leaves the namespace to the repository', () => {
    const { status, report, written } = migrate(files, '--only', 'db');
    expect([status, verdicts(report)]).toEqual([0, { db: 'same' }]);
    expect(written['main.ts']).toContain("existingNamespaces: ['shop']");
  });
});

test('a chart that computes with an unknown variable is left behind, and a checksum of one is a restart', () => {
  const secrets = { substituteFrom: [{ kind: 'Secret', name: 'secrets' }] };
  const template = (field: string) =>
    `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {a: "{{ .Values.x }}", b: "{{ ${field} }}"}\n`;
  const release = (name: string) =>
    helmRelease(`${name}/${name}`, {
      chart: { spec: { chart: `charts/${name}`, sourceRef: HOME } },
      values: { x: '${X}' },
    });
  const summed = chart('charts/summed');
  summed['charts/summed/templates/deployment.yaml'] = summed['charts/summed/templates/deployment.yaml'].replace(
    '    metadata: {labels',
    '    metadata: {annotations: {x: "{{ .Values.x }}", sum: "{{ sha256sum .Values.x }}"}, labels',
  );
  const { report } = migrate({
    ...chart('charts/counted', '1.0.0', { 'templates/a.yaml': template('len .Values.x') }),
    ...summed,
    'cluster/apps.yaml': yaml(kustomization('apps', { postBuild: secrets })),
    'apps/all.yaml': yaml(release('counted'), release('summed')),
  });
  expect(verdicts(report)).toEqual({ counted: 'left-behind', summed: 'different' });
  expect(report.summed.causes).toEqual([expect.stringContaining('so its pods restart')]);
});

test('a release becomes a component only where that loses nothing', () => {
  const objects = run(
    tempFolder(),
    'render',
    'kruise',
    '--chart-version=1.8.3',
    '--kube-version=v1.33.4',
    '-n',
    'flux-system',
  ).stdout;
  const repository = (version: string, more = '') => ({
    'charts/kruise/Chart.yaml': toYaml({ apiVersion: 'v2', name: 'kruise', version }),
    'charts/kruise/objects.yaml': objects + more,
    'charts/kruise/templates/all.yaml': '{{ .Files.Get "objects.yaml" }}',
    'cluster/kruise.yaml': yaml(
      helmRelease('flux-system/kruise', { chart: { spec: { chart: 'charts/kruise', sourceRef: HOME } } }),
    ),
  });
  const reportOn = (files: Record<string, string>) => migrate(files, '--kube-version=v1.33.4').report.kruise;
  expect(reportOn(repository('1.8.3'))).toMatchObject({ verdict: 'same', as: 'Kruise' });
  expect(reportOn(repository('1.8.3', `---\n${yaml(configMap('flux-system/more'))}`))).toMatchObject({
    verdict: 'same',
    as: 'RenderedChart',
    notes: [expect.stringContaining('ConfigMap flux-system/more is missing')],
  });
});

test("a hook's rights that Helm takes back are not accepted as a fault that the repository has too", () => {
  const annotations = { 'helm.sh/hook': 'pre-upgrade', 'helm.sh/hook-delete-policy': 'hook-succeeded' };
  const binding = toYaml({
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRoleBinding',
    metadata: { name: 'upgrade', annotations },
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'cluster-admin' },
    subjects: [{ kind: 'ServiceAccount', name: 'default', namespace: 'shop' }],
  });
  const { report } = migrate({
    ...chart(undefined, undefined, { 'templates/binding.yaml': binding }),
    'cluster/all.yaml': yaml(helmRelease('shop/web')),
  });
  expect(verdicts(report).web).toBe('left-behind');
  expect(JSON.stringify(report.web)).toContain('[hook-rights]');
});

test('an Argo CD repository keeps its delivery', () => {
  const repoURL = 'https://git.example.org/fleet';
  const spec = {
    project: 'default',
    source: { repoURL, path: 'charts/web', targetRevision: 'main', helm: { valuesObject: { replicas: 2 } } },
    destination: { name: 'in-cluster', namespace: 'shop' },
    syncPolicy: { automated: {} },
  };
  const { report, written } = migrate({
    ...chart(),
    'cluster/web.yaml': yaml(object('argoproj.io/v1alpha1', 'Application', 'argocd/web', { spec })),
  });
  expect(verdicts(report)).toEqual({ web: 'same' });
  expect(written['main.ts']).toContain(`delivery: { tool: 'argo-cd', repository: '${repoURL}', revision: 'main' }`);
  expect(written['releases/web.ts']).toContain('prune: false');
});

test.each([
  ['a version that its component lacks', 'kruise', '0.1.0', { manager: { replicas: 3 } }],
  ['a key that its component lacks', 'kruise', '1.8.3', { novel: true }],
  ['no component', 'podinfo', '6.0.0', { replicaCount: 2 }],
])('one HelmRelease with %s becomes a RenderedChart', (_, name, version, values) => {
  const release = helmRelease(`apps/${name}`, {
    chart: { spec: { chart: name, version, sourceRef: { kind: 'HelmRepository', name: 'charts' } } },
    values,
  });
  for (const component of [[name], []]) {
    const { status, stdout, stderr } = groundwork(['migrate', ...component, '-f', '-'], { input: yaml(release) });
    expect([status, stderr]).toEqual([0, expect.stringContaining('is a RenderedChart')]);
    expect(stdout).toContain(`vendor REPOSITORY_URL ${name} --version ${version}`);
    expect(stdout).toMatch(
      new RegExp(`new RenderedChart\\(cluster, '${name}'[^]*namespace: 'apps'[^]*${Object.keys(values)[0]}:`),
    );
  }
});
