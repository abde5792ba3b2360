import * as z from 'zod';
import { props as p } from '../../../kit';
import * as c from './common';

export const ownSecret = p.dnsName.optional();

export const serverCertificate = {
  /** A Secret of your own to mount, in place of the issued one. */
  secret: ownSecret,
  /** More names in the issued certificate. */
  dnsNames: z.array(p.text('a host name', /^[\w*.-]+$/)).default([]),
  /** Addresses in the issued certificate. */
  ipAddresses: z.array(p.ipAddress).default([]),
};
export const serverTls = p.group(serverCertificate);
export type ServerTls = z.output<typeof serverTls>;

/** How long a certificate lasts. */
const validityDays = c.positive.default(365);

const certgen = p.group({
  /** A Job issues them, from a CA that it keeps in the cluster. */
  method: z.literal('certgen'),
  validityDays,
  /** When certgen renews them, as a CronJob's schedule. `false` is never. */
  schedule: z.union([z.literal(false), z.string().min(1)]).default('0 0 1 */4 *'),
  /** Has certgen make the Secret `cilium-ca` if it is absent. */
  generateCa: c.on,
  ...c.container,
  /** Taints that certgen's pods tolerate. */
  tolerations: p.tolerations.default([]),
  /** Labels that their node must have. */
  nodeSelector: c.labels,
  /** More labels of the pods. */
  podLabels: c.labels,
  /** Annotations of the first Job. */
  jobAnnotations: c.annotations,
  /** Annotations of the CronJob. */
  cronJobAnnotations: c.annotations,
  /** When a finished renewal is deleted. `false` is never, the default from 1.19; before, it is 1800. */
  ttlSecondsAfterFinished: z.union([z.literal(false), p.count]).optional(),
});
export type CertgenConfig = z.output<typeof certgen>;

const certManager = p.group({
  /** cert-manager issues them, from your issuer. */
  method: z.literal('cert-manager'),
  validityDays,
  /** The Issuer or ClusterIssuer of cert-manager. */
  issuer: p.group({
    /** Its name. */
    name: p.dnsName,
    /** Its kind. */
    kind: c.word.optional(),
    /** Its API group. */
    group: c.word.optional(),
  }),
});

const ownCertificates = p.group({
  /** You name a Secret for each. */
  method: z.literal('own'),
});

export const certificates = z
  .discriminatedUnion('method', [certgen, certManager, ownCertificates])
  .prefault({ method: 'certgen' });
