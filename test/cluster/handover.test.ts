import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { toYaml, toYamlStream } from '../../lib/yaml/write';
import { parseDocuments } from '../../lib/yaml/documents';
import { readInput } from '../../lib/sources/input';
import { object } from '../diff/support';
import { BIN, groundwork, ROOT, tempFolder, writeFiles } from '../support/cli';
import { binary } from './support/binaries';
import { useApiServer } from './support/server';

const server = useApiServer();

/** Runs a script in which kubectl and helm reach the test's server. */
function shell(script: string, cwd: string) {
  const folders = [binary('kubectl'), binary('helm'), process.execPath].map((path) => dirname(path));
  const homes = { HELM_CACHE_HOME: cwd, HELM_CONFIG_HOME: cwd, HELM_DATA_HOME: cwd };
  const env = { ...server.env, ...homes, PATH: [...folders, process.env.PATH].join(delimiter) };
  return spawnSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8' });
}

function succeed(script: string, cwd: string) {
  const { status, stdout, stderr } = shell(script, cwd);
  if (status !== 0) throw new Error(`exit ${status}:\n${stdout}${stderr}`);
  return stdout;
}

interface Live {
  kind: string;
  metadata: {
    name: string;
    uid: string;
    generation?: number;
    managedFields: { manager: string }[];
    labels?: Record<string, string>;
  };
  data?: Record<string, string>;
  spec?: Record<string, unknown>;
}

const live = (what: string, cwd: string): Live[] => {
  const found = JSON.parse(succeed(`kubectl get ${what} --show-managed-fields -o json`, cwd));
  return found.items ?? [found];
};
const identities = (objects: Live[]) =>
  objects.map(({ metadata: { name, uid, generation } }) => [name, uid, generation]);
const managers = (objects: Live[]) =>
  new Set(objects.flatMap(({ metadata }) => metadata.managedFields.map(({ manager }) => manager)));

const GENERATED_SECRET = `apiVersion: v1
kind: Secret
metadata: { name: generated }
stringData: { password: {{ randAlphaNum 24 | quote }} }
`;
const CHART = 'apiVersion: v2\nname: test\nversion: 1.0.0\n';

test('a release that Helm installed is handed over in place, and a field dropped afterwards goes', () => {
  const namespace = 'etcd';
  const rendered = groundwork(['render', 'etcd-operator', '--release', 'etcd-operator', '-n', namespace]).stdout;
  // The server has no CRDs of cert-manager or of the autoscaler.
  const objects = parseDocuments(rendered, 'render')
    .map(({ value }) => value as { apiVersion: string; kind: string; metadata: object; spec?: object })
    .filter(({ apiVersion }) => !/cert-manager|autoscaling/.test(apiVersion))
    .map((one) => (one.kind === 'Deployment' ? { ...one, spec: { ...one.spec, minReadySeconds: 7 } } : one));
  // Many charts leave the namespace to Helm.
  const templates = objects.map((one) => ({ ...one, metadata: { ...one.metadata, namespace: undefined } }));
  const emptySecret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'generated', namespace } };
  const cwd = tempFolder({
    'chart/Chart.yaml': CHART,
    'chart/templates/objects.yaml': toYamlStream(templates),
    'chart/templates/secret.yaml': GENERATED_SECRET,
    "it's new/objects.yaml": toYamlStream([...objects, emptySecret]),
  });
  const all = `-R -f "it's new"`;
  succeed(`helm install etcd-operator ./chart -n etcd --create-namespace`, cwd);
  succeed(`helm get manifest etcd-operator -n etcd > '$old manifest.yaml'`, cwd);
  const before = live(all, cwd);
  const password = before.at(-1)!.data!.password!;

  const args = ['handover', '$old manifest.yaml', "it's new", '--release', 'etcd-operator', '-n', namespace];
  const report = groundwork(args, { cwd }).stdout;
  expect(report).toContain(`No differences in ${objects.length + 1} objects. No pod restarts.`);
  expect(report).toContain('Secret etcd/generated: the keys that only Helm has set stay');
  expect(report).not.toContain(password);
  expect(report).not.toContain(atob(password));
  const script = report.slice(report.indexOf('# 1.'));
  succeed(script, cwd);

  const after = live(all, cwd);
  expect(identities(after)).toEqual(identities(before));
  expect(after.at(-1)!.data).toEqual({ password });
  expect(managers(before)).toContain('helm');
  expect(managers(after.slice(0, -1))).not.toContain('helm');
  expect(succeed('helm list -a -q -n etcd', cwd)).toBe('');

  // A second run stops before it can overwrite the only copy of the release.
  expect(shell(script, cwd).status).not.toBe(0);
  expect(readFileSync(join(cwd, 'handover-etcd-etcd-operator/secrets.yaml'), 'utf8')).toContain('helm.sh/release.v1');

  const deployment = objects.find(({ kind }) => kind === 'Deployment')!;
  writeFiles(cwd, {
    'later.yaml': toYaml({ ...deployment, spec: { ...deployment.spec, minReadySeconds: undefined } }),
  });
  expect(live('-f later.yaml', cwd)[0]!.spec).toHaveProperty('minReadySeconds', 7);
  succeed('kubectl apply --server-side --field-manager=groundwork -f later.yaml', cwd);
  expect(live('-f later.yaml', cwd)[0]!.spec).not.toHaveProperty('minReadySeconds');
}, 300_000);

