/** lib/shop is what `groundwork convert charts/shop -o lib/shop` wrote. Synthesis needs neither Helm nor the chart. */
import { App, Cluster } from 'cdk8s-groundwork';
import { Shop } from './lib/shop';

const app = new App();
const prod = new Cluster(app, 'prod', { version: 'v1.33.4', provides: ['cni'] });

new Shop(prod, 'shop', {
  namespace: 'shop',
  values: {
    replicaCount: 3,
    settings: { CURRENCY: 'CHF' },
    podDisruptionBudget: { enabled: true, minAvailable: 2 },
    migration: { enabled: true },
  },
});

app.synth();
