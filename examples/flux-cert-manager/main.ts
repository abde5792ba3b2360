// Flux delivers the cluster. cert-manager is its upstream Helm chart, and what needs it waits for it.
import { ApiObject, Chart } from 'cdk8s';
import { App, Cluster, EtcdOperator, HelmChart, Tenant } from 'cdk8s-groundwork';

const app = new App();
const prod = new Cluster(app, 'prod', {
  distribution: 'hosted',
  version: 'v1.33.4',
  provides: ['vertical-pod-autoscaler'], // installed by other means
  delivery: { tool: 'flux' },
});

new HelmChart(prod, 'cert-manager', {
  repository: 'oci://quay.io/jetstack/charts',
  chart: 'cert-manager',
  version: 'v1.19.2',
  namespace: 'cert-manager',
  values: { crds: { enabled: true } },
  provides: ['cert-manager'],
});
new EtcdOperator(prod, 'etcd-operator', { version: '0.4.5' });
const acme = new Tenant(prod, 'acme');

// A plain cdk8s Chart. It comes after cert-manager for its kind, and after the tenant for its namespace.
const certificates = new Chart(prod, 'certificates', { namespace: acme.namespace });
new ApiObject(certificates, 'issuer', {
  apiVersion: 'cert-manager.io/v1',
  kind: 'Issuer',
  metadata: { name: 'self-signed' },
  spec: { selfSigned: {} },
});

app.synth();
