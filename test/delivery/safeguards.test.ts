/** What keeps a tool from deleting data, skipping an object or running a Job for ever. */
import { Manifest, Release, type ClusterProps, type ReleaseProps } from '../../lib';
import { planCluster } from '../../lib/synth/pipeline';
import { objectsOf } from '../../lib/testing';
import { hook, job, object, podSpec } from '../helm/support';
import { ARGO_CD, filesOf, FLUX, guard, newCluster, waits, widget, widgetCrd } from './support';

function add(release: Release, ...objects: ReturnType<typeof object>[]) {
  for (const one of objects)
    new Manifest(release, { ...one, metadata: { ...one.metadata, namespace: 'default' } } as never);
  return release.cluster;
}

const holding = (delivery: ClusterProps['delivery'], objects: ReturnType<typeof object>[], props?: ReleaseProps) =>
  add(new Release(newCluster({ delivery }), 'shop', props), ...objects);

test('a claim is never pruned, unless it says so', () => {
  const PRUNE = 'kustomize.toolkit.fluxcd.io/prune';
  const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
  const claims = [
    object('PersistentVolumeClaim', 'a', { spec }),
    object('PersistentVolumeClaim', 'b', { spec }, { [PRUNE]: 'enabled' }),
  ];
  const { objects } = planCluster(holding(FLUX, claims)).releases[0]!;
  expect(objects.map(({ json }) => json.metadata.annotations![PRUNE])).toEqual(['disabled', 'enabled']);
});

test("so is a StatefulSet that would take its claims along, and Cozystack's bucket", () => {
  const set = (name: string, whenDeleted: string) =>
    object('StatefulSet', name, {
      apiVersion: 'apps/v1',
      spec: { persistentVolumeClaimRetentionPolicy: { whenDeleted }, volumeClaimTemplates: [{}] },
    });
  const objects = [
    set('a', 'Delete'),
    set('b', 'Retain'),
    object('Bucket', 'c', { apiVersion: 'apps.cozystack.io/v1alpha1' }),
  ];
  const marks = objectsOf(holding(FLUX, objects)).map(
    ({ metadata }) => metadata.annotations?.['kustomize.toolkit.fluxcd.io/prune'],
  );
  expect(marks).toEqual(['disabled', undefined, 'disabled']);
});

test('a Job keeps its time to live only where nothing makes it again', () => {
  const lifeUnder = (delivery: ClusterProps['delivery']) =>
    filesOf(holding(delivery, [job('a', {})])).read('shop/job_default_a.yaml').spec.ttlSecondsAfterFinished;
  expect([undefined, FLUX, ARGO_CD].map(lifeUnder)).toEqual([0, undefined, undefined]);
});

