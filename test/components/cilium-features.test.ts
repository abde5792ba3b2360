import { parse } from 'yaml';
import { Cilium, HelmChart, KubeOvn, type CiliumProps, type ClusterProps } from 'cdk8s-groundwork';
import { findingsOf, objectsOf, testCluster } from 'cdk8s-groundwork/testing';
import { podTemplateOf } from '../../lib/kube/object';
import { planCluster } from '../../lib/synth/pipeline';

const cilium = (props: CiliumProps = {}, facts: ClusterProps = {}) => new Cilium(testCluster(facts), 'cilium', props);
const find = (component: Cilium, kind: string, name = '') =>
  objectsOf(component).find((object) => object.kind === kind && object.metadata.name.startsWith(name))!;
const warningsOf = (component: Cilium) => component._declared.warnings.map(({ setting }) => setting);
const order = ({ cluster }: Cilium) => planCluster(cluster).releases.map(({ name }) => name);

test.each(['1.18.6', '1.19.5', '1.20.0'] as const)(
  '%s with its features on draws no finding, and holds no Secret',
  (version) => {
    const component = cilium(
      { version, hubble: { relay: true, ui: true }, envoy: true, gatewayApi: true, ingress: true, bgp: true },
      { distribution: 'talos', provides: ['gateway-api'] },
    );
    expect([...findingsOf(component), ...warningsOf(component)]).toEqual([]);
    const objects = objectsOf(component);
    expect(objects.filter(({ kind }) => kind === 'Secret')).toEqual([]);
    expect(
      objects
        .filter(podTemplateOf)
        .map(({ metadata }) => metadata.name.replace(/-[0-9a-f]{10}$/, ''))
        .sort(),
    ).toEqual([
      'cilium',
      'cilium-envoy',
      'cilium-operator',
      'hubble-generate-certs',
      'hubble-generate-certs',
      'hubble-relay',
      'hubble-ui',
    ]);
  },
);

test('a prop of another version is refused, and a tag of another draws a warning', () => {
  expect(() => cilium({ version: '1.19.5', nodePort: true })).toThrow(
    /nodePort: is not in version 1.19.5.*1.18.0 - 1.18.12/,
  );
  expect(warningsOf(cilium({ agent: { image: { tag: 'v1.20.0' } } }))).toEqual(['agent.image.tag']);
  expect(warningsOf(cilium({ agent: { image: { tag: 'v1.18.7' } } }))).toEqual([]);
});

test('the upstream defaults follow the cluster', () => {
  const agentOf = (facts: ClusterProps) => cilium({ defaults: 'upstream' }, facts).agent.toJson().spec!.template.spec!;
  expect(JSON.stringify(agentOf({}))).toContain('SYS_MODULE');
  expect(JSON.stringify(agentOf({ distribution: 'talos' }))).not.toContain('SYS_MODULE');
  expect(agentOf({ network: { pods: 'fd00:10::/56' } }).containers[0].livenessProbe!.httpGet!.host).toBe('::1');
});

