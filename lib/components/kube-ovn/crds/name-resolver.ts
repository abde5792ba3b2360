import { kindNames, schema as s, type Crd } from '../../../kit';
import type { Dialect } from './dialect';
import * as f from './shared';

export function nameResolver(d: Dialect): Crd {
  const name = s.string({ maxLength: 254, pattern: String.raw`^(\*\.)?([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?\.){2,}$` });
  const address = s.object(
    { ip: s.string(), lastLookupTime: s.dateTime(), ttlSeconds: s.int32() },
    { required: ['ip', 'lastLookupTime', 'ttlSeconds'] },
  );
  const resolved = s.object(
    {
      conditions: s.keyedList(s.condition(), 'type'),
      dnsName: name,
      resolutionFailures: s.int32(),
      resolvedAddresses: s.keyedList(address, 'ip'),
    },
    { required: ['dnsName', 'resolvedAddresses'] },
  );
  return d.kind({
    names: kindNames('DNSNameResolver', 'dnsnameresolvers', ['dnr']),
    description: 'A domain name in a network policy, and the addresses that it resolves to.',
    required: ['spec'],
    spec: s.object(
      { name: { ...name, ...f.rule('self == oldSelf', 'spec.name is immutable') } },
      { required: ['name'] },
    ),
    status: s.object({ resolvedNames: s.keyedList(resolved, 'dnsName') }),
  });
}
