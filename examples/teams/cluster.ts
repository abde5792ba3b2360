import { type App, Cilium, Cluster, Manifest, Release, Tenant } from 'cdk8s-groundwork';
import { deployment } from 'cdk8s-groundwork/kit';

/** A plain kubeadm cluster with three teams, and the company's rules. */
export function production(app: App): Cluster {
  const prod = new Cluster(app, 'prod', {
    distribution: 'kubeadm',
    apiServer: 'https://192.0.2.10:6443',
    network: { pods: '10.244.0.0/16', services: '10.96.0.0/16' },
    labels: { 'example.org/owner': 'platform' },
    annotations: { 'example.org/source': 'clusters.git' },
    podDefaults: { priorityClassName: 'standard' },
  });
  prod.transform('Deployment', ({ spec }) => {
    if (spec) spec.revisionHistoryLimit ??= 3;
  });

  new Cilium(prod, 'cilium', { version: '1.20.0' });
  const priorities = new Release(prod, 'priorities');
  new Manifest(priorities, {
    apiVersion: 'scheduling.k8s.io/v1',
    kind: 'PriorityClass',
    metadata: { name: 'standard' },
    value: 1000,
  });

  const shop = new Tenant(prod, 'shop', {
    profile: 'kubernetes',
    quota: { cpu: 40, memory: '128Gi' },
    allowFrom: [{ namespace: 'ingress-nginx' }],
  });
  shop.grant('super-admin', { kind: 'Group', name: 'shop-leads' });

  const search = new Tenant(prod, 'search-api', {
    profile: 'kubernetes',
    namespace: 'search',
    quota: { cpu: 20, memory: '64Gi' },
    allowFrom: [{ tenant: shop, ports: [8080] }],
  }).dependsOn(priorities);
  search.grant('admin', { kind: 'Group', name: 'search-devs' });
  search.grant('use', { kind: 'Group', name: 'on-call' });
  const containers = [{ name: 'api', image: 'registry.example.org/search:1.4.0' }];
  deployment(search, { name: 'api' }, { selector: { app: 'api' }, pod: { containers } });

  new Tenant(prod, 'payments', {
    profile: 'kubernetes',
    podSecurity: 'restricted',
    quota: { cpu: 8, memory: '16Gi' },
    allowTo: [{ cidr: '10.20.0.0/24', ports: [5432] }],
  }).grant('admin', { kind: 'Group', name: 'payments-devs' });
  return prod;
}
