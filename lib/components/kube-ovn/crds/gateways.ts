/** The gateways through which a VPC reaches the outside. */
import type { Crd } from '../../../kube/crd';
import * as s from '../../../kube/schema';
import * as f from './shared';

export const gatewayKinds = (): Crd[] => [natGateway(), egressGateway()];

/** The parts of a pod's affinity that a NAT gateway takes. */
function affinity(): s.Schema {
  const weight = s.int32({ minimum: 1, maximum: 100 });
  const preferred = (name: string, term: s.Schema): s.Schema =>
    s.array(s.object({ [name]: term, weight }, { required: [name, 'weight'] }));
  const nodeTerm = s.object({ matchExpressions: s.array(f.requirement()), matchFields: s.array(f.requirement()) });
  const podTerm = s.object(
    { labelSelector: f.keyedSelector(), namespaces: s.strings(), topologyKey: s.string() },
    { required: ['topologyKey'] },
  );
  const pods = s.object({
    preferredDuringSchedulingIgnoredDuringExecution: preferred('podAffinityTerm', podTerm),
    requiredDuringSchedulingIgnoredDuringExecution: s.array(podTerm),
  });
  return s.object({
    nodeAffinity: s.object({
      preferredDuringSchedulingIgnoredDuringExecution: preferred('preference', nodeTerm),
      requiredDuringSchedulingIgnoredDuringExecution: s.object(
        { nodeSelectorTerms: s.array(nodeTerm) },
        { required: ['nodeSelectorTerms'] },
      ),
    }),
    podAffinity: pods,
    podAntiAffinity: pods,
  });
}

function natGateway(): Crd {
  const asn = s.integer({ format: 'uint32' });
  const applied = {
    ...f.lists('externalSubnets', 'selector'),
    qosPolicy: s.string(),
    tolerations: f.tolerations(['Equal', 'Exists', 'Lt', 'Gt'], ['NoExecute', 'NoSchedule', 'PreferNoSchedule']),
    affinity: affinity(),
  };
  return f.kind({
    names: f.names('VpcNatGateway', 'vpc-nat-gateway', 'vpc-nat-gateways', 'vpc-nat-gw'),
    description: 'A pod that translates addresses between a custom VPC and an external network.',
    columns: f.columns({ Vpc: '.spec.vpc', Subnet: '.spec.subnet', LanIP: '.spec.lanIp' }),
    spec: s.object({
      ...applied,
      ...f.texts('vpc', 'subnet', 'lanIp'),
      noDefaultEIP: s.boolean(),
      routes: s.array(s.object({ cidr: s.string({ format: 'cidr' }), nextHopIP: s.string() })),
      bgpSpeaker: s.object({
        ...f.switches('enabled', 'enableGracefulRestart'),
        ...f.texts('holdTime', 'routerId', 'password'),
        ...f.lists('neighbors', 'extraArgs'),
        asn,
        remoteAsn: asn,
      }),
    }),
    status: s.object(applied),
  });
}

const replicas = (more?: s.Schema): s.Schema => s.int32({ minimum: 0, maximum: 10, ...more });

const egressGateway = (): Crd =>
  f.kind({
    names: f.names('VpcEgressGateway', 'vpc-egress-gateway', 'vpc-egress-gateways', 'vpc-egress-gw', 'veg'),
    scope: 'Namespaced',
    description: 'Pods that carry the outgoing traffic of chosen pods or ranges of a VPC from fixed addresses.',
    columns: f.columns({
      VPC: '.spec.vpc',
      REPLICAS: ['.spec.replicas', 'integer'],
      'BFD ENABLED': ['.spec.bfd.enabled', 'boolean'],
      'EXTERNAL SUBNET': '.spec.externalSubnet',
      PHASE: '.status.phase',
      READY: f.READY,
      'INTERNAL IPS': ['.status.internalIPs', 'string', 1],
      'EXTERNAL IPS': ['.status.externalIPs', 'string', 1],
      'WORKING NODES': ['.status.workload.nodes', 'string', 1],
      AGE: ['.metadata.creationTimestamp', 'date'],
    }),
    subresources: {
      status: {},
      scale: {
        specReplicasPath: '.spec.replicas',
        statusReplicasPath: '.status.replicas',
        labelSelectorPath: '.status.labelSelector',
      },
    },
    spec: egressSpec(),
    status: egressStatus(),
  });

