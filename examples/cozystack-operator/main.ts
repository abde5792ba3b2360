import { App, Cluster, CozystackInstaller, CozystackPackages } from 'cdk8s-groundwork';

const app = new App();
const cloud = new Cluster(app, 'cloud', {
  distribution: 'k3s', // picks the generic variant of both
  version: 'v1.33.4+k3s1',
  apiServer: 'https://192.0.2.10:6443',
  controlPlane: ['192.0.2.11', '192.0.2.12', '192.0.2.13'],
  network: { pods: '10.42.0.0/16', services: '10.43.0.0/16' },
  domain: 'cozy.local',
});
new CozystackInstaller(cloud, 'installer', { telemetry: false });
new CozystackPackages(cloud, 'packages', {
  bundles: ['system', 'iaas', 'paas'],
  enable: ['velero'],
  disable: ['foundationdb-operator', 'foundationdb-application'],
  publishing: { host: 'cloud.example.org' },
  oidc: { enabled: true },
});
app.synth();
