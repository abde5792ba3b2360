import { App, Cluster, EtcdOperator, Kruise, KubeOvn, Tenant } from 'cdk8s-groundwork';

const app = new App();
const prod = new Cluster(app, 'prod', {
  distribution: 'k3s',
  version: 'v1.29.15+k3s1', // the oldest server that the tests apply this folder to
  apiServer: 'https://192.0.2.10:6443',
  controlPlane: ['192.0.2.11', '192.0.2.12', '192.0.2.13'],
  network: { pods: '10.244.0.0/16', services: '10.96.0.0/16' },
  provides: ['cert-manager', 'vertical-pod-autoscaler'], // installed by other means
});
new KubeOvn(prod, 'kube-ovn', { version: '1.15.3', mtu: 1400 });
new Kruise(prod, 'kruise', { version: '1.7.3', manager: { replicas: 3 } });
new EtcdOperator(prod, 'etcd-operator', { version: '0.4.2' });
const acme = new Tenant(prod, 'acme', { quota: { cpu: 20, memory: '64Gi' } });
new Tenant(acme, 'dev');
app.synth();
