import * as z from 'zod';
import { image, props as p, release } from '../../kit';
import type { LabelSelector, PodSecurityContext, SecurityContext } from '../../kube/k8s';

export const CHART = 'linstor-scheduler';
export const CHART_NAMESPACE = 'cozy-linstor';

const container = {
  /** Replaces parts of the image. */
  image,
  /** When the image is pulled. */
  pullPolicy: p.pullPolicy.default('IfNotPresent'),
  /** The container's security context. `{}` leaves it out. */
  securityContext: p
    .fragment<SecurityContext>('SecurityContext')
    .default({ capabilities: { drop: ['ALL'] }, readOnlyRootFilesystem: true, runAsNonRoot: true, runAsUser: 1000 }),
  /** Requests and limits. */
  resources: p.resources.default({}),
};

const scheduler = p.group({
  ...container,
  /** The Kubernetes release that gives the image tag and the form of the configuration. By default the cluster's. */
  version: p.version.optional(),
  /** More arguments for kube-scheduler. */
  extraArgs: z.array(z.string()).default([]),
});

const admission = p.group({
  /** The number of webhook pods. */
  replicas: p.count.default(2),
  /** Whether pods are still admitted while the webhook is down. */
  failurePolicy: z.enum(['Ignore', 'Fail']).default('Ignore'),
  /** The namespaces whose pods the webhook sees. By default, all. */
  namespaceSelector: p.fragment<LabelSelector>('LabelSelector').default({}),
  /** Requests and limits. */
  resources: p.resources.default({}),
  ...p.scheduling,
});

const autoscaling = p
  .group({
    /** The fewest scheduler pods. */
    minReplicas: z.int().min(1).default(1),
    /** The most scheduler pods. */
    maxReplicas: z.int().min(1).default(3),
    /** The use of CPU to aim for, in percent of the request. 0 leaves CPU out. */
    cpuPercent: p.count.default(80),
    /** The use of memory to aim for, in percent of the request. 0 leaves memory out. */
    memoryPercent: p.count.default(0),
  })
  .superRefine(({ minReplicas, maxReplicas }, context) => {
    if (minReplicas <= maxReplicas) return;
    const message = `${minReplicas} is more than maxReplicas, which is ${maxReplicas}. Change one of them.`;
    context.addIssue({ code: 'custom', path: ['minReplicas'], message });
  });

const pods = z.union([p.count, p.text('a number of pods, or a percentage such as "50%"', /^(?:100|\d\d?)%$/)]);

const disruptionBudget = p
  .group({
    /** How many pods must stay up during a drain. */
    minAvailable: pods.optional(),
    /** How many pods a drain may take down. */
    maxUnavailable: pods.optional(),
  })
  .superRefine(({ minAvailable, maxUnavailable }, context) => {
    if (minAvailable === undefined || maxUnavailable === undefined) return;
    const message = `${maxUnavailable} cannot go with minAvailable, which is ${minAvailable}. Keep one of them.`;
    context.addIssue({ code: 'custom', path: ['maxUnavailable'], message });
  });

export const linstorSchedulerProps = p.group({
  /** The namespace that the scheduler runs in. It is LINSTOR's, unless you give `endpoint` and `clientSecret`. */
  namespace: p.dnsLabel.default(CHART_NAMESPACE),
  /** The label `app.kubernetes.io/name`, which is in the selectors. */
  name: z.string().min(1).optional(),
  /** The `schedulerName` of pods, and what every object's name starts with. */
  fullName: p.dnsName.default(CHART),
  /** The URL of the LINSTOR controller. By default, that of the one in `namespace`. */
  endpoint: p.text('a URL such as "https://linstor-controller.storage.svc:3371"', /^[a-z+]+:\/\/\S+$/).optional(),
  /** The Secret with `tls.crt`, `tls.key` and `ca.crt` for the controller. `false` sends no certificate. */
  clientSecret: z.union([z.literal(false), p.dnsName]).default('linstor-client-tls'),
  /** The number of scheduler pods, without `autoscaling`. */
  replicas: p.count.default(1),
  /** Scales the scheduler with a HorizontalPodAutoscaler. `{}` turns it on. */
  autoscaling: autoscaling.optional(),
  /** The PodDisruptionBudget, with at most one of its two limits. `false` leaves it out. */
  disruptionBudget: z.union([z.literal(false), disruptionBudget]).default({ minAvailable: 1 }),
  /** The kube-scheduler container. */
  scheduler: scheduler.prefault({}),
  /** The container that asks LINSTOR where volumes are. The webhook runs its image too. */
  extender: p.group(container).prefault({}),
  /** The webhook that hands pods with LINSTOR volumes to this scheduler. `false` leaves it out. */
  admission: z.union([z.literal(false), admission]).prefault({}),
  /** The service account of all pods. */
  serviceAccount: p
    .group({
      /** Without it, the account must come from elsewhere. */
      create: z.boolean().default(true),
      /** By default `fullName`, or `default` if none is created. */
      name: p.dnsName.optional(),
      /** Annotations of the account. */
      annotations: p.annotations.default({}),
    })
    .prefault({}),
  /** Grants the account its permissions. */
  rbac: z.boolean().default(true),
  /** Names of the Secrets that the pods pull images with. */
  pullSecrets: z.array(p.dnsName).default([]),
  /** Annotations of all pods. */
  podAnnotations: p.annotations.default({}),
  /** The security context of the scheduler's pods. */
  podSecurityContext: p.fragment<PodSecurityContext>('PodSecurityContext').default({}),
  /** Labels that a node must have. */
  nodeSelector: p.labels.default({}),
  /** Taints that the pods tolerate. */
  tolerations: p.tolerations.default([]),
  /** Node and pod affinity. */
  affinity: p.affinity.default({}),
  /** The release's own settings. */
  release,
});

export interface LinstorSchedulerProps extends z.input<typeof linstorSchedulerProps> {}
export type LinstorSchedulerConfig = z.output<typeof linstorSchedulerProps>;
export type AdmissionConfig = z.output<typeof admission>;
