import { parse } from 'yaml';
import { readTenantValues, Tenant } from 'cdk8s-groundwork';
import { findObject, testCluster } from 'cdk8s-groundwork/testing';

const options = { release: 'tenant-dev', namespace: 'tenant-acme' };

test('values become typed props, a parent and facts', () => {
  const values = {
    host: '',
    etcd: true,
    resourceQuotas: { cpu: 2 },
    _cluster: { 'oidc-enabled': 'true', 'cpu-allocation-ratio': '4' },
    _namespace: { host: 'acme.example.org', etcd: '', ingress: 'tenant-root' },
  };
  const { id, props, cluster } = readTenantValues(values, options);
  expect({ id, props, cluster }).toEqual({
    id: 'dev',
    cluster: { provides: ['cozystack', 'cilium'] },
    props: {
      modules: { etcd: true },
      quota: { cpu: 2 },
      oidc: true,
      allocationRatios: { cpu: 4 },
      parent: { namespace: 'tenant-acme', host: 'acme.example.org', modules: { ingress: 'tenant-root' } },
    },
  });
});

test('_cluster reaches the Secret as it was written, and odd text is no switch', () => {
  const _cluster = {
    'oidc-enabled': 'no',
    'cpu-allocation-ratio': '1.50',
    'memory-allocation-ratio': 2,
    constructor: 'a',
  };
  const { id, props, cluster } = readTenantValues({ _cluster, resourceQuotas: { cpu: 3, memory: 8 } }, options);
  const dev = new Tenant(testCluster(cluster), id, props);
  expect(parse(findObject(dev, 'Secret', 'cozystack-values').stringData!['values.yaml']!)._cluster).toEqual(_cluster);
  expect(dev.quota!.toJson().spec!.hard).toMatchObject({ 'requests.cpu': '2', 'requests.memory': '4' });
  expect(() => findObject(dev, 'KeycloakRealmGroup', 'tenant-acme-dev-view')).toThrow('there is no');
});

test.each([
  [{ isolated: 'no' }, options, 'isolated: must be true or false'],
  [{ _cluster: { 'cpu-allocation-ratio': 'many' } }, options, '_cluster.cpu-allocation-ratio: must be a number'],
  [{ _cluster: { 'oidc-enabled': true } }, options, 'in quotes'],
  [{ _namespace: { hots: 'a' } }, options, 'Did you mean "host"'],
  [{}, { release: 'dev' }, '--release: must be "tenant-"'],
  [{}, { ...options, namespace: 'apps' }, /--namespace: .*"apps"/],
])('%j with %j is refused', (values, given, message) => {
  expect(() => readTenantValues(values, given)).toThrow(message);
});