describe('a small release', () => {
  const settings = (namespace: string, data: object, labels?: object) =>
    toYaml({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings', namespace, labels }, data });

  function install(namespace: string, labels?: object) {
    const cwd = tempFolder({
      'chart/Chart.yaml': CHART,
      'chart/templates/settings.yaml': settings(namespace, { kept: '1', dropped: '2' }, labels),
      'chart/templates/secret.yaml': GENERATED_SECRET,
      'new.yaml': settings(namespace, { kept: '1' }),
    });
    succeed(`helm install app ./chart -n ${namespace} --create-namespace`, cwd);
    succeed(`helm get manifest app -n ${namespace} > old.yaml`, cwd);
    return cwd;
  }
  const scriptFor = (cwd: string, ...options: string[]) =>
    groundwork(['handover', 'old.yaml', 'new.yaml', '--release', 'app', '--format', 'script', ...options], { cwd })
      .stdout;

  test("goes from a HelmRelease under Cozystack's installer to Flux", () => {
    const namespace = 'cozy-app';
    const cwd = install(namespace, {
      'helm.toolkit.fluxcd.io/name': 'hr',
      'helm.toolkit.fluxcd.io/namespace': namespace,
    });
    // No controller runs here, so Helm's entry is renamed to the one that helm-controller would have left.
    const rename = '[{"op":"replace","path":"/metadata/managedFields/0/manager","value":"helm-controller"}]';
    const spec = { interval: '5m', releaseName: 'app', chartRef: { kind: 'OCIRepository', name: 'app' } };
    const metadata = { name: 'hr', namespace };
    writeFiles(cwd, {
      'hr.yaml': toYaml({ apiVersion: 'helm.toolkit.fluxcd.io/v2', kind: 'HelmRelease', metadata, spec }),
    });
    succeed(
      `kubectl patch -f new.yaml --type=json -p '${rename}'
       '${binary('flux')}' install --export --components=source-controller,helm-controller | kubectl apply --server-side -f -`,
      cwd,
    );
    server.awaitCrds();
    succeed(
      `kubectl create -f hr.yaml
       kubectl patch -f hr.yaml --type=merge -p '{"metadata":{"finalizers":["finalizers.fluxcd.io"]}}'
       kubectl create namespace cozy-system
       kubectl create deployment cozystack -n cozy-system --image=example.org/installer`,
      cwd,
    );
    const before = live('configmap/settings secret/generated -n cozy-app', cwd);
    expect(managers(before)).toContain('helm-controller');

    // The finalizer holds the HelmRelease as helm-controller would find it, so the deletion must not be waited for.
    const noWait = 'kubectl() { if [ "$1" = delete ]; then set -- "$@" --wait=false; fi; command kubectl "$@"; }\n';
    succeed(noWait + scriptFor(cwd, '--to', 'flux'), cwd);

    expect(live('deployment/cozystack -n cozy-system', cwd)[0]!.spec).toHaveProperty('replicas', 0);
    expect(live('-f hr.yaml', cwd)[0]).toMatchObject({
      metadata: { deletionTimestamp: expect.any(String) },
      spec: { suspend: true },
    });
    succeed('kubectl apply --server-side --field-manager=kustomize-controller -f new.yaml', cwd);
    const after = live('configmap/settings secret/generated -n cozy-app', cwd);
    expect(identities(after)).toEqual(identities(before));
    expect(managers(after.slice(0, 1))).toEqual(new Set(['kustomize-controller']));
    expect(after.map(({ data }) => data)).toEqual([{ kept: '1' }, before[1]!.data]);
  }, 300_000);

  test('goes to Argo CD, but not if it was upgraded since the report', () => {
    const cwd = install('argo');
    const stale = scriptFor(cwd, '--to', 'argo-cd');
    succeed('helm upgrade app ./chart -n argo', cwd);
    expect(shell(stale, cwd).stdout).toContain('data.password: changes (hidden)');
    expect(managers(live('-f new.yaml', cwd))).toEqual(new Set(['helm']));

    succeed('rm -r handover-argo-app; helm get manifest app -n argo > old.yaml', cwd);
    succeed(scriptFor(cwd, '--to', 'argo-cd'), cwd);
    succeed('kubectl apply --server-side --field-manager=argocd-controller -f new.yaml', cwd);
    expect(live('-f new.yaml', cwd)[0]!.data).toEqual({ kept: '1' });
  }, 300_000);
});

test('the script stops at drift, and at a CRD that is newer in the cluster, before it changes anything', () => {
  const namespace = 'drift';
  const pods = {
    selector: { matchLabels: { a: '1' } },
    template: { metadata: { labels: { a: '1' } }, spec: { containers: [{ name: 'a', image: 'example.org/a:1' }] } },
  };
  const set = toYaml(
    object('apps/v1', 'StatefulSet', 'db', { spec: { ...pods, serviceName: 'db', replicas: 1 } }, { namespace }),
  );
  const crd = (...fields: string[]) => {
    const properties = Object.fromEntries(fields.map((field) => [field, { type: 'string' }]));
    const versions = [
      { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object', properties } } },
    ];
    const spec = { group: 'example.org', scope: 'Namespaced', names: { kind: 'Shelf', plural: 'shelves' }, versions };
    return toYaml(object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'shelves.example.org', { spec }));
  };
  const cwd = tempFolder({
    'chart/Chart.yaml': CHART,
    'chart/crds/crd.yaml': crd('size'),
    'chart/templates/set.yaml': set,
    'new/set.yaml': set,
    'new/crd.yaml': crd('size'),
    'newer.yaml': crd('size', 'colour'),
  });
  succeed('helm install db ./chart -n drift --create-namespace; helm get manifest db -n drift > old.yaml', cwd);
  succeed(
    'kubectl scale statefulset db -n drift --replicas=3; kubectl apply --server-side --force-conflicts -f newer.yaml',
    cwd,
  );
  const script = groundwork(['handover', 'old.yaml', 'new', '--release', 'db', '--format', 'script'], { cwd }).stdout;
  const accepting = `export ACCEPT_DRIFT=yes\n${script}`;
  const before = live('-R -f new', cwd);

  expect(shell(script, cwd)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/- +replicas: 3\n\+ +replicas: 1/),
    stderr: expect.stringContaining('ACCEPT_DRIFT=yes'),
  });
  expect(shell(accepting, cwd)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/shelves.example.org: .*colour/),
  });
  expect(live('-R -f new', cwd)).toEqual(before);

  writeFiles(cwd, { 'new/crd.yaml': crd('size', 'colour') });
  succeed(accepting, cwd);
  expect(succeed('helm list -a -q -n drift', cwd)).toBe('');
}, 120_000);

