import * as z from 'zod';
import { isAddress, isCidr, props as p, Release } from '../../../../kit';

const port = z.union([
  p.port,
  p.group({
    /** The pod's port, by number or by name. It is not the Service's. */
    port: z.union([p.port, p.dnsLabel]),
    /** The last port of a range. */
    endPort: p.port.optional(),
    /** The protocol. */
    protocol: z.enum(['TCP', 'UDP', 'SCTP']).default('TCP'),
  }),
]);

const range = p
  .text('an address, or a range such as "192.0.2.0/24"', (value) => isAddress(value) || isCidr(value))
  .transform((value) => (isCidr(value) ? value : `${value}/${value.includes(':') ? 128 : 32}`));

const peer = p
  .group({
    /** The pods of a namespace. */
    namespace: p.dnsLabel.optional(),
    /** The pods of another `Tenant`. Its isolation is opened to match. */
    tenant: z.custom<Release>((value) => Release.isRelease(value), { params: { expected: 'a Tenant' } }).optional(),
    /** Only the pods with these labels. Alone, it means such pods in any namespace. */
    pods: p.labels.optional(),
    /** An address or a range outside the cluster. */
    cidr: range.optional(),
    /** Only these ports of the pod that is called. A number is TCP. By default all. */
    ports: z.array(port).min(1).optional(),
  })
  .superRefine(({ namespace, tenant, pods = {}, cidr }, context) => {
    const places = [namespace, tenant, cidr].filter((place) => place !== undefined).length;
    const byLabel = Object.keys(pods).length > 0;
    if (places > 1 || (cidr && byLabel)) context.addIssue('names several peers. Give each an item of its own.');
    if (places === 0 && !byLabel) context.addIssue('names no peer. Give a namespace, a tenant, pods or a cidr.');
  });

export type Peer = z.output<typeof peer>;

export const kubernetesProps = {
  /** With `kubernetes`: the namespace, which may exist already. By default the tenant's name. */
  namespace: p.dnsLabel.optional(),
  /** With `kubernetes`: who else may call the tenant's pods. */
  allowFrom: z.array(peer).optional(),
  /** With `kubernetes`: what else the tenant's pods may call. */
  allowTo: z.array(peer).optional(),
  /** With `kubernetes`: the Pod Security level that the namespace enforces. By default as the parent, or `baseline`. */
  podSecurity: z.enum(['privileged', 'baseline', 'restricted']).optional(),
};
