/** The schemas that several of Cilium's props are built from. */
import * as z from 'zod';
import { image, props as p, type JsonMap } from '../../../kit';
import type {
  DeploymentStrategy,
  EnvVar,
  PodSecurityContext,
  SecurityContext,
  TopologySpreadConstraint,
} from '../../../kube/k8s';

export const on = z.boolean().default(true);
export const off = z.boolean().default(false);
export const unset = z.boolean().optional();
export const word = p.text('one word', /^\S+$/);
export const words = z.array(word).default([]);
export const positive = z.int().min(1);
export const labels = p.labels.default({});
export const annotations = p.annotations.default({});
export const resources = p.resources.default({});
export const extraArgs = z.array(z.string()).default([]);
export const extraEnv = z.array(p.fragment<EnvVar>('EnvVar')).default([]);
export const securityContext = p.fragment<SecurityContext>('SecurityContext');
export const podSecurityContext = p.fragment<PodSecurityContext>('PodSecurityContext');
export const deploymentStrategy = p.fragment<DeploymentStrategy>('DeploymentStrategy');
export const trafficPolicy = z.enum(['Cluster', 'Local']).default('Cluster');

type Switch<Settings extends z.ZodObject, Off> = z.ZodType<z.output<Settings> | Off, boolean | z.input<Settings>>;

/** A feature's settings, or `true` for their defaults. `false` stays, to tell it from a prop that was not given. */
export function toggle<Settings extends z.ZodObject>(settings: Settings): Switch<Settings, false> {
  return z
    .union([z.boolean(), settings])
    .transform((given) => (given === true ? settings.parse({}, { jitless: true }) : given));
}

/** The same, where off is undefined. */
export function feature<Settings extends z.ZodObject>(settings: Settings): Switch<Settings, undefined> {
  return toggle(settings).transform((given) => given || undefined);
}

export const container = {
  /** Replaces parts of the pinned image; as text, all of it. */
  image,
  /** When the image is pulled. */
  pullPolicy: p.pullPolicy.default('IfNotPresent'),
  /** Requests and limits of the container. */
  resources,
};

export const pods = {
  /** Restarts the pods when their ConfigMap changes, by a checksum in their annotations. By default as `defaults` says. */
  restartOnConfigChange: unset,
  /** Labels that a node must have. */
  nodeSelector: p.labels.default({ 'kubernetes.io/os': 'linux' }),
  /** The pods' priority class. */
  priorityClassName: p.dnsName.optional(),
  /** Annotations of the workload, and of its account, roles and Services. */
  annotations,
  /** More annotations of the pods. */
  podAnnotations: annotations,
  /** More labels of the pods. */
  podLabels: labels,
};

const amount = z.union([p.count, p.text('a percentage such as "50%"', /^\d+%$/)]).optional();

export const replicated = {
  /** How the pods spread. A constraint without a `labelSelector` gets that of the pods. */
  topologySpreadConstraints: z.array(p.fragment<TopologySpreadConstraint>('TopologySpreadConstraint')).default([]),
  /** Makes a PodDisruptionBudget, with one of these two limits. */
  disruptionBudget: p
    .group({
      /** How many pods must stay. */
      minAvailable: amount,
      /** How many pods may be evicted at once. */
      maxUnavailable: amount,
    })
    .optional(),
};

const period = p.text('a duration such as "30s"', /^(?:0|(?:\d+(?:ms|[smhdwy]))+)$/);
const relabelings = z.array(p.fragment<JsonMap>('RelabelConfig'));

const monitor = p.group({
  /** Its namespace. By default Cilium's. */
  namespace: p.dnsLabel.optional(),
  /** More labels, such as the one that your Prometheus selects by. */
  labels,
  /** More annotations. */
  annotations,
  /** How often metrics are read. */
  interval: period.default('10s'),
  /** How long one reading may take. */
  scrapeTimeout: period.optional(),
  /** The label of the Service that names the job. */
  jobLabel: word.optional(),
  /** Rules for the targets' labels. For a DaemonSet, by default one that adds `node`. */
  relabelings: relabelings.optional(),
  /** Rules for the samples. */
  metricRelabelings: relabelings.default([]),
});

export type MonitorConfig = z.output<typeof monitor>;
export const serviceMonitor = feature(monitor).optional();

/** Where Cilium keeps the Secrets that a feature reads. */
export const secretsNamespace = {
  /** The namespace that the agents may read this feature's Secrets in. */
  secretsNamespace: p.dnsLabel.default('cilium-secrets'),
  /** Makes that namespace. */
  createSecretsNamespace: on,
};