describe('the certgen Job', () => {
  const jobOf = (props: CiliumProps, facts?: ClusterProps) => find(cilium({ hubble: true, ...props }, facts), 'Job');
  const issued = (props: CiliumProps) =>
    parse(podTemplateOf(jobOf(props))!.spec!.containers[0].env![0].value!).certs as { name: string; hosts: string[] }[];

  test("is the CronJob's template without its expiry, and no hook", () => {
    const certificates = {
      method: 'certgen',
      jobAnnotations: { once: 'a' },
      cronJobAnnotations: { often: 'b' },
    } as const;
    const component = cilium({ hubble: { annotations: { part: 'hubble' }, certificates } });
    const [job, cronJob] = [find(component, 'Job'), find(component, 'CronJob')];
    expect(cronJob.spec).toMatchObject({ jobTemplate: { spec: { ...job.spec!, ttlSecondsAfterFinished: 1800 } } });
    expect(job.spec).not.toHaveProperty('ttlSecondsAfterFinished');
    expect(job.metadata.labels).toEqual(cronJob.metadata.labels);
    expect(job.metadata.annotations).toEqual({ once: 'a', part: 'hubble' });
    expect(order(component)).toEqual(['cilium']);
  });

  test('gets a new name exactly when its pods change', () => {
    const { name } = jobOf({}).metadata;
    expect(name).toMatch(/^hubble-generate-certs-[0-9a-f]{10}$/);
    const unscheduled = cilium({ mtu: 1400, hubble: { certificates: { method: 'certgen', schedule: false } } });
    expect([find(unscheduled, 'Job').metadata.name, find(unscheduled, 'CronJob')]).toEqual([name, undefined]);
    const changed = [
      jobOf({ hubble: { relay: true } }),
      jobOf({ version: '1.19.5' }),
      jobOf({}, { images: { mirrors: { 'quay.io': 'registry.example.org' } } }),
      jobOf({}, { images: { pullSecrets: ['login'] } }),
    ];
    expect(new Set([name, ...changed.map(({ metadata }) => metadata.name)]).size).toBe(5);
  });

  test('reuses the CA, and issues each Secret that a pod mounts', () => {
    const props = {
      clusterName: 'edge',
      hubble: { relay: { tls: true }, ui: true, metrics: { dynamic: true, tls: true } },
    };
    const mounted = JSON.stringify(objectsOf(cilium(props)).map((object) => podTemplateOf(object)?.spec?.volumes));
    const certificates = issued(props);
    expect(new Set(certificates.map(({ name }) => name))).toEqual(new Set(mounted.match(/hubble-[a-z-]+-certs/g)));
    expect(certificates.flatMap(({ hosts }) => hosts)).toContain('edge.hubble-metrics.cilium.io');
    expect(podTemplateOf(jobOf({}))!.spec!.containers[0].args).toEqual(
      expect.arrayContaining(['--ca-reuse-secret', '--ca-secret-name=cilium-ca']),
    );
  });
});

test("each checksum follows its own workload's ConfigMap alone", () => {
  const checksums = (props: CiliumProps) => {
    const component = cilium({ envoy: true, hubble: { ui: true }, ...props });
    const pairs = objectsOf(component).flatMap((object) =>
      Object.entries(podTemplateOf(object)?.metadata?.annotations ?? {})
        .filter(([key]) => key.endsWith('-checksum'))
        .map(([, checksum]) => [object.metadata.name, checksum]),
    );
    return Object.fromEntries(pairs);
  };
  const agent = { bpf: true, agent: { config: { masqLinkLocal: false } } };
  const before = checksums({ masquerade: agent });
  const restarted = (props: CiliumProps) =>
    Object.entries(checksums({ masquerade: agent, ...props }))
      .flatMap(([name, checksum]) => (checksum === before[name] ? [] : name))
      .sort();
  expect(restarted({ hubble: { ui: { baseUrl: '/hubble/' } } })).toEqual(['hubble-ui']);
  expect(restarted({ hubble: { ui: true, relay: { metrics: true } } })).toEqual(['hubble-relay']);
  expect(restarted({ proxy: { metrics: { port: 9000 } } })).toEqual(['cilium-envoy']);
  expect(restarted({ masquerade: { ...agent, agent: { config: { masqLinkLocal: true } } } })).toEqual([
    'cilium',
    'cilium-operator',
  ]);
});

describe('the order', () => {
  test('the Gateway API comes first', () => {
    expect(() => order(cilium({ gatewayApi: true }))).toThrow('requires gateway-api');
  });

  test('what needs the pod network comes between Cilium and its parts', () => {
    const certificates = { method: 'cert-manager', issuer: { name: 'ca' } } as const;
    const component = cilium(
      { hubble: { relay: true, certificates }, agent: { metrics: { serviceMonitor: true } }, release: { name: 'net' } },
      { delivery: { tool: 'flux' } },
    );
    expect(() => order(component)).toThrow(/requires cert-manager[^]*requires prometheus-operator/);
    for (const name of ['cert-manager', 'prometheus-operator']) {
      const chart = {
        repository: 'https://charts.example.org',
        chart: name,
        version: '1.0.0',
        namespace: 'kube-system',
      };
      new HelmChart(component.cluster, name, { ...chart, provides: [name] });
    }
    expect(order(component)).toEqual(['net', 'cert-manager', 'prometheus-operator', 'net-hubble', 'net-monitors']);
  });

  test("behind Kube-OVN, Hubble's pods wait for it", () => {
    const component = cilium({ hubble: { relay: true } }, { controlPlane: ['192.0.2.11'], network: { chained: true } });
    new KubeOvn(component.cluster, 'kube-ovn');
    expect(order(component)).toEqual(['cilium', 'kube-ovn', 'cilium-hubble']);
  });
});

