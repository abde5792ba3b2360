import { ApiObject, Chart } from 'cdk8s';
import { Kruise, KubeOvn, Manifest, Release, type ClusterProps } from 'cdk8s-groundwork';
import { findObject, objectsOf } from 'cdk8s-groundwork/testing';
import { parse } from 'yaml';
import { valueAt } from '../../lib/kube/json';
import { podTemplateOf } from '../../lib/kube/object';
import { serviceAccount } from '../../lib/kit/rbac';
import { daemonSet } from '../../lib/kube/workload';
import { ARGO_CD, containers, filesOf, FLUX, newCluster, pods } from '../delivery/support';

const labels = { 'example.org/owner': 'platform' };
const annotations = { 'example.org/source': 'clusters.git' };

function platform(props: ClusterProps) {
  const cluster = newCluster({ controlPlane: ['192.0.2.1'], ...props });
  new KubeOvn(cluster, 'kube-ovn');
  new Kruise(cluster, 'kruise');
  const metadata = { name: 'own', labels: { 'example.org/owner': 'shop' } };
  new ApiObject(new Chart(cluster, 'stock', { namespace: 'shop' }), 'own', {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata,
  });
  return cluster;
}

describe('labels and annotations', () => {
  test.each([FLUX, ARGO_CD])("reach every object, $tool's own too, and a transform sees the same ones", (delivery) => {
    const cluster = platform({ labels, annotations, delivery });
    cluster.transform(({ metadata }, release) => void (metadata.annotations!.folder = release.name));
    const files = [...filesOf(cluster).files].filter(([path]) => /(?<!kustomization|\.patch)\.yaml$/.test(path));
    expect(files.map(([path]) => path)).toEqual(
      expect.arrayContaining([`_${delivery.tool}/root.yaml`, 'namespaces/namespace_shop.yaml']),
    );
    for (const [path, text] of files.filter(([name]) => !name.includes('customresourcedefinition'))) {
      const folder = path.split('/')[0];
      const owner = folder === 'stock' ? 'shop' : 'platform';
      expect(parse(text).metadata).toMatchObject({
        labels: { 'example.org/owner': owner },
        annotations: { ...annotations, folder },
      });
    }
  });

  test('restart nothing', () => {
    const specs = (props: ClusterProps) => objectsOf(platform(props)).map(({ spec }) => spec);
    expect(specs({ labels, annotations })).toEqual(specs({}));
  });
});

describe('podDefaults', () => {
  const podDefaults = {
    priorityClassName: 'platform',
    imagePullSecrets: [{ name: 'mirror' }],
    tolerations: [{ key: 'pool' }],
    nodeSelector: { pool: 'system' },
  };
  const required = { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{}] } };
  const own = {
    priorityClassName: 'own',
    imagePullSecrets: [{ name: 'own' }],
    tolerations: [{ key: 'own' }],
    nodeSelector: { own: '' },
  };
  const { nodeSelector, imagePullSecrets, ...others } = podDefaults;

  test.each([
    [{}, podDefaults],
    [{ tolerations: [], nodeSelector: {}, priorityClassName: '' }, podDefaults],
    [own, {}],
    [{ affinity: { nodeAffinity: required } }, { ...others, imagePullSecrets }],
    [{ serviceAccountName: 'puller' }, { ...others, nodeSelector }],
  ])('a pod with %j gains %j', (pod, gained) => {
    const release = new Release(newCluster({ podDefaults }), 'web');
    serviceAccount(release, { name: 'puller', namespace: 'default' }, { imagePullSecrets: [{ name: 'own' }] });
    pods(release, 'web', 'default', pod);
    expect(findObject(release, 'Deployment', 'web').spec!.template.spec).toEqual({ containers, ...pod, ...gained });
  });

  test('a DaemonSet keeps every node', () => {
    const release = new Release(newCluster({ podDefaults }), 'agent');
    daemonSet(release, { name: 'agent', namespace: 'default' }, { selector: { app: 'a' }, pod: { containers } });
    expect(podTemplateOf(objectsOf(release)[0])!.spec).toEqual({ containers, ...others, imagePullSecrets });
  });
});

describe('a transform', () => {
  function shop() {
    const cluster = newCluster();
    const release = new Release(cluster, 'shop');
    pods(release, 'web');
    new Manifest(release, { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'web', namespace: 'default' } });
    return cluster;
  }

  test('for one kind sees only that, and never what an earlier run made of it', () => {
    const cluster = shop();
    cluster.transform('Deployment', ({ spec }) => void (spec!.replicas = (spec!.replicas ?? 0) + 1));
    filesOf(cluster);
    expect(valueAt(filesOf(cluster).read('shop/deployment_default_web.yaml'), ['spec', 'replicas'])).toBe(1);
  });

  test('comes before the checks, and before Namespaces are added', () => {
    const cluster = shop();
    cluster.transform('ConfigMap', ({ metadata }) => void (metadata.namespace = 'moved'));
    expect([...filesOf(cluster).files.keys()]).toContain('namespaces/namespace_moved.yaml');
    cluster.transform('ConfigMap', (object) => void Object.assign(object, { dta: {} }));
    expect(() => filesOf(cluster)).toThrow('Did you mean "data"?');
  });

  test.each([
    [(object) => object.missing.field, 'failed: Cannot read properties'],
    [async () => undefined, 'is async'],
    [(object) => ({ ...object }), 'returned another object'],
    [(object) => delete object.metadata, 'left it without'],
  ])('that goes wrong names the object (%#)', (transform, words) => {
    const cluster = shop();
    cluster.transform(transform);
    expect(() => filesOf(cluster)).toThrow(`prod/shop: Deployment default/web: a transform ${words}`);
  });

  test('for a misspelt kind is refused', () => {
    expect(() => shop().transform('Deploymnt' as 'Deployment', () => undefined)).toThrow('Did you mean "Deployment"?');
  });
});
