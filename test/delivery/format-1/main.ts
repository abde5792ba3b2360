// dist/ beside this file is what release f93d7f1 made of it. Never synthesize it again in place.
import { Chart } from 'cdk8s';
import { App, Cluster, HelmChart, Manifest, Release, Tenant, type ClusterProps } from 'cdk8s-groundwork';

function site(name: string, delivery: ClusterProps['delivery']) {
  const cluster = new Cluster(app, name, { delivery });
  const operator = new Release(cluster, 'widgets', { name: 'operator' });
  const metadata = { name: 'operator', namespace: 'widgets' };
  const labels = { app: 'operator' };
  const schema = { openAPIV3Schema: { type: 'object' } };
  new Manifest(operator, {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'widgets.example.org' },
    spec: {
      group: 'example.org',
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  });
  const containers = [{ name: 'main', image: 'registry.example.org/operator:1' }];
  const spec = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers } } };
  new Manifest(operator, { apiVersion: 'apps/v1', kind: 'Deployment', metadata, spec });
  const ports = [{ port: 443 }];
  new Manifest(operator, { apiVersion: 'v1', kind: 'Service', metadata, spec: { selector: labels, ports } });
  new Manifest(operator, {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name: 'widgets' },
    webhooks: [
      {
        name: 'widgets.example.org',
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        clientConfig: { service: metadata },
        rules: [{ apiGroups: ['example.org'], apiVersions: ['v1'], operations: ['CREATE'], resources: ['widgets'] }],
      },
    ],
  });
  new Manifest(operator, { apiVersion: 'example.org/v1', kind: 'Widget', metadata });

  const step = new Release(operator, 'migrate', { hook: { phase: 'post-upgrade' } });
  new Manifest(step, { apiVersion: 'v1', kind: 'ConfigMap', metadata });
  const role = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: 'widgets:view' } };
  new Manifest(new Chart(cluster, 'Access Rules'), role);
  const chart = { repository: 'https://charts.example.org', chart: 'store', version: '1.2.3', namespace: 'widgets' };
  new HelmChart(cluster, 'store', chart);
  return cluster;
}

const app = new App();
new Tenant(site('flux', { tool: 'flux' }), 'acme');
site('argo', { tool: 'argo-cd', repository: 'https://git.example.org/clusters.git' });
app.synth();
