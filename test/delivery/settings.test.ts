import { Chart } from 'cdk8s';
import { Construct } from 'constructs';
import { HelmChart, Kruise, KubeOvn, Manifest, Release, Tenant, type ReleaseProps } from '../../lib';
import { formatProblem } from '../../lib/kube/errors';
import { planCluster } from '../../lib/synth/pipeline';
import { ARGO_CD, filesOf, FLUX, guard, newCluster, pods, waits, widget, widgetCrd } from './support';

const WAVE = 'argocd.argoproj.io/sync-wave';
const CHART = { repository: 'https://charts.example.org', chart: 'store', version: '1.2.3', namespace: 'default' };
const warningsOf = (cluster) => planCluster(cluster).warnings.map(formatProblem);

describe("Release's props", () => {
  test.each([
    [{ requirez: [] }, 'prod/r: requirez: is not a setting. Did you mean "requires"?'],
    [{ requires: 'cni' }, 'prod/r: requires: must be a list'],
    [{ release: { timeout: 10 } }, 'prod/r: release.timeout: must be text'],
  ])('%j is refused', (props, message) => {
    expect(() => new Release(newCluster(), 'r', props as ReleaseProps)).toThrow(message);
  });

  test('a subclass may hand on props of its own', () => {
    class Own extends Release {}
    expect(new Own(newCluster(), 'r', { size: 1, release: 'v2', name: 'own' } as never).releaseName).toBe('own');
  });
});

describe('release.name', () => {
  test('keeps every path and name when a component moves, those of its steps too', () => {
    const build = (isMoved: boolean) => {
      const cluster = newCluster({ delivery: FLUX, controlPlane: ['192.0.2.11'] });
      const scope = isMoved ? new Construct(cluster, 'network') : cluster;
      const cni = new KubeOvn(scope, 'kube-ovn', isMoved ? { release: { name: 'kube-ovn' } } : {});
      new Release(cni, 'check', { hook: { phase: 'post-upgrade' } });
      return filesOf(cluster).files;
    };
    expect([...build(true).keys()]).toContain('_flux/kustomization_kube-ovn-check.yaml');
    expect(build(true)).toEqual(build(false));
  });

  test("a tenant's, like the prop name, leaves the charts inside it as they are named", () => {
    const cluster = newCluster();
    new Chart(new Tenant(cluster, 'acme', { release: { name: 'customer' } }), 'web');
    new Chart(new Release(cluster, 'a', { name: 'first' }), 'part');
    expect(Object.keys(waits(cluster)).sort()).toEqual(['a-part', 'acme-web', 'customer', 'first']);
  });
});

