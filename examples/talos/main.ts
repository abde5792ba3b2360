import { App, Cilium, Cluster, KubeOvn, Linstor, LinstorScheduler } from 'cdk8s-groundwork';

const app = new App();
const metal = new Cluster(app, 'metal', {
  distribution: 'talos', // no apiServer: every node has a proxy on localhost:7445
  version: 'v1.33.4',
  controlPlane: ['192.0.2.11', '192.0.2.12', '192.0.2.13'],
  network: { pods: '10.244.0.0/16', services: '10.96.0.0/16', chained: true },
  provides: ['cert-manager', 'piraeus-operator'], // installed by other means
});
new Cilium(metal, 'cilium', { version: '1.20.0' });
new KubeOvn(metal, 'kube-ovn', { version: '1.16.2' });
new Linstor(metal, 'linstor', {
  bootstrapIssuer: true,
  storagePools: { data: { type: 'zfs', devices: ['/dev/nvme1n1'] } },
  storageClasses: {
    local: { pool: 'data', local: true },
    replicated: { pool: 'data', replicas: 3, default: true },
  },
});
new LinstorScheduler(metal, 'linstor-scheduler');
app.synth();
