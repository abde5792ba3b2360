/** SIZE tenants on Cozystack. Every hundredth gets BUMP more processors, and STOCK puts them in cdk8s's own App. */
import { App as StockApp } from 'cdk8s';
import { App, Cluster, Tenant } from 'cdk8s-groundwork';

const { SIZE, BUMP = '0', STOCK } = process.env;

const app = STOCK ? new StockApp() : new App({ filePer: 'release' });
const cluster = new Cluster(app, 'prod', { version: 'v1.33.4', provides: ['cozystack', 'cilium', 'flux'] });
for (let index = 0; index < Number(SIZE); index++) {
  new Tenant(cluster, `t${index}`, {
    quota: { cpu: 20 + (index % 100 === 0 ? Number(BUMP) : 0), memory: '64Gi' },
    parent: { host: 'example.org' },
  });
}
app.synth();
