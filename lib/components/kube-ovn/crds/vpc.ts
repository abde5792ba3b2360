/** VPCs, and the services and policies inside them. */
import { schema as s, type Crd } from '../../../kit';
import type { Dialect } from './dialect';
import * as f from './shared';

export const vpcKinds = (d: Dialect): Crd[] => [vpc(d), vpcDns(d), switchLbRule(d), securityGroup(d), qosPolicy(d)];

function vpc(d: Dialect): Crd {
  const common = { ...f.switches('enableExternal', 'enableBfd'), extraExternalSubnets: s.strings() };
  const bfdPort = s.object({
    enabled: s.boolean({ default: false }),
    ip: s.string(d.limits({ anyOf: [...f.matching('', f.IPV4, f.IPV6), ...f.addressPairs()] })),
    nodeSelector: d.selector(f.selector(s.array(f.requirement(s.oneOf(['In', 'NotIn', 'Exists', 'DoesNotExist']))))),
  });
  const loadBalancers = ['tcp', 'udp', 'sctp'].flatMap((name) => [`${name}LoadBalancer`, `${name}SessionLoadBalancer`]);
  return d.kind({
    names: f.names('Vpc', 'vpc', 'vpcs', 'vpc'),
    description: 'An isolated network: a logical router with its own subnets and routes.',
    columns: f.columns({
      EnableExternal: ['.status.enableExternal', 'boolean'],
      EnableBfd: ['.status.enableBfd', 'boolean'],
      Standby: ['.status.standby', 'boolean'],
      Subnets: '.status.subnets',
      ExtraExternalSubnets: '.status.extraExternalSubnets',
      Namespaces: '.spec.namespaces',
      DefaultSubnet: '.status.defaultLogicalSwitch',
    }),
    spec: s.object({
      ...common,
      defaultSubnet: s.string(),
      namespaces: s.strings(),
      staticRoutes: s.array(s.object(f.texts('policy', 'cidr', 'nextHopIP', 'ecmpMode', 'bfdId', 'routeTable'))),
      policyRoutes: s.array(
        s.object({ priority: d.misspeltBounds(0, 32767), ...f.texts('action', 'match', 'nextHopIP') }),
      ),
      vpcPeerings: s.array(s.object(f.texts('remoteVpc', 'localConnectIP'))),
      bfdPort: {
        ...bfdPort,
        ...d.limits(f.rule("self.enabled == false || self.ip != ''", 'Port IP must be set when BFD Port is enabled')),
      },
    }),
    status: s.object({
      ...common,
      ...f.switches('default', 'standby'),
      ...f.texts('defaultLogicalSwitch', 'router', ...loadBalancers),
      ...f.lists('subnets', 'vpcPeerings'),
      bfdPort: s.object({ ...f.texts('ip', 'name'), nodes: s.strings() }),
      conditions: d.conditions(),
    }),
  });
}

const vpcDns = (d: Dialect): Crd =>
  d.kind({
    names: f.names('VpcDns', 'vpc-dns', 'vpc-dnses', 'vpc-dns'),
    description: "A DNS server inside a custom VPC that resolves the cluster's names.",
    columns: f.columns({
      Active: ['.status.active', 'boolean'],
      Vpc: '.spec.vpc',
      Subnet: '.spec.subnet',
      ...(d.isGenerated && { Corefile: '.spec.corefile' }),
    }),
    spec: s.object({
      ...f.texts('vpc', 'subnet'),
      replicas: s.int32(d.between(1, 3)),
      ...d.added({ corefile: s.string({ default: 'vpc-dns-corefile' }) }),
    }),
    status: s.object({ active: s.boolean(), conditions: d.conditions() }),
  });

function switchLbRule(d: Dialect): Crd {
  const port = s.int32(d.between(1, 65535));
  return d.kind({
    names: f.names('SwitchLBRule', 'switch-lb-rule', 'switch-lb-rules', 'slr'),
    description: 'A load balancer inside a custom VPC, on an address of your choice.',
    columns: f.columns({
      vip: '.spec.vip',
      'port(s)': '.status.ports',
      service: '.status.service',
      age: ['.metadata.creationTimestamp', 'date'],
    }),
    spec: s.object({
      ...f.texts('namespace', 'vip', 'sessionAffinity'),
      ...f.lists('selector', 'endpoints'),
      ports: s.array(s.object({ ...f.texts('name', 'protocol'), port, targetPort: port })),
    }),
    status: s.object({ ...f.texts('ports', 'service'), ...d.added({ conditions: d.conditions() }) }),
  });
}

function securityGroup(d: Dialect): Crd {
  const port = d.misspeltBounds(1, 65535);
  const rules = s.array(
    s.object({
      ...f.texts('ipVersion', 'protocol', 'policy', 'remoteType', 'remoteAddress', 'remoteSecurityGroup'),
      priority: d.misspeltBounds(1, 200),
      portRangeMin: port,
      portRangeMax: port,
      ...d.added({ localAddress: s.string(), sourcePortRangeMin: port, sourcePortRangeMax: port }),
    }),
  );
  return d.kind({
    names: f.names('SecurityGroup', 'security-group', 'security-groups', 'sg'),
    description: 'Rules for the incoming and outgoing traffic of the pods that name the group.',
    conversion: { strategy: 'None' },
    spec: s.object({
      ingressRules: rules,
      egressRules: rules,
      allowSameGroupTraffic: s.boolean(),
      ...d.added({ tier: s.integer() }),
    }),
    status: s.object({
      ...f.texts('portGroup', 'ingressMd5', 'egressMd5'),
      ...f.switches('allowSameGroupTraffic', 'ingressLastSyncSuccess', 'egressLastSyncSuccess'),
    }),
  });
}

function qosPolicy(d: Dialect): Crd {
  const binding = { shared: s.boolean(), bindingType: s.string() };
  const limit = s.object({
    ...f.texts('name', 'interface', 'rateMax', 'burstMax', 'direction', 'matchType', 'matchValue'),
    priority: s.integer(),
  });
  const named = { ...limit, required: ['name'] };
  return d.kind({
    names: f.names('QoSPolicy', 'qos-policy', 'qos-policies', 'qos'),
    description: 'Bandwidth limits for a NAT gateway or one of its external addresses.',
    columns: f.columns({ Shared: '.spec.shared', BindingType: '.spec.bindingType' }),
    spec: s.object({ ...binding, bandwidthLimitRules: d.isGenerated ? s.array(named) : s.keyedList(named, 'name') }),
    status: s.object({
      ...binding,
      bandwidthLimitRules: s.array(d.isGenerated ? named : limit),
      conditions: d.conditions(),
    }),
  });
}
