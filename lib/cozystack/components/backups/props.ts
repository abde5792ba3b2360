import * as z from 'zod';
import { image, props as p, release } from '../../../kit';

const namespacePattern = p.text('a namespace, or a pattern such as "tenant-*"', /^[a-z0-9*?[\]-]{1,63}$/);

export const cozystackBackupsProps = p.group({
  /** The namespace that the controller runs in. */
  namespace: p.dnsLabel.default('cozy-backup-controller'),
  /** How long Velero keeps a backup of the default strategy. The largest unit is the hour. */
  retention: p.duration
    .refine((duration) => /[1-9]/.test(duration), { params: { expected: 'longer than zero' } })
    .default('720h'),
  /** The namespaces that the default strategy backs up. `*` stands for all. */
  namespaces: z.array(namespacePattern).min(1).default(['*']),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** The number of pods. One leads, and the others wait. */
  replicas: p.count.default(2),
  /** Logs at the debug level. */
  debug: z.boolean().default(false),
  /** Serves Prometheus metrics over HTTPS, to those who may get `/metrics`. */
  metrics: z.boolean().default(false),
  /** Where it serves them. */
  metricsAddress: p.text('an address such as ":8443"', /^(?:[\w.-]*|\[[\da-f:]+\]):[1-9]\d{0,4}$/).default(':8443'),
  ...p.scheduling,
  /** Requests and limits of the container. */
  resources: p.resources.default({
    limits: { cpu: '500m', memory: '128Mi' },
    requests: { cpu: '10m', memory: '64Mi' },
  }),
  /** The release's own settings. */
  release,
});

export interface CozystackBackupsProps extends z.input<typeof cozystackBackupsProps> {}
export type CozystackBackupsConfig = z.output<typeof cozystackBackupsProps>;
