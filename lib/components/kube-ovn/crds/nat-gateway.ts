import { schema as s, type Crd } from '../../../kit';
import { affinity } from './affinity';
import type { Dialect } from './dialect';
import * as f from './shared';

export function natGateway(d: Dialect): Crd {
  const asn = s.integer({ format: d.isGenerated ? 'int32' : 'uint32' });
  const applied = {
    ...f.lists('externalSubnets', 'selector'),
    qosPolicy: s.string(),
    tolerations: d.tolerations(['Equal', 'Exists', 'Lt', 'Gt'], ['NoExecute', 'NoSchedule', 'PreferNoSchedule']),
    affinity: affinity(d),
  };
  return d.kind({
    names: f.names('VpcNatGateway', 'vpc-nat-gateway', 'vpc-nat-gateways', 'vpc-nat-gw'),
    description: 'A pod that translates addresses between a custom VPC and an external network.',
    columns: f.columns({ Vpc: '.spec.vpc', Subnet: '.spec.subnet', LanIP: '.spec.lanIp' }),
    spec: s.object({
      ...applied,
      ...f.texts('vpc', 'subnet', 'lanIp'),
      noDefaultEIP: s.boolean(),
      routes: s.array(s.object({ cidr: s.string(d.limits({ format: 'cidr' })), nextHopIP: s.string() })),
      bgpSpeaker: s.object({
        ...f.switches('enabled', 'enableGracefulRestart'),
        ...f.texts('holdTime', 'routerId', 'password'),
        ...f.lists('neighbors', 'extraArgs'),
        asn,
        remoteAsn: asn,
      }),
      ...d.added({ annotations: s.map(s.string()) }),
    }),
    status: s.object(applied),
  });
}
