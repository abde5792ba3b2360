/**
 * Our constructs, a chart, plain files and an encrypted Secret, in one checked folder. It needs Helm. To apply it with
 * apply.sh, install sops and set SOPS_AGE_KEY_FILE to the example-key.txt beside this file.
 */
import { join } from 'node:path';
import { App, Cluster, KubeOvn, RenderedChart, Tenant, YamlFiles } from 'cdk8s-groundwork';

const app = new App();
const prod = new Cluster(app, 'prod', {
  distribution: 'k3s',
  version: 'v1.33.4+k3s1',
  apiServer: 'https://192.0.2.10:6443',
  controlPlane: ['192.0.2.11', '192.0.2.12', '192.0.2.13'],
  network: { pods: '10.244.0.0/16', services: '10.96.0.0/16' },
  delivery: { tool: 'flux', decryption: { secret: 'sops-age' } },
});
new KubeOvn(prod, 'kube-ovn', { version: '1.16.2' });
new Tenant(prod, 'acme');

// The chart would make up a password on every rendering, so it is given the encrypted one. Its pods then wait for that.
new RenderedChart(prod, 'guestbook', {
  path: join(__dirname, 'charts', 'guestbook'),
  namespace: 'guestbook',
  values: { replicaCount: 2, database: { existingSecret: 'database' } },
});
new YamlFiles(prod, 'guestbook-settings', { path: join(__dirname, 'manifests'), namespace: 'guestbook' });

app.synth();
