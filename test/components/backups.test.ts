import { Chart } from 'cdk8s';
import { CozystackBackups, readCozystackBackupsValues, type CozystackBackupsProps } from 'cdk8s-groundwork';
import { Plan } from 'cdk8s-groundwork/imports/backups.cozystack.io';
import { findingsOf, findObject, testCluster } from 'cdk8s-groundwork/testing';

const backups = (props?: CozystackBackupsProps) =>
  new CozystackBackups(testCluster({ provides: ['backupstrategy-controller'] }), 'backups', props);
const args = (component: CozystackBackups) => component.deployment.toJson().spec!.template.spec!.containers[0]!.args;

test('the default strategy keeps every namespace for 30 days, unless the props say otherwise', () => {
  expect(backups().strategy.toJson().spec).toEqual({ template: { spec: { ttl: '720h', includedNamespaces: ['*'] } } });
  expect(backups({ retention: '48h', namespaces: ['shop', 'tenant-*'] }).strategy.toJson().spec).toEqual({
    template: { spec: { ttl: '48h', includedNamespaces: ['shop', 'tenant-*'] } },
  });
});

test.each([
  [{ retention: '30d' }, /retention: must be a duration/],
  [{ retention: '0s' }, /retention: must be longer than zero/],
  [{ namespaces: [] }, /namespaces: must be a list of at least 1 item/],
  [{ namespaces: ['Shop'] }, /namespaces\[0\]: must be a namespace/],
])('%j is refused', (props, message) => expect(() => backups(props)).toThrow(message));

test('the controller may take the lease that it waits for', () => {
  const component = backups();
  expect(args(component)).toContain('--leader-elect');
  expect(findObject(component, 'Role', 'backup-controller-leader-election').rules).toContainEqual({
    apiGroups: ['coordination.k8s.io'],
    resources: ['leases'],
    verbs: ['create', 'get', 'update'],
  });
});

test('a typed Plan passes the checks', () => {
  const { cluster } = backups();
  const applicationRef = { apiGroup: 'apps.cozystack.io', kind: 'VirtualMachine', name: 'shop' };
  const spec = { applicationRef, backupClassName: 'velero', schedule: { cron: '0 3 * * *' } };
  new Plan(new Chart(cluster, 'plans', { namespace: 'default' }), 'nightly', { spec });
  expect(findingsOf(cluster)).toEqual([]);
});

test('as in the chart, metrics.enable turns the metrics on, and metrics.enabled does not', () => {
  const read = (metrics: object) => backups(readCozystackBackupsValues({ backupController: { metrics } }).props);
  expect(args(read({ enabled: true }))).toEqual(['--leader-elect', '--zap-log-level=info']);
  expect(args(read({ enable: true, bindAddress: ':9090' }))).toContain('--metrics-bind-address=:9090');
});
