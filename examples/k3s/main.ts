import { App, Cilium, Cluster, Kruise, KubeOvn, Linstor, LinstorScheduler } from 'cdk8s-groundwork';

// Start k3s with --flannel-backend=none --disable-network-policy --disable-kube-proxy.
const app = new App();
const edge = new Cluster(app, 'edge', {
  distribution: 'k3s',
  version: 'v1.33.4+k3s1',
  apiServer: 'https://192.0.2.10:6443',
  controlPlane: ['192.0.2.11', '192.0.2.12', '192.0.2.13'],
  network: { pods: '10.42.0.0/16', services: '10.43.0.0/16', chained: true },
  provides: ['cert-manager', 'piraeus-operator'], // installed by other means
});
new Cilium(edge, 'cilium', { version: '1.20.0' });
new KubeOvn(edge, 'kube-ovn', { version: '1.16.2' });
new Kruise(edge, 'kruise', { version: '1.8.3' });
new Linstor(edge, 'linstor', {
  bootstrapIssuer: true,
  storagePools: { data: { type: 'lvmThin', devices: ['/dev/sdb'] } },
  storageClasses: { replicated: { pool: 'data', replicas: 2 } },
});
new LinstorScheduler(edge, 'linstor-scheduler');
app.synth();