test('a certificate and a checksum that the synthesized objects leave out stay in the cluster', () => {
  const objects = (caBundle?: string, annotations?: object) => {
    const template = {
      metadata: { labels: { a: '1' }, annotations },
      spec: { containers: [{ name: 'a', image: 'example.org/a:1' }] },
    };
    const clientConfig = { service: { name: 'a', namespace: 'derived' }, caBundle };
    const webhooks = [{ name: 'a.example.org', clientConfig, sideEffects: 'None', admissionReviewVersions: ['v1'] }];
    return toYamlStream([
      object(
        'apps/v1',
        'Deployment',
        'a',
        { spec: { selector: { matchLabels: { a: '1' } }, template } },
        { namespace: 'derived' },
      ),
      object(
        'admissionregistration.k8s.io/v1',
        'ValidatingWebhookConfiguration',
        'a',
        { webhooks },
        { namespace: undefined },
      ),
    ]);
  };
  const cwd = tempFolder({
    'chart/Chart.yaml': CHART,
    'chart/templates/a.yaml': objects('Y2E=', { 'checksum/secret': 'abc' }),
    'new.yaml': objects(),
  });
  succeed('helm install a ./chart -n derived --create-namespace; helm get manifest a -n derived > old.yaml', cwd);
  const before = live('-f new.yaml', cwd);
  const report = groundwork(['handover', 'old.yaml', 'new.yaml', '--release', 'a'], { cwd }).stdout;
  expect(report).toContain('No differences in 2 objects. No pod restarts.');
  succeed(report.slice(report.indexOf('# 1.')), cwd);
  expect(identities(live('-f new.yaml', cwd))).toEqual(identities(before));
  expect(succeed('kubectl get -f new.yaml -o yaml', cwd)).toMatch(/checksum\/secret: abc[^]*caBundle: Y2E=/);
}, 120_000);

