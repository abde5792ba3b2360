/** SIZE releases of one object each, so that little but their order takes time. With CHAINED each waits for the last. */
import { App, Cluster, Manifest, Release } from 'cdk8s-groundwork';

const { SIZE, CHAINED } = process.env;

const app = new App({ filePer: 'release' });
const cluster = new Cluster(app, 'prod', { version: 'v1.33.4' });
let last: Release | undefined;
for (let index = 0; index < Number(SIZE); index++) {
  const name = `step${index}`;
  const release = new Release(cluster, name);
  new Manifest(release, { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace: 'default' } });
  if (CHAINED && last) release.dependsOn(last);
  last = release;
}
app.synth();
