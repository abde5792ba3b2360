import { Bootbox, Tenant, type BootboxProps } from 'cdk8s-groundwork';
import { findingsOf, findObject, testCluster } from 'cdk8s-groundwork/testing';

const ip = { address: '192.0.2.11', gateway: '192.0.2.1', netmask: '255.255.255.0' };
const machine = (hostname: string, mac: string) => ({ hostname, mac: [mac], ip, arch: '', leaseTime: 0, uefi: true });
const tenant = (name = 'root') =>
  new Tenant(testCluster({ provides: ['cozystack'] }), name, { host: 'example.org', modules: { ingress: true } });

test('it takes its host and ingress class from the root tenant, and admits nobody by default', () => {
  const { metadata, spec } = findObject(new Bootbox(tenant(), 'bootbox'), 'Ingress', 'bootbox', 'tenant-root');
  expect(spec).toMatchObject({ ingressClassName: 'tenant-root', rules: [{ host: 'bootbox.example.org' }] });
  expect(metadata.annotations).toMatchObject({ 'nginx.ingress.kubernetes.io/whitelist-source-range': '0.0.0.0/32' });
});

test('without an ingress class it stops, unless everybody is admitted anyway', () => {
  const classless = () => new Tenant(testCluster({ provides: ['cozystack'] }), 'root', { host: 'example.org' });
  const severities = (props?: BootboxProps) =>
    findingsOf(new Bootbox(classless(), 'bootbox', props)).flatMap(({ rule, severity }) =>
      rule === 'unguarded-ingress' ? severity : [],
    );
  expect([severities(), severities({ allowFrom: 'anywhere' })]).toEqual([['error'], []]);
});

test('another tenant, and two machines with one card, are refused', () => {
  expect(() => new Bootbox(tenant('acme'), 'bootbox')).toThrow('only in tenant-root');
  const machines = [machine('a', '00:00:5e:00:53:0a'), machine('b', '00:00:5E:00:53:0A')];
  expect(() => new Bootbox(tenant(), 'bootbox', { machines })).toThrow('of b is also a card of a');
});
