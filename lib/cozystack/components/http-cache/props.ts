import * as z from 'zod';
import { familyOf, image, isAddress, props as p } from '../../../kit';
import { addressOrRange, application } from '../../application-props';
import { presetOr, sizing } from '../../presets';

function isOrigin(text: string): boolean {
  const [, bracketed, host = '', port] = /^(?:\[(.+)\]|([^:]+))(?::([1-9]\d*))?$/.exec(text) ?? [];
  if (port !== undefined && !p.port.safeParse(Number(port)).success) return false;
  if (bracketed !== undefined) return isAddress(bracketed) && familyOf(bracketed) === 'ipv6';
  return /^[\d.]+$/.test(host) ? isAddress(host) : p.dnsName.safeParse(host.toLowerCase().replace(/\.$/, '')).success;
}

const origin = p.text('a host name, an IPv4 address or an IPv6 address in brackets, with an optional port', isOrigin);

export const httpCacheProps = p.group({
  /** The origins, reached over plain HTTP: `origin.example.org`, `192.0.2.1:8080` or `[2001:db8::1]:80`. */
  endpoints: z.array(origin).min(1),
  /** The size of each cache's claim. The cache grows to nine tenths of it, so a new size restarts the caches. */
  size: p.quantity.prefault('10Gi'),
  /** The storage class of the claims. By default the cluster's. */
  storageClass: p.dnsName.optional(),
  /** Makes HAProxy's Service a load balancer. */
  external: z.boolean().default(false),
  /** Opens a port on every node for that load balancer. Hetzner's RobotLB needs it. */
  nodePorts: z.boolean().default(false),
  /** The only addresses and ranges from which HAProxy takes connections. By default any. */
  allowFrom: z.array(addressOrRange).min(1).optional(),
  /** The proxies that spread requests over the caches. */
  haproxy: p
    .group({
      /** The number of pods. */
      replicas: p.count.default(2),
      /** A whole image reference, or the parts of the pinned image to replace. */
      image,
      /** The size of each. */
      preset: presetOr('nano'),
      ...sizing,
      ...p.scheduling,
    })
    .prefault({}),
  /** The caches. */
  nginx: p
    .group({
      /** The number of caches. Each needs a node of its own. Lowering it drops the last ones with their claims. */
      replicas: p.count.max(1000).default(2),
      /** A whole image reference, or the parts of the pinned image to replace. */
      image,
      /** The size of each. */
      preset: presetOr('nano'),
      ...sizing,
      ...p.scheduling,
    })
    .prefault({}),
  ...application,
});

export interface HttpCacheProps extends z.input<typeof httpCacheProps> {}
export type HttpCacheConfig = z.output<typeof httpCacheProps>;
