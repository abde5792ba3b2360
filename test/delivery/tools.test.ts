import { ApiObject, Chart } from 'cdk8s';
import { HelmChart, Kruise, Release, type ClusterProps } from '../../lib';
import { namespaceObject } from '../../lib/kube/kinds';
import { daemonSet, job } from '../../lib/kube/workload';
import { ARGO_CD, containers, filesOf, FLUX, guard, newCluster, pods, widget, widgetCrd } from './support';

const WAVE = 'argocd.argoproj.io/sync-wave';
const SYNC_OPTIONS = 'argocd.argoproj.io/sync-options';

function twoReleases(delivery?: ClusterProps['delivery']) {
  const cluster = newCluster({ delivery });
  const base = new Release(cluster, 'base');
  widgetCrd(base);
  namespaceObject(base, { name: 'own' });
  widget(new Release(cluster, 'app'), 'own');
  return cluster;
}

describe('the folder', () => {
  const common = [
    'base/namespace_own.yaml',
    'base/customresourcedefinition_widgets.example.org.yaml',
    'base/kustomization.yaml',
    'app/widget.example.org_own_one.yaml',
    'app/kustomization.yaml',
    'kustomization.yaml',
    'apply.sh',
  ];
  test.each([
    [undefined, []],
    [FLUX, ['kustomization_base', 'kustomization_app', 'kustomization', 'root'].map((name) => `_flux/${name}.yaml`)],
    [
      ARGO_CD,
      ['application_base', 'application_app', 'kustomization', 'argocd-cm.patch', 'root'].map(
        (name) => `_argo-cd/${name}.yaml`,
      ),
    ],
  ])('has fixed paths under %j', (delivery, own) => {
    expect([...filesOf(twoReleases(delivery)).files.keys()]).toEqual([...common, ...own]);
  });

  test('CRDs and Namespaces are protected from both tools, whichever is in use', () => {
    const [plain, ...others] = [undefined, FLUX, ARGO_CD].map((delivery) => filesOf(twoReleases(delivery)));
    for (const path of common.slice(0, 2)) {
      expect(plain.read(path).metadata.annotations).toMatchObject({
        'kustomize.toolkit.fluxcd.io/prune': 'disabled',
        [SYNC_OPTIONS]: 'Prune=false,Delete=false',
      });
    }
    expect(plain.read(common[3]).metadata.annotations).toBeUndefined();
    for (const { files } of others)
      for (const path of common.slice(0, -1)) expect(files.get(path)).toBe(plain.files.get(path));
  });

  test("the user's own annotations win, option by option", () => {
    const cluster = newCluster();
    const annotations = { 'kustomize.toolkit.fluxcd.io/prune': 'enabled', [SYNC_OPTIONS]: 'Prune=confirm' };
    namespaceObject(new Release(cluster, 'a'), { name: 'own', annotations });
    expect(filesOf(cluster).read('a/namespace_own.yaml').metadata.annotations).toMatchObject({
      ...annotations,
      [SYNC_OPTIONS]: 'Prune=confirm,Delete=false',
    });
  });

  test('with a file per release, only stages split it, and no name overwrites the kustomization', () => {
    const cluster = newCluster();
    const release = new Release(cluster, 'a');
    widget(release);
    widgetCrd(release);
    pods(new Release(cluster, 'kustomization'), 'a');
    const { read } = filesOf(cluster, 'release');
    expect(read('a/kustomization.yaml').resources).toEqual(['a.definitions.yaml', 'a.yaml']);
    expect(read('kustomization/kustomization.yaml').resources).toEqual(['kustomization.main.yaml']);
  });

  test.each([
    [FLUX, { 'kustomize.toolkit.fluxcd.io/force': 'enabled' }],
    [ARGO_CD, { [SYNC_OPTIONS]: 'Force=true,Replace=true' }],
  ])('a changed Job is made anew under %j', (delivery, annotations) => {
    const cluster = newCluster({ delivery });
    job(
      new Release(cluster, 'a'),
      { name: 'once', namespace: 'default' },
      { pod: { containers, restartPolicy: 'Never' } },
    );
    expect(filesOf(cluster).read('a/job_default_once.yaml').metadata.annotations).toEqual(annotations);
  });

  test('before 1.31 a CRD loses empty properties, which the server does not store, and nothing else', () => {
    const cluster = newCluster({ version: 'v1.30.3' });
    const schemaWith = (empty: object) => ({
      openAPIV3Schema: {
        type: 'object',
        properties: { list: { type: 'array', items: { type: 'object', ...empty }, default: [{ properties: {} }] } },
      },
    });
    const versions = [{ name: 'v1', served: true, storage: true, schema: schemaWith({ properties: {} }) }];
    widgetCrd(new Release(cluster, 'base'), { versions });
    expect(filesOf(cluster).read(common[1]).spec.versions[0].schema).toEqual(schemaWith({}));
  });

  test('long names stay distinct, and short enough for a label', () => {
    const cluster = newCluster({ delivery: FLUX });
    const ids = ['a', 'b'].map((last) => 'x'.repeat(62) + last);
    ids.forEach((id) => new Release(cluster, id));
    const { read } = filesOf(cluster);
    const [a, b] = ids.map((id) => read(`_flux/kustomization_${id}.yaml`).metadata.name);
    expect([a.length, b.length, a === b]).toEqual([63, 63, false]);
  });

  test.each([
    [{ tool: 'argocd' }, /delivery.tool: must be one of .*argo-cd/],
    [{ tool: 'argo-cd' }, /delivery.repository: is missing/],
    [
      { ...FLUX, path: '../dist', interval: '10' },
      /delivery.interval: must be a duration[^]*delivery.path: must be a path within/,
    ],
    [{ ...FLUX, revision: 'main' }, /delivery.revision/],
  ])('%j is refused', (delivery, message) => {
    expect(() => newCluster({ delivery } as ClusterProps)).toThrow(message);
  });
});

