import { schema as s, type Crd } from '../../../kit';
import type { Dialect } from './dialect';
import * as f from './shared';

const replicas = (d: Dialect, more?: s.Schema): s.Schema => s.int32({ ...d.between(0, 10), ...more });

export const egressGateway = (d: Dialect): Crd =>
  d.kind({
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
    spec: egressSpec(d),
    status: egressStatus(d),
  });

function egressSpec(d: Dialect): s.Schema {
  const either = (a: string, b: string): string => `size(self.${a}) != 0 || size(self.${b}) != 0`;
  const selector = (of: string): s.Schema =>
    d.selector(
      f.selector(
        undefined,
        f.rule(
          either('matchLabels', 'matchExpressions'),
          `Each ${of} selector MUST have at least one matchLabels or matchExpressions`,
        ),
      ),
    );
  const policy = s.object({
    snat: s.boolean({ default: false }),
    ipBlocks: d.setOf(s.string(d.limits({ anyOf: f.formats('ipv4', 'ipv6', 'cidr') }))),
    subnets: d.setOf(s.string(d.limits({ minLength: 1 }))),
  });
  const addresses = d.setOf(s.string(d.limits({ oneOf: [...f.formats('ipv4', 'ipv6'), ...f.addressPairs()] })));
  const oneForEachReplica = Object.entries({ Internal: 'internalIPs', External: 'externalIPs' }).map(
    ([side, field]) => ({
      rule: `!has(self.${field}) || size(self.${field}) == 0 || size(self.${field}) >= self.replicas`,
      message: `Size of ${side} IPs MUST be equal to or greater than Replicas`,
      fieldPath: `.${field}`,
    }),
  );
  const bfd = (standard: number): s.Schema => s.int32({ default: standard, minimum: 1, maximum: 3_600_000 });
  const operator = d.oneOf(['In', 'NotIn', 'Exists', 'DoesNotExist', 'Gt', 'Lt']);
  const requirements = s.array(f.requirement(operator, d.isGenerated ? s.atomicList(s.string()) : d.setOf(s.string())));
  const label = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
  return s.object<string>(
    {
      ...f.texts('vpc', 'internalSubnet', 'image'),
      externalSubnet: s.string(),
      replicas: replicas(d, { default: 1 }),
      prefix: s.string(d.limits({ anyOf: f.matching('', String.raw`${label}(\.${label})*[-\.]?`), ...f.immutable() })),
      internalIPs: addresses,
      externalIPs: addresses,
      bfd: s.object({ enabled: s.boolean({ default: false }), minRX: bfd(1000), minTX: bfd(1000), multiplier: bfd(3) }),
      selectors: s.array(s.object({ namespaceSelector: selector('namespace'), podSelector: selector('pod') })),
      policies: s.array({
        ...policy,
        ...d.limits(f.rule(either('ipBlocks', 'subnets'), 'Each policy MUST have at least one ipBlock or subnet')),
      }),
      trafficPolicy: d.oneOf(['Local', 'Cluster'], { default: 'Cluster' }),
      nodeSelector: s.array(
        s.object({
          matchLabels: s.map(s.string()),
          matchExpressions: requirements,
          matchFields: requirements,
        }),
      ),
      tolerations: d.tolerations(['Exists', 'Equal', 'Lt', 'Gt'], ['NoSchedule', 'PreferNoSchedule', 'NoExecute']),
      ...(d.has('egressResources') && { resources: resources(), bandwidth: bandwidth(d) }),
      ...(d.has('evpn') && f.texts('bgpConf', 'evpnConf')),
    },
    {
      required: ['externalSubnet'],
      ...d.limits({
        'x-kubernetes-validations': [
          ...oneForEachReplica,
          {
            rule: either('policies', 'selectors'),
            message: 'Each VPC Egress Gateway MUST have at least one policy or selector',
          },
        ],
      }),
    },
  );
}

const resources = (): s.Schema =>
  s.object({
    claims: s.keyedList(s.object({ name: s.string(), request: s.string() }, { required: ['name'] }), 'name'),
    limits: s.map(s.quantity()),
    requests: s.map(s.quantity()),
  });

/** In Mbit/s, or in some versions as a quantity of bits. */
function bandwidth(d: Dialect): s.Schema {
  const most = 9_223_372_036_854;
  const quantity: s.Schema = {
    pattern: String.raw`^([0-9]+|([0-9]+(\.[0-9]+)?|\.[0-9]+)(M|Mi|G|Gi))$`,
    'x-kubernetes-int-or-string': true,
    ...f.rule(
      `type(self) == int ? self >= 0 && self <= ${most} : true`,
      `integer bandwidth must be between 0 and ${most} Mbps`,
    ),
  };
  const rate = d.has('bandwidthQuantities') ? quantity : s.int64();
  return s.object({ ingress: rate, egress: rate });
}

function egressStatus(d: Dialect): s.Schema {
  const condition = s.object<string>(
    { ...s.condition().properties, lastUpdateTime: s.dateTime() },
    { required: ['lastTransitionTime', 'lastUpdateTime', 'observedGeneration', 'reason', 'status', 'type'] },
  );
  return s.object(
    {
      ...f.lists('internalIPs', 'externalIPs'),
      replicas: replicas(d),
      labelSelector: s.string(),
      phase: d.oneOf(['Pending', 'Processing', 'Completed'], { default: 'Pending' }),
      ready: s.boolean({ default: false }),
      workload: s.object({ ...f.texts('apiVersion', 'kind', 'name'), nodes: s.strings() }),
      conditions: d.isGenerated ? d.conditions() : s.keyedList(condition, 'type'),
    },
    { required: ['conditions', 'phase'] },
  );
}
