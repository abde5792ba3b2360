/** SIZE clusters, each with Cilium, Kube-OVN, Kruise and etcd-operator. */
import { App, Cilium, Cluster, EtcdOperator, Kruise, KubeOvn } from 'cdk8s-groundwork';

const app = new App();
for (let index = 0; index < Number(process.env.SIZE); index++) {
  const cluster = new Cluster(app, `site${index}`, {
    distribution: 'talos',
    version: 'v1.33.4',
    controlPlane: ['192.0.2.11', '192.0.2.12', '192.0.2.13'],
    network: { pods: '10.244.0.0/16', services: '10.96.0.0/16', chained: true },
    provides: ['cert-manager', 'vertical-pod-autoscaler'],
  });
  new Cilium(cluster, 'cilium', { version: '1.18.6' });
  new KubeOvn(cluster, 'kube-ovn', { version: '1.15.3' });
  new Kruise(cluster, 'kruise', { version: '1.7.3' });
  new EtcdOperator(cluster, 'etcd-operator', { version: '0.4.2' });
}
app.synth();