describe('Flux', () => {
  test('a Kustomization waits, prunes and names what it follows', () => {
    const { read } = filesOf(twoReleases(FLUX));
    expect(read('_flux/kustomization_app.yaml')).toMatchObject({
      metadata: { name: 'prod-app', namespace: 'flux-system' },
      spec: {
        path: './dist/prod/app',
        sourceRef: { kind: 'GitRepository', name: 'flux-system' },
        prune: true,
        wait: true,
        dependsOn: [{ name: 'prod-base' }],
      },
    });
    expect(read('_flux/root.yaml').spec).toMatchObject({ path: './dist/prod/_flux', deletionPolicy: 'Orphan' });
    expect(read('_flux/kustomization.yaml').resources).not.toContain('root.yaml');
  });

  test('its props reach every Kustomization', () => {
    const source = { kind: 'OCIRepository', name: 'fleet' } as const;
    const { read } = filesOf(
      twoReleases({ ...FLUX, source, path: '.', prefix: 'base', namespace: 'cd', prune: false, interval: '1h' }),
    );
    expect(read('_flux/kustomization_app.yaml')).toMatchObject({
      metadata: { name: 'base-app', namespace: 'cd' },
      spec: { path: './prod/app', sourceRef: source, prune: false, interval: '1h', dependsOn: [{ name: 'base-base' }] },
    });
  });

  test('it does not wait for pods that only a later step replaces', () => {
    const cluster = newCluster({ delivery: FLUX });
    const release = new Release(cluster, 'a');
    pods(release, 'central');
    const spec = { selector: { app: 'agent' }, pod: { containers }, updateStrategy: { type: 'OnDelete' } };
    daemonSet(release, { name: 'agent', namespace: 'default' }, spec);
    const { read, files } = filesOf(cluster);
    expect(read('_flux/kustomization_a.yaml').spec.healthCheckExprs).toMatchObject([
      { kind: 'DaemonSet', current: expect.stringContaining("== 'OnDelete'") },
      { kind: 'Deployment' },
    ]);
    expect(files.get('apply.sh')).not.toContain('agent');
  });

  test('an object without a namespace is refused', () => {
    const cluster = newCluster({ delivery: FLUX });
    new ApiObject(new Chart(cluster, 'a'), 'map', { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'lost' } });
    expect(() => filesOf(cluster)).toThrow('prod/a/map: ConfigMap lost has no namespace');
  });
});

