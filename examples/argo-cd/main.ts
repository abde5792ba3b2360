// Argo CD delivers the cluster in waves, with cert-manager as an Application of its upstream Helm chart.
import { Chart } from 'cdk8s';
import { App, Cluster, EtcdOperator, HelmChart, Kruise } from 'cdk8s-groundwork';
import { EtcdCluster } from 'cdk8s-groundwork/imports/etcd.aenix.io';

const app = new App();
const prod = new Cluster(app, 'prod', {
  distribution: 'kubeadm',
  version: 'v1.33.4',
  provides: ['cni', 'vertical-pod-autoscaler'], // installed by other means
  delivery: { tool: 'argo-cd', repository: 'https://git.example.org/platform/clusters.git', revision: 'main' },
});

new HelmChart(prod, 'cert-manager', {
  repository: 'https://charts.jetstack.io',
  chart: 'cert-manager',
  version: 'v1.19.2',
  namespace: 'cert-manager',
  values: { crds: { enabled: true } },
  provides: ['cert-manager'],
});
new Kruise(prod, 'kruise', { version: '1.8.3' });
new EtcdOperator(prod, 'etcd-operator', { version: '0.4.5' });

// Its wave follows the operator's, which has the CRD and the webhook. Synthesis adds the Namespace.
const store = new Chart(prod, 'store', { namespace: 'store' });
new EtcdCluster(store, 'etcd', { metadata: { name: 'etcd' }, spec: { replicas: 3, storage: {} } });

app.synth();