describe('the other settings', () => {
  const release = { prune: false, timeout: '30m', interval: '1h', serviceAccount: 'deployer' };

  test("reach Flux's Kustomization, and those of the release's steps", () => {
    const cluster = newCluster({ delivery: FLUX });
    new Release(new Kruise(cluster, 'kruise', { release }), 'check', { hook: { phase: 'post-upgrade' } });
    new Release(cluster, 'other');
    const { read } = filesOf(cluster);
    const expected = { prune: false, timeout: '30m', interval: '1h', serviceAccountName: 'deployer' };
    expect(read('_flux/kustomization_kruise.yaml').spec).toMatchObject(expected);
    expect(read('_flux/kustomization_kruise-check.yaml').spec).toMatchObject(expected);
    expect(read('_flux/kustomization_other.yaml').spec).toMatchObject({ prune: true, timeout: '10m' });
    expect(warningsOf(cluster)).toEqual([]);
  });

  test.each([
    [undefined, ['prune', 'interval', 'serviceAccount']],
    [ARGO_CD, ['timeout', 'interval', 'serviceAccount']],
  ])('those that %j has no use for draw a warning', (delivery, unused) => {
    const cluster = newCluster({ delivery });
    new Release(new Release(cluster, 'a', { release }), 'step', { hook: { phase: 'post-upgrade' } });
    expect(warningsOf(cluster)).toEqual(
      unused.map((name) => expect.stringContaining(`prod/a: release.${name}: has no effect under`)),
    );
  });

  test("prune wins over the cluster's under Argo CD, either way", () => {
    for (const prune of [true, false]) {
      const cluster = newCluster({ delivery: { ...ARGO_CD, prune: !prune } });
      new Release(cluster, 'a', { release: { prune } });
      const { metadata, spec } = filesOf(cluster).read('_argo-cd/application_a.yaml');
      expect([!!metadata.finalizers, !!spec.syncPolicy.automated.prune]).toEqual([prune, prune]);
    }
  });

  function withSuspended(delivery) {
    const cluster = newCluster({ delivery });
    const held = new Release(cluster, 'held', { release: { suspend: true } }).dependsOn(new Release(cluster, 'base'));
    pods(held, 'frozen');
    new Release(cluster, 'last').dependsOn(held);
    new HelmChart(cluster, 'store', { ...CHART, release: { suspend: true } });
    return filesOf(cluster);
  }

  test('a suspended release holds no other back under Flux, and apply.sh leaves it alone', () => {
    const { read, files } = withSuspended(FLUX);
    expect(read('_flux/kustomization_held.yaml').spec.suspend).toBe(true);
    expect(read('_flux/kustomization_last.yaml').spec.dependsOn).toEqual([{ name: 'prod-base' }]);
    expect(files.get('apply.sh')).toContain('\nrelease held\nsuspended\n\n');
  });

  test("under Argo CD a suspended Application does not sync by itself, a chart's included", () => {
    const { read } = withSuspended(ARGO_CD);
    for (const path of ['_argo-cd/application_held.yaml', 'store/application.argoproj.io_argocd_prod-store.yaml']) {
      expect(Object.keys(read(path).spec.syncPolicy)).toEqual(['syncOptions', 'retry']);
    }
  });
});

describe('release.group', () => {
  function tenants(delivery) {
    const cluster = newCluster({ delivery });
    const release = { group: 'tenants' };
    const acme = new Tenant(cluster, 'acme', { release }).dependsOn(new Release(cluster, 'base'));
    new Tenant(acme, 'dev', { release }).dependsOn(acme);
    pods(new Release(cluster, 'web'), 'web', 'tenant-acme-dev');
    return cluster;
  }

  test("under Flux one Kustomization takes over its releases' links", () => {
    const cluster = tenants(FLUX);
    const { read } = filesOf(cluster);
    expect(read('_flux/kustomization.yaml').resources).toEqual(
      ['base', 'tenants', 'web'].map((name) => `kustomization_${name}.yaml`),
    );
    expect(read('_flux/kustomization_tenants.yaml').spec).toMatchObject({
      path: './dist/prod/_flux/groups/tenants',
      dependsOn: [{ name: 'prod-base' }],
    });
    expect(read('_flux/groups/tenants/kustomization.yaml').resources).toEqual([
      '../../../tenant-acme',
      '../../../tenant-acme-dev',
    ]);
    expect(read('_flux/kustomization_web.yaml').spec.dependsOn).toEqual([{ name: 'prod-tenants' }]);
    expect(warningsOf(cluster)).toEqual([]);
  });

  test('under Argo CD it is one Application, in one wave', () => {
    const { read } = filesOf(tenants(ARGO_CD));
    const applications = read('_argo-cd/kustomization.yaml').resources.map((file) => read(`_argo-cd/${file}`));
    expect(applications.map(({ metadata, spec }) => [metadata.annotations[WAVE], spec.source.path])).toEqual([
      ['0', 'dist/prod/base'],
      ['1', 'dist/prod/_argo-cd/groups/tenants'],
      ['2', 'dist/prod/web'],
    ]);
  });

  test.each([
    [{ group: 'g', prune: false }, 'b', 'prod/b: release.prune: is false, but unset for prod/a of the same group'],
    [{}, 'g', 'prod/g: has the name of the group "g", and is not in it'],
  ])('a second release with %j is refused', (release, id, message) => {
    const cluster = newCluster({ delivery: FLUX });
    new Release(cluster, 'a', { release: { group: 'g' } });
    new Release(cluster, id, { release });
    expect(() => planCluster(cluster)).toThrow(message);
  });

  test('a group that would wait for itself is refused', () => {
    const cluster = newCluster({ delivery: FLUX });
    const between = new Release(cluster, 'between').dependsOn(new Release(cluster, 'a', { release: { group: 'g' } }));
    new Release(cluster, 'b', { release: { group: 'g' } }).dependsOn(between);
    expect(() => planCluster(cluster)).toThrow('leaves these waiting for each other: g, between');
  });

  test('it warns of pods that a release no longer waits for', () => {
    const cluster = newCluster({ delivery: FLUX });
    pods(new Release(cluster, 'store', { provides: ['store'], release: { group: 'g' } }), 'store');
    new Release(cluster, 'app', { requires: ['store'], release: { group: 'g' } });
    expect(warningsOf(cluster)).toEqual([expect.stringContaining('no longer waits for store, though it requires')]);
  });
});