describe('Argo CD', () => {
  test('Applications are in waves, and applied server-side', () => {
    const { read } = filesOf(twoReleases({ ...ARGO_CD, destination: 'edge' }));
    const [base, app] = ['base', 'app'].map((name) => read(`_argo-cd/application_${name}.yaml`));
    expect([base, app].map(({ metadata }) => metadata.annotations[WAVE])).toEqual(['0', '1']);
    expect(app.spec).toMatchObject({
      source: { repoURL: ARGO_CD.repository, path: 'dist/prod/app', targetRevision: 'HEAD' },
      destination: { name: 'edge' },
      syncPolicy: { automated: { prune: true }, syncOptions: expect.arrayContaining(['ServerSideApply=true']) },
    });
    const root = read('_argo-cd/root.yaml');
    expect(root.spec.destination).toEqual({ server: 'https://kubernetes.default.svc', namespace: 'argocd' });
    expect([root.metadata.finalizers, app.metadata.finalizers.length]).toEqual([undefined, 1]);
  });

  test('without pruning, neither a sync nor a removed release deletes anything', () => {
    const { metadata, spec } = filesOf(twoReleases({ ...ARGO_CD, prune: false })).read('_argo-cd/application_app.yaml');
    expect([metadata.finalizers, spec.syncPolicy.automated]).toEqual([undefined, { selfHeal: true }]);
  });

  test('the fields that controllers own are ignored', () => {
    const cluster = newCluster({ delivery: ARGO_CD });
    new Kruise(cluster, 'kruise');
    const { ignoreDifferences } = filesOf(cluster).read('_argo-cd/application_kruise.yaml').spec;
    expect(ignoreDifferences).toContainEqual({
      kind: 'Secret',
      name: 'kruise-webhook-certs',
      namespace: 'kruise-system',
      jsonPointers: ['/data'],
    });
    expect(ignoreDifferences).toContainEqual(
      expect.objectContaining({
        group: 'admissionregistration.k8s.io',
        kind: 'MutatingWebhookConfiguration',
        jqPathExpressions: ['.webhooks[]?.clientConfig.caBundle'],
      }),
    );
  });

  test("what a release's own webhook guards is a later wave", () => {
    const cluster = newCluster({ delivery: ARGO_CD });
    const release = guard(cluster, { resources: ['widgets'] });
    widgetCrd(release);
    widget(release);
    expect(filesOf(cluster).read('guard/widget.example.org_default_one.yaml').metadata.annotations).toEqual({
      [WAVE]: '1',
    });
  });
});

describe('HelmChart', () => {
  const props = {
    repository: 'oci://registry.example.org/charts',
    chart: 'store',
    version: '1.2.3',
    namespace: 'store',
  };
  function withChart(cluster: ClusterProps) {
    const prod = newCluster(cluster);
    new Release(prod, 'app', { requires: ['store'] });
    new HelmChart(prod, 'store', { ...props, values: { size: null, mode: 'off' }, provides: ['store'] });
    return filesOf(prod);
  }

  test('under Flux it is a HelmRelease that keeps its CRDs and Namespaces', () => {
    const { read } = withChart({ delivery: FLUX });
    expect(read('store/helmrepository.source.toolkit.fluxcd.io_store_store.yaml').spec).toMatchObject({
      url: props.repository,
      type: 'oci',
    });
    const { spec } = read('store/helmrelease.helm.toolkit.fluxcd.io_store_store.yaml');
    expect(spec).toMatchObject({
      chart: { spec: { chart: 'store', version: '1.2.3' } },
      values: { size: null, mode: 'off' },
    });
    expect(spec.postRenderers[0].kustomize.patches).toMatchObject([
      { patch: expect.stringContaining('helm.sh/resource-policy: keep') },
    ]);
    expect(read('_flux/kustomization_app.yaml').spec.dependsOn).toEqual([{ name: 'prod-store' }]);
  });

  test("under Argo CD it is the release's own Application, and prunes nothing", () => {
    const { read } = withChart({ delivery: ARGO_CD });
    expect(read('_argo-cd/kustomization.yaml').resources).toEqual([
      'application_namespaces.yaml',
      '../store',
      'application_app.yaml',
    ]);
    const { metadata, spec } = read('store/application.argoproj.io_argocd_prod-store.yaml');
    expect([metadata.annotations[WAVE], metadata.finalizers, spec.syncPolicy.automated.prune]).toEqual([
      '1',
      undefined,
      undefined,
    ]);
    expect(spec.source).toEqual({
      repoURL: 'registry.example.org/charts',
      chart: 'store',
      targetRevision: '1.2.3',
      helm: { releaseName: 'store', values: 'size: null\nmode: "off"\n' },
    });
  });

  test('under kubectl it needs Flux from elsewhere', () => {
    expect(() => withChart({})).toThrow('prod/store: requires flux');
    expect(withChart({ provides: ['flux'] }).files.get('apply.sh')).toContain(
      'helmreleases.helm.toolkit.fluxcd.io/store',
    );
  });

  test.each([
    [{ repository: 'charts.example.org' }, 'repository: must be an https://'],
    [{ releaseName: 'x'.repeat(54) }, 'longer than the 53 characters'],
    [{ createsNamespaces: ['store'] }, 'must exist before the chart is installed'],
  ])('%j is refused', (wrong, message) => {
    expect(() => new HelmChart(newCluster(), 'store', { ...props, ...wrong })).toThrow(message);
  });
});
