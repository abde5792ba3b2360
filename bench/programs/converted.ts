/** The converted charts in the folder `lib`, each with the values in the JSON file of its name. */
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { App, Cluster, type RenderedChartProps } from 'cdk8s-groundwork';

type Converted = new (cluster: Cluster, id: string, props: Omit<RenderedChartProps, 'path'>) => unknown;

const app = new App();
const cluster = new Cluster(app, 'prod', { version: 'v1.33.4' });
for (const name of readdirSync('lib')) {
  const values = JSON.parse(readFileSync(`${name}.json`, 'utf8')) as RenderedChartProps['values'];
  const { Converted } = createRequire(__filename)(`./lib/${name}`) as { Converted: Converted };
  new Converted(cluster, name, { namespace: name, values, installed: true, lookups: [] });
}
app.synth();
