/** Subnets and the addresses in them. */
import { schema as s, type Crd } from '../../../kit';
import type { Dialect } from './dialect';
import * as f from './shared';

export const addressKinds = (d: Dialect): Crd[] => [subnet(d), ipPool(d), ip(d), vip(d)];

function subnet(d: Dialect): Crd {
  const natRule = { action: d.oneOf(['nat', 'forward']), match: s.object(f.texts('srcIPs', 'dstIPs')) };
  const requirement = s.object({ ...f.texts('key', 'operator'), values: s.strings() });
  const selectors = s.array(d.selector(f.selector(s.array(requirement))));
  const unsigned = (limits: s.Schema): s.Schema => (d.isGenerated ? s.int32() : s.integer(limits));
  return d.kind({
    names: f.plainNames('Subnet'),
    description: 'A range of pod addresses on one logical switch, with its gateway and access rules.',
    columns: f.columns({
      Provider: '.spec.provider',
      Vpc: '.spec.vpc',
      Vlan: '.spec.vlan',
      Protocol: '.spec.protocol',
      CIDR: '.spec.cidrBlock',
      Private: ['.spec.private', 'boolean'],
      NAT: ['.spec.natOutgoing', 'boolean'],
      Default: ['.spec.default', 'boolean'],
      GatewayType: '.spec.gatewayType',
      V4Used: ['.status.v4usingIPs', 'number'],
      V4Available: ['.status.v4availableIPs', 'number'],
      V6Used: ['.status.v6usingIPs', 'number'],
      V6Available: ['.status.v6availableIPs', 'number'],
      ExcludeIPs: '.spec.excludeIps',
      U2OInterconnectionIP: '.status.u2oInterconnectionIP',
    }),
    name: s.string({ pattern: '^[^0-9]' }),
    spec: s.object<string>({
      ...f.texts('vpc', 'cidrBlock', 'provider', 'vlan', 'routeTable', 'nodeNetwork', 'u2oInterconnectionIP'),
      ...f.texts('gateway', 'gatewayType', 'gatewayNode', 'externalEgressGateway'),
      ...f.texts('dhcpV4Options', 'dhcpV6Options', 'ipv6RAConfigs'),
      ...f.lists('namespaces', 'excludeIps', 'vips', 'allowSubnets'),
      ...f.switches('default', 'private', 'natOutgoing', 'logicalGateway', 'allowEWTraffic', 'u2oInterconnection'),
      ...f.switches('disableGatewayCheck', 'disableInterConnection', 'enableDHCP', 'enableIPv6RA'),
      ...f.switches('enableLb', 'enableEcmp', 'enableMulticastSnoop', 'enableExternalLBAddress'),
      protocol: d.oneOf(['IPv4', 'IPv6', 'Dual']),
      mtu: unsigned({ minimum: 68, maximum: 65535 }),
      namespaceSelectors: selectors,
      gatewayNodeSelectors: selectors,
      policyRoutingPriority: unsigned({ minimum: 1, maximum: 32765 }),
      policyRoutingTableID: unsigned({ minimum: 1, maximum: 2 ** 31 - 1, not: { enum: [252, 253, 254, 255] } }),
      natOutgoingPolicyRules: s.array(s.object(natRule)),
      acls: s.array(
        s.object({
          direction: d.oneOf(['from-lport', 'to-lport']),
          priority: s.integer(d.between(0, 32767)),
          match: s.string(),
          action: d.oneOf(['allow-related', 'allow-stateless', 'allow', 'drop', 'reject']),
        }),
      ),
      ...(d.has('overlayOnlyRouting') && { u2oFeatures: s.object(f.switches('overlayOnlyRouting')) }),
    }),
    status: s.object({
      ...f.numbers('v4availableIPs', 'v4usingIPs', 'v6availableIPs', 'v6usingIPs'),
      ...f.texts('v4availableIPrange', 'v4usingIPrange', 'v6availableIPrange', 'v6usingIPrange'),
      ...f.texts('activateGateway', 'dhcpV4OptionsUUID', 'dhcpV6OptionsUUID', 'mcastQuerierIP', 'mcastQuerierMAC'),
      ...f.texts('u2oInterconnectionIP', 'u2oInterconnectionMAC', 'u2oInterconnectionVPC'),
      natOutgoingPolicyRules: s.array(s.object({ ruleID: s.string(), ...natRule })),
      conditions: d.conditions(),
    }),
  });
}

function ipPool(d: Dialect): Crd {
  const spans = f.matching(...[f.IPV4, f.IPV6].map((address) => String.raw`${address}\.\.${address}`));
  return d.kind({
    names: f.plainNames('IPPool'),
    description: 'Some addresses of a subnet, set aside for chosen namespaces or workloads.',
    columns: f.columns({
      Subnet: '.spec.subnet',
      enableAddressSet: ['.spec.enableAddressSet', 'boolean'],
      IPs: '.spec.ips',
      V4Used: ['.status.v4UsingIPs', 'number'],
      V4Available: ['.status.v4AvailableIPs', 'number'],
      V6Used: ['.status.v6UsingIPs', 'number'],
      V6Available: ['.status.v6AvailableIPs', 'number'],
    }),
    spec: s.object(
      {
        subnet: s.string(d.limits(f.immutable())),
        namespaces: d.setOf(s.string()),
        ips: d.setOf(s.string(d.limits({ anyOf: [...f.formats('ipv4', 'ipv6', 'cidr'), ...spans] })), { minItems: 1 }),
        enableAddressSet: s.boolean({ default: false }),
      },
      { required: ['subnet', 'ips'] },
    ),
    status: s.object({
      ...f.numbers('v4AvailableIPs', 'v4UsingIPs', 'v6AvailableIPs', 'v6UsingIPs'),
      ...f.texts('v4AvailableIPRange', 'v4UsingIPRange', 'v6AvailableIPRange', 'v6UsingIPRange'),
      conditions: d.conditions(),
    }),
  });
}

const ip = (d: Dialect): Crd =>
  d.kind({
    names: f.plainNames('IP'),
    description: 'The addresses that one interface of a pod or node holds.',
    subresources: {},
    columns: f.columns({
      V4IP: '.spec.v4IpAddress',
      V6IP: '.spec.v6IpAddress',
      Mac: '.spec.macAddress',
      Node: '.spec.nodeName',
      Subnet: '.spec.subnet',
    }),
    spec: s.object({
      ...f.texts('podName', 'podType', 'namespace', 'nodeName', 'containerID', 'subnet'),
      ...f.texts('ipAddress', 'v4IpAddress', 'v6IpAddress', 'macAddress'),
      ...f.lists('attachSubnets', 'attachIps', 'attachMacs'),
    }),
  });

const vip = (d: Dialect): Crd =>
  d.kind({
    names: f.names('Vip', 'vip', 'vips', 'vip'),
    description: 'An address of a subnet that is reserved without a pod, for pods to share or take over.',
    subresources: {},
    columns: f.columns({
      Namespace: '.spec.namespace',
      V4IP: '.status.v4ip',
      V6IP: '.status.v6ip',
      Mac: '.status.mac',
      Subnet: '.spec.subnet',
      Type: '.status.type',
    }),
    spec: s.object({
      ...f.texts('namespace', 'subnet', 'type', 'v4ip', 'v6ip', 'macAddress'),
      ...f.lists('attachSubnets', 'selector'),
    }),
    status: s.object({ ...f.texts('type', 'v4ip', 'v6ip', 'mac'), selector: s.strings(), conditions: d.conditions() }),
  });
