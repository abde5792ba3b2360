import { readCiliumValues } from 'cdk8s-groundwork';
import { writeProgram } from '../../lib/cli/migrate/program';
import { renderAlone } from '../../lib/sources/values/alone';
import type { ReadOptions } from '../../lib/sources/values/draft';

const { mapping } = readCiliumValues;
const render = (values: object, options?: ReadOptions) => renderAlone(mapping, readCiliumValues(values, options));
const optionsOf = (values: object) =>
  render(values).objects.find(({ metadata }) => metadata.name === 'cilium-config')!.data as Record<string, string>;

test('the place of the values, or a version, picks the chart', () => {
  const defaultsOf = (values: object, options?: ReadOptions) => readCiliumValues(values, options).props.defaults;
  expect([defaultsOf({}), defaultsOf({ _cluster: {} }), defaultsOf({ cilium: { MTU: 1400 } })]).toEqual(
    Array(3).fill(undefined),
  );
  expect([defaultsOf({ MTU: 1400 }), defaultsOf({}, { chartVersion: '1.18.6' })]).toEqual(['upstream', 'upstream']);
});

test('unsupported keys are told from misspelt ones, and cannot be ignored', () => {
  const values = { pprof: { enabled: true }, nodeinit: { enabled: true }, hubble: { relay: { enabeld: true } } };
  expect(() => render(values)).toThrow(
    /3 problems[^]*enabeld: is not a value[^]*"enabled"[^]*nodeinit.enabled: is known to the chart, not supported[^]*pprof.enabled: is known[^]*RenderedChart/,
  );
  expect(() => render(values, { ignoreUnknown: true })).toThrow('2 problems');
  expect(() => render({ preferIpv6: true }, { chartVersion: '1.19.5' })).toThrow(/version 1.19.5.*1.20.0/);
  expect(() => render({ preferIpv6: true }, { chartVersion: '1.20.0' })).toThrow('not supported');
});

test.each([
  [{ envoy: { prometheus: { port: 9964 } } }, 'envoy.prometheus.port: must be text'],
  [{ gatewayAPI: { gatewayClass: { create: true } } }, 'gatewayAPI.gatewayClass.create: must be text'],
  [{ hubble: { metrics: { enabled: true } } }, 'hubble.metrics.enabled: must be a list'],
  [{ hubble: { relay: { replicas: '2' } } }, 'hubble.relay.replicas: must be a number'],
  [{ hubble: { tls: { auto: { method: 'certmanager' } } } }, 'hubble.tls.auto.certManagerIssuerRef: is missing'],
  [{ hubble: { tls: { auto: { method: 'vault' } } } }, 'hubble.tls.auto.method'],
  [{ hubble: { tls: { auto: { enabled: false } } } }, 'hubble.tls.server.existingSecret: is missing'],
  [{ hubble: { enabled: false, relay: { enabled: true } } }, 'hubble.enabled'],
  [
    { operator: { podDisruptionBudget: { enabled: true, minAvailable: 1 } } },
    'operator.podDisruptionBudget.minAvailable',
  ],
  [{ operator: { updateStrategy: { type: 'Recreate' } } }, 'operator.updateStrategy'],
  [{ extraEnv: [{ name: 'KUBE_CLIENT_BACKOFF_BASE', value: '2' }] }, 'extraEnv: sets KUBE_CLIENT_BACKOFF_BASE'],
  [{ autoDirectNodeRoutes: true }, 'autoDirectNodeRoutes: cannot be used with a tunnel'],
  [{ upgradeCompatibility: '1.12' }, 'upgradeCompatibility'],
  [{ ipam: null }, 'ipam: is empty'],
  [{ tunnel: 'vxlan' }, 'tunnel: was removed'],
  [{ image: { digest: '' } }, 'image.digest: is empty'],
  [{ cilium: { image: { digest: '' } } }, 'cilium.image.digest: is empty, so Helm gives'],
])('%j is refused by its key', (values, message) => {
  expect(() => render(values)).toThrow(message);
});

test('a null removes its option, in either chart', () => {
  const values = { debug: { verbose: null }, sctp: { enabled: null } };
  expect(optionsOf({})).toMatchObject({ 'debug-verbose': '', 'enable-sctp': 'false' });
  for (const options of [optionsOf(values), optionsOf({ cilium: values })]) {
    expect(Object.keys(options).filter((key) => /^(debug|debug-verbose|enable-sctp)$/.test(key))).toEqual(['debug']);
  }
});

test('migrate states the facts on the cluster, and no default', async () => {
  const values = readCiliumValues(
    {
      k8sServiceHost: '192.0.2.10',
      k8sServicePort: '6443',
      kubeProxyReplacement: 'true',
      routingMode: 'tunnel',
      rollOutCiliumPods: false,
      ipv6: { enabled: false },
      ipam: {
        mode: 'cluster-pool',
        operator: { clusterPoolIPv4PodCIDRList: ['10.42.0.0/16'], clusterPoolIPv4MaskSize: 24 },
      },
      operator: { replicas: 2 },
      hubble: { enabled: true, relay: { enabled: true, replicas: 2 }, ui: { enabled: true } },
    },
    { chartVersion: '1.19.5' },
  );
  const { text } = await writeProgram({ ...values, mapping, facts: values.cluster, clusterName: 'prod' });
  expect(text.replace(/\s+/g, ' ')).toContain(
    "'prod', { apiServer: 'https://192.0.2.10:6443' }); new Cilium(cluster, 'cilium', { version: '1.19.5', defaults: 'upstream', kubeProxyReplacement: true, poolRanges: ['10.42.0.0/16'], hubble: { relay: { replicas: 2 }, ui: true }, });",
  );
});
