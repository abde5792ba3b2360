import { App, Cluster, RenderedChart } from 'cdk8s-groundwork';

const app = new App();
const prod = new Cluster(app, 'prod', { version: 'v1.34.1', delivery: { tool: 'flux' } });
new RenderedChart(prod, 'shop', { path: 'chart', namespace: 'default' });
app.synth();
