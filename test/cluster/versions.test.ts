import { join } from 'node:path';
import { App, Cluster, EtcdOperator, Kruise, KubeOvn } from 'cdk8s-groundwork';
import { objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { versions as kruiseVersions } from '../../lib/components/kruise/versions';
import { versions as ovnVersions } from '../../lib/components/kube-ovn/versions';
import { tempFolder } from '../support/cli';
import { minorsOf } from '../support/versions';
import { KUBE_VERSION } from './support/binaries';
import { kustomizeBuild, runApply, stored } from './support/delivery';
import { applyObjects } from './support/foreign';
import { useApiServer } from './support/server';

const server = useApiServer();

/** Applies a cluster twice over whatever the server holds, and expects the second time to change nothing. */
function applyTwice(build: (cluster: Cluster) => void) {
  const outdir = tempFolder();
  const app = new App({ outdir, filePer: 'release' });
  build(new Cluster(app, 'prod', { version: `v${KUBE_VERSION}.0`, controlPlane: ['192.0.2.11'] }));
  app.synth();
  const folder = join(outdir, 'prod');
  const objects = kustomizeBuild(folder);
  const [first, second] = [1, 2].map(() => {
    expect(runApply(server, folder, '--no-wait')).toMatchObject({ status: 0 });
    return stored(server, objects);
  });
  expect(Object.keys(first!)).toHaveLength(objects.length);
  expect(second).toEqual(first);
}

const field = (path: string, ...object: string[]) =>
  server.kubectl(['get', ...object, '-o', `jsonpath={${path}}`]).stdout;
const IMAGE = '.spec.template.spec.containers[0].image';

const ovnSteps = minorsOf(ovnVersions.names, '1.15.3');

test.each(ovnSteps.map((version, index) => [version, ovnSteps[index - 1]] as const))(
  'Kube-OVN %s applies over %s, and keeps a Subnet',
  (version, upgradeFrom) => {
    const exposed = version === '1.15.24' && ({ central: { service: { type: 'NodePort' } } } as const);
    applyTwice((cluster) => new KubeOvn(cluster, 'kube-ovn', { version, upgradeFrom, tls: true, ...exposed }));
    const spec = { cidrBlock: '10.66.0.0/24' };
    if (!upgradeFrom)
      applyObjects(server, [{ apiVersion: 'kubeovn.io/v1', kind: 'Subnet', metadata: { name: 'lab' }, spec }]);

    expect(field('.spec.cidrBlock', 'subnet/lab')).toBe(spec.cidrBlock);
    expect(field('.spec.type', '-n', 'kube-system', 'service/ovn-nb')).toBe(exposed ? 'NodePort' : 'ClusterIP');
    const jobs = upgradeFrom ? ['job/kube-ovn-pre-upgrade-hook', 'job/kube-ovn-post-upgrade-hook'] : [];
    for (const workload of ['daemonset/ovs-ovn', ...jobs]) {
      expect(field(IMAGE, '-n', 'kube-system', workload)).toBe(`docker.io/kubeovn/kube-ovn:v${version}`);
    }
  },
);

test.each(minorsOf(kruiseVersions.names, '1.7.3'))('Kruise %s applies over the version before it', (version) => {
  applyTwice((cluster) => new Kruise(cluster, 'kruise', { version }));
  const { tag } = kruiseVersions.get(version).images.manager;
  expect(field(IMAGE, '-n', 'kruise-system', 'daemonset/kruise-daemon')).toBe(`openkruise/kruise-manager:${tag}`);
});

test('etcd-operator 0.5 applies over 0.4, and the server holds a cluster to the rules of its CRD', () => {
  const apply = (version: '0.4.5' | '0.5.4') => {
    const { cluster } = new EtcdOperator(testCluster(), 'etcd-operator', { version });
    applyObjects(
      server,
      objectsOf(cluster).filter(({ kind }) => kind === 'CustomResourceDefinition'),
    );
  };
  apply('0.4.5');
  apply('0.5.4');
  const metadata = { name: 'main', namespace: 'default' };
  const spec = { version: '3.6.11', storage: { size: '2Gi' } };
  applyObjects(server, [{ apiVersion: 'etcd-operator.cozystack.io/v1alpha2', kind: 'EtcdCluster', metadata, spec }]);
  const smaller = JSON.stringify({ spec: { storage: { size: '1Gi' } } });
  const patch = [
    'patch',
    '-n',
    'default',
    'etcdclusters.etcd-operator.cozystack.io/main',
    '--type=merge',
    '-p',
    smaller,
  ];
  expect(server.kubectl(patch).stderr).toContain('cannot be shrunk');
});