test('a Flux repository is handed over in two pull requests, and its claim is never open to pruning', async () => {
  const cwd = tempFolder();
  cpSync(join(ROOT, 'examples', 'flux-repository'), cwd, { recursive: true });
  const inFolder = (...args: string[]) =>
    succeed(`GROUNDWORK_CACHE=.cache node '${BIN}' ${args.join(' ')} || [ $? -eq 1 ]`, cwd);
  // No controller runs, so the test applies what each would: Flux builds the Kustomization, and Helm installs.
  const flux = `'${binary('flux')}'`;
  const asFlux = 'kubectl apply --server-side --force-conflicts --field-manager=kustomize-controller';
  const reconcile = `${flux} build kustomization apps --path apps --kustomization-file clusters/prod/apps.yaml --dry-run | ${asFlux} -f -`;
  succeed(
    `${flux} install --export --components=source-controller,helm-controller | kubectl apply --server-side -f -`,
    cwd,
  );
  server.awaitCrds();
  succeed(`kubectl create namespace web; ${reconcile}`, cwd);
  const { clusters } = await readInput(join(cwd, 'apps/shop/release.yaml'));
  const values = { ...(clusters[0]!.objects[0]!.json.spec as { values: object }).values, host: 'shop.example.org' };
  writeFiles(cwd, { 'values.yaml': toYaml(values) });
  succeed('helm install shop charts/web -n web -f values.yaml', cwd);
  const claim = readFileSync(join(cwd, 'apps/shop/uploads.yaml'), 'utf8');
  const root = object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', 'prod');
  const inWeb = (text: string) =>
    toYamlStream(
      parseDocuments(text, 'new')
        .map(({ value }) => value as Live)
        .map((one) => ({ ...one, metadata: { ...one.metadata, namespace: 'web' } })),
    );
  writeFiles(cwd, {
    'dist/shop/all.yaml': inWeb(`${succeed('helm get manifest shop -n web', cwd)}---\n${claim}`),
    'dist/_flux/root.yaml': toYaml(root),
  });
  const before = live('-f dist/shop', cwd);

  const plan = JSON.parse(inFolder('handover --follow clusters/prod dist --format json'));
  expect(plan).toMatchObject({ releases: [{ name: 'shop', namespace: 'web' }], restarts: [], leftBehind: [] });
  expect(plan.steps.at(-1).notes.join()).toMatch(
    /HelmRelease web\/shop \(apps\/shop\/release.yaml:1\).*PersistentVolumeClaim web\/shop-uploads/,
  );
  const script = inFolder('handover --follow clusters/prod dist --format script');
  expect(shell(script, cwd)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('first pull request is not applied'),
  });

  const patches = plan.steps[0].notes
    .slice(1)
    .map((line: string) => `  ${line}\n`)
    .join('');
  appendFileSync(join(cwd, 'clusters/prod/apps.yaml'), `  patches:\n${patches}`);
  expect(inFolder('handover --follow clusters/prod dist')).toContain('The repository has all of it.');
  succeed(reconcile, cwd);
  expect(succeed('kubectl get helmreleases -n web -o jsonpath={.items[*].spec.suspend}', cwd)).toBe('true');

  // What Helm installed is not what the plan was made from.
  const planned = readFileSync(join(cwd, 'dist/shop/all.yaml'), 'utf8');
  writeFiles(cwd, { 'dist/shop/all.yaml': planned.replace('shop:2.4.0', 'shop:2.4.1') });
  expect(shell(script, cwd)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Deployment web\/shop: its pods would restart for .*image[^]*ACCEPT_RESTARTS=yes/),
  });
  writeFiles(cwd, { 'dist/shop/all.yaml': planned });
  succeed(script, cwd);
  expect(succeed('helm list -a -q -n web', cwd)).toBe('');

  const annotations = () => succeed('kubectl get pvc shop-uploads -n web -o jsonpath={.metadata.annotations}', cwd);
  expect(annotations()).toContain('"kustomize.toolkit.fluxcd.io/prune":"disabled"');
  succeed(`${asFlux} -f dist/shop`, cwd);
  expect(annotations()).toBe('');
  const after = live('-f dist/shop', cwd);
  expect(identities(after)).toEqual(identities(before));
  expect(managers(after)).toEqual(new Set(['kustomize-controller']));
}, 300_000);

