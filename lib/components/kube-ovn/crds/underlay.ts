/** The physical network. */
import { schema as s, when, type Crd } from '../../../kit';
import type { Dialect } from './dialect';
import * as f from './shared';

export const underlayKinds = (d: Dialect): Crd[] => [providerNetwork(d), vlan(d)];

function providerNetwork(d: Dialect): Crd {
  const device = s.string({ maxLength: 15, pattern: String.raw`^[^/\s]+$` });
  return d.kind({
    names: f.names('ProviderNetwork', 'provider-network', 'provider-networks', ...when(d.isGenerated, 'pn')),
    description: 'A physical network, and the interface through which each node reaches it.',
    columns: f.columns({ DefaultInterface: '.spec.defaultInterface', Ready: f.READY }),
    name: s.string({ maxLength: 12, not: { enum: ['int'] } }),
    spec: s.object(
      {
        ...f.switches('exchangeLinkName', 'autoCreateVlanSubinterfaces', 'preserveVlanInterfaces'),
        defaultInterface: device,
        customInterfaces: s.array(s.object({ interface: device, nodes: s.strings() })),
        nodeSelector: d.selector(f.keyedSelector()),
        excludeNodes: s.strings(),
        vlanInterfaces: s.array(s.string(d.limits({ pattern: String.raw`^[a-zA-Z0-9_-]+\.[0-9]{1,4}$` }))),
      },
      { required: ['defaultInterface'] },
    ),
    status: s.object({
      ...f.lists('readyNodes', 'notReadyNodes', 'vlans'),
      ready: s.boolean(),
      conditions: d.conditions('node'),
    }),
  });
}

const vlan = (d: Dialect): Crd =>
  d.kind({
    names: f.plainNames('Vlan'),
    description: 'A VLAN of a provider network, on which subnets can be placed.',
    columns: f.columns({ ID: '.spec.id', Provider: '.spec.provider', conflict: ['.status.conflict', 'boolean'] }),
    spec: s.object(
      {
        id: s.integer(d.between(0, 4095)),
        provider: s.string(),
        vlanId: s.integer(),
        providerInterfaceName: s.string(),
      },
      { required: ['provider'] },
    ),
    status: s.object({ subnets: s.strings(), conflict: s.boolean(), ...d.added({ conditions: d.conditions() }) }),
  });
