/** The charts in the folder `charts`, each with the values in the JSON file of its name. */
import { readdirSync, readFileSync } from 'node:fs';
import { App, Cluster, RenderedChart, type RenderedChartProps } from 'cdk8s-groundwork';

const app = new App();
const cluster = new Cluster(app, 'prod', { version: 'v1.33.4' });
for (const name of readdirSync('charts')) {
  const values = JSON.parse(readFileSync(`${name}.json`, 'utf8')) as RenderedChartProps['values'];
  new RenderedChart(cluster, name, { path: `charts/${name}`, namespace: name, values, installed: true, lookups: [] });
}
app.synth();