test('an install hook among plain objects is made once, under each tool', () => {
  const jobs = [job('seed', hook('post-install')), job('migrate', hook('post-install,post-upgrade'))];
  const marksUnder = (delivery: ClusterProps['delivery'], name: string) =>
    filesOf(holding(delivery, jobs)).read(`shop/job_default_${name}.yaml`).metadata.annotations;
  for (const delivery of [undefined, FLUX, ARGO_CD]) {
    expect(marksUnder(delivery, 'seed')).toMatchObject({ 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' });
    expect(JSON.stringify(marksUnder(delivery, 'seed'))).not.toMatch(/force/i);
  }
  expect(Object.keys(marksUnder(ARGO_CD, 'seed'))).not.toContain('helm.sh/hook');
  expect(marksUnder(FLUX, 'migrate')).toMatchObject({ 'kustomize.toolkit.fluxcd.io/force': 'enabled' });
  const script = filesOf(holding(undefined, jobs)).files.get('apply.sh')!;
  expect(script.match(/^(?:once|renew) .*/gm)).toEqual([expect.stringMatching(/^once.*seed/), 'renew default migrate']);
});

test('a kind that Argo CD skips is refused there alone', () => {
  const objects = [object('Endpoints', 'db')];
  expect(() => planCluster(holding(ARGO_CD, objects))).toThrow(/Endpoints default\/db.*\[argo-excluded\]/);
  expect(() => planCluster(holding(FLUX, objects))).not.toThrow();
});

test("under Flux a bare Pod's account must come in an earlier release", () => {
  const [account, pod] = [
    object('ServiceAccount', 'a'),
    object('Pod', 'a', { spec: podSpec({ serviceAccountName: 'a' }) }),
  ];
  expect(() => planCluster(holding(FLUX, [account, pod]))).toThrow('[pod-needs-account]');
  expect(() => planCluster(holding(undefined, [account, pod]))).not.toThrow();
  expect(waits(add(new Release(holding(FLUX, [pod]), 'staff'), account))).toEqual({ staff: [], shop: ['staff'] });
});

test('the Kustomization of what a webhook admits outlasts the last such object, to prune it', () => {
  const cluster = newCluster({ delivery: FLUX });
  guard(cluster, { resources: ['configmaps'] });
  const { read } = filesOf(cluster);
  expect(read('_flux/kustomization_guard.guarded.yaml').spec.prune).toBe(true);
  expect(read('_flux/kustomization_guard.yaml').spec.wait).toBe(true);
});

test('a circle through a CRD gives way, with a warning that a new cluster cannot take it', () => {
  const cluster = newCluster();
  const storage = new Release(cluster, 'storage');
  widget(storage);
  widgetCrd(new Release(cluster, 'widgets').dependsOn(storage));
  expect(waits(cluster)).toEqual({ storage: [], widgets: ['storage'] });
  expect(planCluster(cluster).warnings).toMatchObject([
    { message: expect.stringContaining('a new cluster gets neither') },
  ]);
});

describe('release.substitute', () => {
  const release = { substitute: { variables: ['DOMAIN'], secrets: ['cluster'], configMaps: ['site'] } };
  const text = (name: string, value: string) => object('ConfigMap', name, { data: { value } });

  test('has Flux fill the variables, in Secrets and past the checks too, and nothing else', () => {
    const rules = [{ host: 'shop.${DOMAIN}' }];
    const { read, files } = filesOf(
      holding(
        FLUX,
        [
          text('mixed', '${DOMAIN} ${HOME}'),
          text('script', '${HOME}'),
          object('Secret', 'a', { data: { domain: btoa('${DOMAIN}') } }),
          object('Ingress', 'a', { apiVersion: 'networking.k8s.io/v1', spec: { rules } }),
        ],
        { release },
      ),
    );
    expect(read('_flux/kustomization_shop.yaml').spec.postBuild.substituteFrom).toEqual([
      { kind: 'ConfigMap', name: 'site' },
      { kind: 'Secret', name: 'cluster' },
    ]);
    expect(read('shop/configmap_default_mixed.yaml').data.value).toBe('${DOMAIN} $${HOME}');
    expect(read('shop/configmap_default_script.yaml')).toMatchObject({
      metadata: { annotations: { 'kustomize.toolkit.fluxcd.io/substitute': 'disabled' } },
      data: { value: '${HOME}' },
    });
    expect(read('shop/secret_default_a.yaml').stringData).toEqual({ domain: '${DOMAIN}' });
    expect(files.get('apply.sh')).toMatch(/release shop\nneeds_flux\n$/);
  });

  test.each([
    [ARGO_CD, release, 'a', 'needs Flux'],
    [FLUX, { substitute: { variables: ['DOMAIN'] } }, 'a', 'names nothing to take the values from'],
    [FLUX, release, `url=${btoa('https://${DOMAIN}')}`, 'data.value has a variable in base64'],
  ])('stops where nothing would fill them: %#', (delivery, release, value, message) => {
    expect(() => planCluster(holding(delivery, [text('a', value)], { release }))).toThrow(message);
  });
});