describe('ordinary events', () => {
  function withGuarded(delivery) {
    const cluster = newCluster({ delivery });
    const release = guard(cluster, { resources: ['widgets'] });
    widgetCrd(release);
    widget(release);
    return { cluster, release };
  }

  test('under Flux, guarded objects have a Kustomization that waits for their webhook, and others wait for it', () => {
    const { cluster, release } = withGuarded(FLUX);
    new Release(cluster, 'last').dependsOn(release);
    const { read } = filesOf(cluster);
    const spec = (name: string) => read(`_flux/kustomization_${name}.yaml`).spec;
    expect(spec('guard').healthChecks.map(({ kind }) => kind)).toEqual(['CustomResourceDefinition', 'Deployment']);
    expect(spec('guard.guarded')).toMatchObject({ wait: true, dependsOn: [{ name: 'prod-guard' }] });
    expect(spec('last').dependsOn).toEqual([{ name: 'prod-guard' }, { name: 'prod-guard.guarded' }]);
  });

  test('every child of the root Application outlives a cascade, and can still be pruned', () => {
    const cluster = newCluster({ delivery: ARGO_CD });
    new Release(cluster, 'a');
    new HelmChart(cluster, 'store', CHART);
    const { read } = filesOf(cluster);
    for (const path of ['_argo-cd/application_a.yaml', 'store/application.argoproj.io_argocd_prod-store.yaml']) {
      expect(read(path).metadata.annotations['argocd.argoproj.io/sync-options']).toBe('Delete=false');
    }
  });

  test.each([
    ['networking.k8s.io/v1', 'Ingress', { defaultBackend: { service: { name: 'a', port: { number: 80 } } } }, true],
    ['operator.victoriametrics.com/v1beta1', 'VMPodScrape', {}, true],
    ['v1', 'Service', { type: 'LoadBalancer', ports: [{ port: 80 }] }, true],
    ['v1', 'Service', { ports: [{ port: 80 }] }, false],
    ['operator.victoriametrics.com/v1beta1', 'VMCluster', {}, false],
  ])('under Argo CD, whether %s %s with %j holds no wave: %s', (apiVersion, kind, spec, ignored) => {
    const annotationsIn = ({ cluster, release }) => {
      new Manifest(release, { apiVersion, kind, metadata: { name: 'it', namespace: 'default' }, spec });
      const objects = planCluster(cluster).releases.flatMap((one) => one.objects.map(({ json }) => json.metadata));
      return objects.find(({ name }) => name === 'it')!.annotations;
    };
    const cluster = newCluster({ delivery: ARGO_CD });
    const annotations = { 'argocd.argoproj.io/ignore-healthcheck': 'true' };
    expect(annotationsIn({ cluster, release: new Release(cluster, 'a') })).toEqual(ignored ? annotations : undefined);
    expect(annotationsIn(withGuarded(ARGO_CD))).toEqual(ignored ? { ...annotations, [WAVE]: '1' } : undefined);
  });

  test('a claim comes after its StorageClass', () => {
    const cluster = newCluster();
    const metadata = { name: 'fast' };
    const type = { apiVersion: 'storage.k8s.io/v1', kind: 'StorageClass' };
    new Manifest(new Release(cluster, 'storage'), { ...type, metadata, provisioner: 'example.org/disks' });
    new Manifest(new Release(cluster, 'app'), {
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      metadata: { name: 'data', namespace: 'default' },
      spec: { storageClassName: 'fast', accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
    });
    expect(waits(cluster)).toEqual({ storage: [], app: ['storage'] });
  });
});