test("a release of k3s's HelmChart is handed over, with the keys that its chart generated", () => {
  const namespace = 'store';
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const crd = object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'helmcharts.helm.cattle.io', {
    spec: {
      group: 'helm.cattle.io',
      scope: 'Namespaced',
      names: { kind: 'HelmChart', plural: 'helmcharts' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  });
  const finalizers = ['wrangler.cattle.io/on-helm-chart-remove'];
  const container = { name: 'main', image: 'example.org/keys:1', args: ['--ca-secret-name=generated'] };
  const volumes = [{ name: 'key', configMap: { name: 'signing-key' } }];
  const template = { spec: { restartPolicy: 'Never', containers: [container], volumes } };
  const cwd = tempFolder({
    'crd.yaml': toYaml(crd),
    'k3s.yaml': toYaml(object('helm.cattle.io/v1', 'HelmChart', 'store', {}, { namespace: 'kube-system', finalizers })),
    'chart/Chart.yaml': CHART,
    'chart/templates/secret.yaml': GENERATED_SECRET,
    'chart/templates/key.yaml': GENERATED_SECRET.replace('Secret', 'ConfigMap')
      .replace('generated', 'signing-key')
      .replace('stringData', 'data'),
    'new/job.yaml': toYaml(object('batch/v1', 'Job', 'keys', { spec: { template } }, { namespace })),
  });
  succeed('kubectl apply -f crd.yaml', cwd);
  server.awaitCrds();
  succeed('kubectl apply -f k3s.yaml', cwd);
  succeed('helm install store ./chart -n store --create-namespace; helm get manifest store -n store > old.yaml', cwd);
  const generated = () => live('secret/generated configmap/signing-key -n store', cwd);
  const before = generated();
  const script = (...options: string[]) =>
    groundwork(['handover', 'old.yaml', 'new', '-n', namespace, '--format', 'script', ...options], { cwd }).stdout;

  expect(shell(script('--release', 'store'), cwd)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--helm-chart store'),
  });
  succeed(script('--helm-chart', 'store'), cwd);

  expect(succeed('kubectl get helmcharts -A -o name; helm list -a -q -n store', cwd)).toBe('');
  expect(generated()).toMatchObject(
    before.map(({ metadata: { uid }, data }) => ({
      data,
      metadata: { uid, annotations: { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' } },
    })),
  );
  expect(managers(generated())).not.toContain('groundwork');
}, 120_000);
