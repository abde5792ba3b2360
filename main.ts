import { App, Cluster, EtcdOperator } from 'cdk8s-groundwork';

const app = new App();
const prod = new Cluster(app, 'prod', {
  distribution: 'k3s',
  version: 'v1.33.4+k3s1',
  apiServer: 'https://192.0.2.10:6443',
  controlPlane: ['192.0.2.11', '192.0.2.12', '192.0.2.13'],
  network: { pods: '10.244.0.0/16', services: '10.96.0.0/16' },
  provides: ['cert-manager', 'vertical-pod-autoscaler'], // installed by other means
});
new EtcdOperator(prod, 'etcd-operator');
app.synth();
