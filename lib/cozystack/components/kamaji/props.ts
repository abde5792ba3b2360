import * as z from 'zod';
import { image, optionalImage, props as p, release } from '../../../kit';
import type { PodSecurityContext, Probe, SecurityContext } from '../../../kube/k8s';

const probe = p.fragment<Probe>('Probe');
const bindAddress = p.text('an address to listen on, such as ":8080", or "0" for none', /^(?:0|\S*:\d{1,5})$/);

const serviceAccount = p.group({
  /** Without it, the account must come from elsewhere. */
  create: z.boolean().default(true),
  /** Empty text means `fullName`, or `default` if none is created. */
  name: z.union([p.dnsName, z.literal('')]).default('kamaji-controller-manager'),
  /** Annotations of the account. */
  annotations: p.annotations.default({}),
});

export const kamajiProps = p.group({
  /** The namespace that Kamaji runs in. */
  namespace: p.dnsLabel.default('cozy-kamaji'),
  /** The label `app.kubernetes.io/name`, which is in the selector. */
  name: z.string().min(1).optional(),
  /** What the objects' names start with. By default the id, followed by `name` unless the id contains it. */
  fullName: z.string().min(1).optional(),
  /** The number of pods. */
  replicas: p.count.default(1),
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** The image of the Jobs that move a control plane to another datastore. By default `image`; `false` leaves it to Kamaji. */
  migrateImage: z.union([z.literal(false), optionalImage]).optional(),
  /** When the image is pulled. */
  pullPolicy: p.pullPolicy.default('IfNotPresent'),
  /** Names of the Secrets that the service account pulls images with. */
  pullSecrets: z.array(p.dnsName).default([]),
  /** The DataStore of control planes that name none. Empty text means that each must name one. */
  defaultDataStore: z.union([p.dnsName, z.literal('')]).default('default'),
  /** Sends anonymous usage figures to Kamaji's makers. */
  telemetry: z.boolean().default(true),
  /** Logs at the debug level, as text. */
  debug: z.boolean().default(false),
  /** Adds a ServiceMonitor, and so requires `prometheus-operator`. */
  serviceMonitor: z.boolean().default(false),
  /** Where metrics are served. The container's port stays 8080. */
  metricsAddress: bindAddress.default(':8080'),
  /** Where the probes are answered. The container's port stays 8081. */
  healthAddress: bindAddress.default(':8081'),
  /** Where the controller keeps temporary files. */
  temporaryDirectory: p.absolutePath.default('/tmp/kamaji'),
  /** More arguments, after all others. */
  extraArgs: z.array(z.string()).default([]),
  /** The liveness probe. `{}` leaves it out. */
  livenessProbe: probe.default({
    httpGet: { path: '/healthz', port: 'healthcheck' },
    initialDelaySeconds: 15,
    periodSeconds: 20,
  }),
  /** The readiness probe. `{}` leaves it out. */
  readinessProbe: probe.default({
    httpGet: { path: '/readyz', port: 'healthcheck' },
    initialDelaySeconds: 5,
    periodSeconds: 10,
  }),
  /** The controller's service account. */
  serviceAccount: serviceAccount.prefault({}),
  /** Annotations of the pods. */
  podAnnotations: p.annotations.default({}),
  /** The security context of the pods. `{}` leaves it out. */
  podSecurityContext: p.fragment<PodSecurityContext>('PodSecurityContext').default({ runAsNonRoot: true }),
  /** The container's security context. `{}` leaves it out. */
  securityContext: p.fragment<SecurityContext>('SecurityContext').default({ allowPrivilegeEscalation: false }),
  /** Requests and limits. */
  resources: p.resources.default({
    limits: { cpu: '200m', memory: '500Mi' },
    requests: { cpu: '100m', memory: '100Mi' },
  }),
  ...p.scheduling,
  /** Node and pod affinity. */
  affinity: p.affinity.default({}),
  /** The release's own settings. */
  release,
});

export interface KamajiProps extends z.input<typeof kamajiProps> {}
export type KamajiConfig = z.output<typeof kamajiProps>;