function egressSpec(): s.Schema {
  const either = (a: string, b: string): string => `size(self.${a}) != 0 || size(self.${b}) != 0`;
  const selector = (of: string): s.Schema =>
    f.selector(
      undefined,
      f.rule(
        either('matchLabels', 'matchExpressions'),
        `Each ${of} selector MUST have at least one matchLabels or matchExpressions`,
      ),
    );
  const policy = s.object({
    snat: s.boolean({ default: false }),
    ipBlocks: f.setOf(s.string({ anyOf: f.formats('ipv4', 'ipv6', 'cidr') })),
    subnets: f.setOf(s.string({ minLength: 1 })),
  });
  const addresses = f.setOf(s.string({ oneOf: [...f.formats('ipv4', 'ipv6'), ...f.addressPairs()] }));
  const oneForEachReplica = Object.entries({ Internal: 'internalIPs', External: 'externalIPs' }).map(
    ([side, field]) => ({
      rule: `!has(self.${field}) || size(self.${field}) == 0 || size(self.${field}) >= self.replicas`,
      message: `Size of ${side} IPs MUST be equal to or greater than Replicas`,
      fieldPath: `.${field}`,
    }),
  );
  const bfd = (standard: number): s.Schema => s.int32({ default: standard, minimum: 1, maximum: 3_600_000 });
  const operator = s.oneOf(['In', 'NotIn', 'Exists', 'DoesNotExist', 'Gt', 'Lt']);
  const label = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
  return s.object(
    {
      ...f.texts('vpc', 'internalSubnet', 'image'),
      externalSubnet: s.string(),
      replicas: replicas({ default: 1 }),
      prefix: s.string({ anyOf: f.matching('', String.raw`${label}(\.${label})*[-\.]?`), ...f.immutable() }),
      internalIPs: addresses,
      externalIPs: addresses,
      bfd: s.object({ enabled: s.boolean({ default: false }), minRX: bfd(1000), minTX: bfd(1000), multiplier: bfd(3) }),
      selectors: s.array(s.object({ namespaceSelector: selector('namespace'), podSelector: selector('pod') })),
      policies: s.array({
        ...policy,
        ...f.rule(either('ipBlocks', 'subnets'), 'Each policy MUST have at least one ipBlock or subnet'),
      }),
      trafficPolicy: s.oneOf(['Local', 'Cluster'], { default: 'Cluster' }),
      nodeSelector: s.array(
        s.object({
          matchLabels: s.map(s.string()),
          matchExpressions: s.array(f.requirement(operator, f.setOf(s.string()))),
          matchFields: s.array(f.requirement(operator, f.setOf(s.string()))),
        }),
      ),
      tolerations: f.tolerations(['Exists', 'Equal', 'Lt', 'Gt'], ['NoSchedule', 'PreferNoSchedule', 'NoExecute']),
    },
    {
      required: ['externalSubnet'],
      'x-kubernetes-validations': [
        ...oneForEachReplica,
        {
          rule: either('policies', 'selectors'),
          message: 'Each VPC Egress Gateway MUST have at least one policy or selector',
        },
      ],
    },
  );
}

function egressStatus(): s.Schema {
  const condition = s.object<string>(
    { ...s.condition().properties, lastUpdateTime: s.dateTime() },
    { required: ['lastTransitionTime', 'lastUpdateTime', 'observedGeneration', 'reason', 'status', 'type'] },
  );
  return s.object(
    {
      ...f.lists('internalIPs', 'externalIPs'),
      replicas: replicas(),
      labelSelector: s.string(),
      phase: s.oneOf(['Pending', 'Processing', 'Completed'], { default: 'Pending' }),
      ready: s.boolean({ default: false }),
      workload: s.object({ ...f.texts('apiVersion', 'kind', 'name'), nodes: s.strings() }),
      conditions: s.keyedList(condition, 'type'),
    },
    { required: ['conditions', 'phase'] },
  );
}
