import { Cilium, readCiliumValues, type CiliumProps } from 'cdk8s-groundwork';
import { objectsOf, testCluster } from 'cdk8s-groundwork/testing';

const cilium = (props: CiliumProps) => new Cilium(testCluster(), 'cilium', props);
const read = (values: object, chartVersion = '1.19.5') => readCiliumValues(values, { chartVersion }).props;
const config = (values: object, version?: string) => cilium(read(values, version)).configMap.toJson().data!;

test('a default of the chart, stated again, changes nothing', () => {
  const restated = {
    agent: true,
    healthChecking: true,
    extraContainers: [],
    podSecurityContext: { appArmorProfile: { type: 'Unconfined' } },
    operator: { enabled: true, extraHostPathMounts: [] },
    resourceQuotas: { enabled: false, cilium: { hard: { pods: '1' } } },
  };
  expect(objectsOf(cilium(read(restated)))).toEqual(objectsOf(cilium(read({}))));
});

test.each([
  { agent: false },
  { agent: null },
  { podSecurityContext: { appArmorProfile: null } },
  { gke: { enabled: true } },
])('%j changes the chart, and is refused', (values) =>
  expect(() => read(values)).toThrow('is known to the chart, not supported'),
);

test("a key that writes one option becomes that option, and the user's extraConfig wins", () => {
  const values = { policyDenyResponse: 'icmp', logOptions: { level: 'warn', format: 'json' }, healthChecking: false };
  expect(config({ ...values, extraConfig: { 'enable-health-checking': 'own' } })).toMatchObject({
    'policy-deny-response': 'icmp',
    'log-opt': '{"format":"json","level":"warn"}',
    'enable-health-checking': 'own',
  });
  expect(config({ dnsProxy: { maxDeferredConnectionDeletes: 0 } })).not.toHaveProperty(
    'tofqdns-max-deferred-connection-deletes',
  );
  expect(() => read({ policyDenyResponse: 'reset' })).toThrow('must be "none" or "icmp", not "reset"');
});

test('an option of a feature is written only while that is on, and only in the versions that have it', () => {
  const bgp = (enabled: boolean) => ({ bgpControlPlane: { enabled, legacyOriginAttribute: { enabled: true } } });
  expect(config(bgp(true))['enable-bgp-legacy-origin-attribute']).toBe('true');
  expect(config(bgp(false))).not.toHaveProperty('enable-bgp-legacy-origin-attribute');
  expect(() => read(bgp(true), '1.18.1')).toThrow('is not a value of version 1.18.1');
});

test('an operator that leaves taints alone loses the right to change nodes', () => {
  const props = read({ operator: { removeNodeTaints: false } });
  const role = objectsOf(cilium(props)).find(
    ({ kind, metadata }) => kind === 'ClusterRole' && metadata.name === 'cilium-operator',
  );
  expect(role?.rules).toContainEqual({ apiGroups: [''], resources: ['nodes'], verbs: ['list', 'watch'] });
  expect(cilium(props).configMap.toJson().data).not.toHaveProperty('set-cilium-node-taints');
  expect(() => cilium(read({ operator: { removeNodeTaints: false, setNodeTaints: true } }))).toThrow('for good');
});

test("Hubble's buffer holds one less than a power of two, however its size is given", () => {
  const props = { version: '1.20.0', defaults: 'upstream' } as const;
  const refusal = /hubble.eventBufferCapacity: 5000 .*the agent exits at start. Use 8191/;
  expect(() => cilium({ ...props, hubble: { eventBufferCapacity: 5000 } })).toThrow(refusal);
  expect(() => cilium({ ...props, extraConfig: { 'hubble-event-buffer-capacity': 5000 } })).toThrow(refusal);
  expect(() => cilium({ ...props, hubble: { eventBufferCapacity: 131071 } })).toThrow('Use 65535');
  expect(() => cilium({ ...props, hubble: { eventBufferCapacity: 65535 } })).not.toThrow();
});
