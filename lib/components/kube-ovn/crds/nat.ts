/** External addresses and NAT rules: one set for gateway pods, which use iptables, and one for OVN's routers. */
import { schema as s, when, type Crd } from '../../../kit';
import type { Dialect } from './dialect';
import * as f from './shared';

export const natKinds = (d: Dialect): Crd[] => [...iptablesKinds(d), ...ovnKinds(d)];

const status = (d: Dialect, ...fields: string[]): s.Schema =>
  s.object({ ready: s.boolean(), ...f.texts(...fields), conditions: d.conditions() });

function iptablesKinds(d: Dialect): Crd[] {
  const ruleStatus = (...fields: string[]): s.Schema => status(d, 'v4ip', 'v6ip', 'natGwDp', 'redo', ...fields);
  const forwarding = ['protocol', 'externalPort', 'internalIp', 'internalPort'];
  return [
    d.kind({
      names: f.names('IptablesEIP', 'iptables-eip', 'iptables-eips', 'eip'),
      description: 'An external address held by a NAT gateway pod.',
      columns: f.columns({
        IP: '.status.ip',
        Mac: '.spec.macAddress',
        Nat: '.status.nat',
        NatGwDp: '.spec.natGwDp',
        Ready: f.READY,
      }),
      spec: s.object(f.texts('v4ip', 'v6ip', 'macAddress', 'natGwDp', 'qosPolicy', 'externalSubnet')),
      status: status(d, 'ip', 'nat', 'redo', 'qosPolicy'),
    }),
    d.kind({
      names: f.names('IptablesFIPRule', 'iptables-fip-rule', 'iptables-fip-rules', 'fip'),
      description: "Maps a NAT gateway's external address to one internal address, in both directions.",
      columns: f.columns({
        Eip: '.spec.eip',
        V4ip: '.status.v4ip',
        InternalIp: '.spec.internalIp',
        V6ip: '.status.v6ip',
        Ready: f.READY,
        NatGwDp: '.status.natGwDp',
      }),
      spec: s.object(f.texts('eip', 'internalIp')),
      status: ruleStatus('internalIp'),
    }),
    d.kind({
      names: f.names('IptablesDnatRule', 'iptables-dnat-rule', 'iptables-dnat-rules', 'dnat'),
      description: "Forwards a port of a NAT gateway's external address to an internal address.",
      columns: f.columns({
        Eip: '.spec.eip',
        Protocol: '.spec.protocol',
        V4ip: '.status.v4ip',
        V6ip: '.status.v6ip',
        InternalIp: '.spec.internalIp',
        ExternalPort: '.spec.externalPort',
        InternalPort: '.spec.internalPort',
        NatGwDp: '.status.natGwDp',
        Ready: f.READY,
      }),
      spec: s.object(f.texts('eip', ...forwarding)),
      status: ruleStatus(...forwarding),
    }),
    d.kind({
      names: f.names('IptablesSnatRule', 'iptables-snat-rule', 'iptables-snat-rules', 'snat'),
      description: "Sends an internal range's outgoing traffic from a NAT gateway's external address.",
      columns: f.columns({
        EIP: '.spec.eip',
        V4ip: '.status.v4ip',
        V6ip: '.status.v6ip',
        InternalCIDR: '.spec.internalCIDR',
        NatGwDp: '.status.natGwDp',
        Ready: f.READY,
      }),
      spec: s.object(f.texts('eip', 'internalCIDR')),
      status: ruleStatus('internalCIDR'),
    }),
  ];
}

function ovnKinds(d: Dialect): Crd[] {
  const ruleStatus = (...fields: string[]): s.Schema => status(d, 'vpc', 'v4Eip', 'v6Eip', ...fields);
  const external = { V4Eip: '.status.v4Eip', V6Eip: '.status.v6Eip' };
  const internal = { V4Ip: '.status.v4Ip', V6Ip: '.status.v6Ip' };
  const forwarding = ['protocol', 'externalPort', 'internalPort', 'ipName', 'v4Ip', 'v6Ip'];
  return [
    d.kind({
      names: f.names('OvnEip', 'ovn-eip', 'ovn-eips', 'oeip'),
      description: 'An external address held by an OVN router or a gateway node.',
      columns: f.columns({
        V4IP: '.status.v4Ip',
        V6IP: '.status.v6Ip',
        Mac: '.status.macAddress',
        Type: '.status.type',
        Nat: '.status.nat',
        Ready: f.READY,
        ExternalSubnet: '.spec.externalSubnet',
      }),
      spec: s.object(f.texts('externalSubnet', 'type', 'v4Ip', 'v6Ip', 'macAddress')),
      status: status(d, 'type', 'nat', 'v4Ip', 'v6Ip', 'macAddress'),
    }),
    d.kind({
      names: f.names('OvnFip', 'ovn-fip', 'ovn-fips', 'ofip'),
      description: 'Maps an OvnEip to one internal address, in both directions.',
      columns: f.columns({
        Vpc: '.status.vpc',
        Type: '.spec.type',
        ...external,
        ...internal,
        Ready: f.READY,
        IpType: '.spec.ipType',
        IpName: '.spec.ipName',
      }),
      spec: s.object(f.texts('ovnEip', 'ipType', 'type', 'ipName', 'vpc', 'v4Ip', 'v6Ip')),
      status: ruleStatus('v4Ip', 'v6Ip', ...when(d.isGenerated, 'macAddress')),
    }),
    d.kind({
      names: f.names('OvnDnatRule', 'ovn-dnat-rule', 'ovn-dnat-rules', 'odnat'),
      description: 'Forwards a port of an OvnEip to an internal address.',
      columns: f.columns({
        Vpc: '.status.vpc',
        Eip: '.spec.ovnEip',
        Protocol: '.status.protocol',
        ...external,
        ...internal,
        InternalPort: '.status.internalPort',
        ExternalPort: '.status.externalPort',
        IpName: '.spec.ipName',
        Ready: f.READY,
      }),
      spec: s.object(f.texts('ovnEip', 'ipType', 'vpc', ...forwarding)),
      status: ruleStatus(...forwarding),
    }),
    d.kind({
      names: f.names('OvnSnatRule', 'ovn-snat-rule', 'ovn-snat-rules', 'osnat'),
      description: 'Sends the outgoing traffic of a subnet or an address from an OvnEip.',
      columns: f.columns({
        Vpc: '.status.vpc',
        ...external,
        V4IpCidr: '.status.v4IpCidr',
        V6IpCidr: '.status.v6IpCidr',
        Ready: f.READY,
      }),
      spec: s.object(f.texts('ovnEip', 'vpcSubnet', 'ipName', 'vpc', 'v4IpCidr', 'v6IpCidr')),
      status: ruleStatus('v4IpCidr', 'v6IpCidr'),
    }),
  ];
}