describe('the operators', () => {
  test('are one on a cluster of one node', () => {
    const replicas = (facts: ClusterProps) => cilium({}, facts).operator.toJson().spec!.replicas;
    expect([{ nodeCount: 1 }, { nodeCount: 5 }, { controlPlane: ['192.0.2.11'] }].map(replicas)).toEqual([1, 2, 2]);
  });

  test('draw a warning when they outnumber their nodes', () => {
    const nodeSelector = { 'node-role.kubernetes.io/control-plane': '' };
    expect(warningsOf(cilium({ operator: { replicas: 2 } }, { nodeCount: 1 }))).toEqual(['operator.replicas']);
    expect(warningsOf(cilium({ operator: { nodeSelector } }, { controlPlane: ['192.0.2.11'] }))).toEqual([
      'operator.replicas',
    ]);
    expect(warningsOf(cilium({}, { controlPlane: ['192.0.2.11'] }))).toEqual([]);
  });
});

describe('settings that cannot work', () => {
  const native = { mode: 'native', ipv4Range: '10.0.0.0/8' } as const;

  test.each<[setting: string, bad: CiliumProps, fix: CiliumProps]>([
    [
      'routing.autoDirectNodeRoutes',
      { routing: { autoDirectNodeRoutes: true } },
      { extraConfig: { 'routing-mode': 'native' } },
    ],
    ['routing.autoDirectNodeRoutes', { agent: { extraArgs: ['--auto-direct-node-routes'] } }, { routing: native }],
    [
      'routing.skipUnreachableNodes',
      { routing: { ...native, skipUnreachableNodes: true } },
      { extraConfig: { 'auto-direct-node-routes': true } },
    ],
    ['routing.skipConntrack', { routing: { skipConntrack: true } }, { routing: { ...native, skipConntrack: true } }],
    ['ipv4', { ipv4: false }, { ipv6: true }],
    ['loadBalancer.mode', { loadBalancer: { mode: 'dsr' } }, { routing: native }],
    [
      'loadBalancer.mode',
      { loadBalancer: { mode: 'hybrid', dsrDispatch: 'geneve' } },
      { routing: { tunnelProtocol: 'geneve' } },
    ],
    [
      'loadBalancer.maglev.tableSize',
      { loadBalancer: { maglev: { tableSize: 1000 } } },
      { loadBalancer: { maglev: { tableSize: 1021 } } },
    ],
    ['masquerade.bpf', { masquerade: { bpf: true, ipv4: false, ipv6: false } }, { masquerade: { bpf: true } }],
    ['masquerade.bpf', { masquerade: { bpf: true }, kubeProxyReplacement: false, nodePort: false }, { nodePort: true }],
    ['egressGateway', { egressGateway: true }, { masquerade: { bpf: true } }],
    ['l7Proxy', { ingress: true, l7Proxy: false }, { l7Proxy: true }],
    ['hubble.relay', { hubble: { ui: true, relay: false } }, { hubble: { ui: true } }],
    ['hubble.relay.tls', { hubble: { tls: false, relay: { tls: true } } }, { hubble: { tls: false, relay: true } }],
    [
      'hubble.tls.secret',
      { hubble: { certificates: { method: 'own' } } },
      { hubble: { certificates: { method: 'own' }, tls: { secret: 'own' } } },
    ],
    [
      'hubble.ui.baseUrl',
      { hubble: { ui: { baseUrl: '/a; return 302 /b/' } } },
      { hubble: { ui: { baseUrl: '/a/' } } },
    ],
    [
      'ingress.service.httpNodePort',
      { ingress: { hostNetwork: true, service: { httpNodePort: 30080 } } },
      { ingress: { service: { httpNodePort: 30080 } } },
    ],
  ])('%s is refused: %j', (setting, bad, fix) => {
    expect(() => cilium(bad)).toThrow(`${setting}: `);
    expect(() => cilium({ ...bad, ...fix })).not.toThrow();
  });

  test.each<[string, CiliumProps]>([
    ['routing.mode', { eni: true, routing: { mode: 'tunnel' } }],
    ['masquerade.agent', { masquerade: { agent: true } }],
    ['masquerade.interfaces', { masquerade: { bpf: true, interfaces: ['eth+'] } }],
    ['l2Announcements', { l2Announcements: true, kubeProxyReplacement: false }],
    ['gatewayApi', { gatewayApi: true, defaults: 'upstream' }],
  ])('%s draws a warning: %j', (setting, props) => {
    expect(warningsOf(cilium(props))).toEqual([setting]);
  });
});
