import * as z from 'zod';
import { image, props as p, release } from '../../kit';
import type { PodSecurityContext, Probe, SecurityContext } from '../../kube/k8s';

const probe = p.fragment<Probe>('Probe');

const container = {
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** When the image is pulled. */
  pullPolicy: p.pullPolicy.default('IfNotPresent'),
  /** The type of the Service in front of the container. */
  serviceType: p.serviceType.default('ClusterIP'),
  /** The container's security context. `{}` leaves it out. */
  securityContext: p
    .fragment<SecurityContext>('SecurityContext')
    .default({ allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } }),
};

const operator = p.group({
  ...container,
  /** All of the container's arguments. */
  args: z
    .array(z.string())
    .default(['--health-probe-bind-address=:8081', '--metrics-bind-address=127.0.0.1:8080', '--leader-elect']),
  /** The webhook's container port. It does not change `args`. */
  port: p.port.default(9443),
  /** Environment variables, which reach the operator through a ConfigMap. */
  env: p.mapOf(z.string(), p.text('a name of letters, digits, dashes, dots and underscores', /^[-.\w]+$/)).default({}),
  /** The liveness probe. `{}` leaves it out. */
  livenessProbe: probe.default({
    httpGet: { path: '/healthz', port: 8081 },
    initialDelaySeconds: 15,
    periodSeconds: 20,
  }),
  /** The readiness probe. `{}` leaves it out. */
  readinessProbe: probe.default({
    httpGet: { path: '/readyz', port: 8081 },
    initialDelaySeconds: 5,
    periodSeconds: 10,
  }),
  /** Requests and limits. They apply only with `autoscale: false`. */
  resources: p.resources.default({
    limits: { cpu: '500m', memory: '128Mi' },
    requests: { cpu: '100m', memory: '64Mi' },
  }),
  /** Lets a VerticalPodAutoscaler set the container's resources. */
  autoscale: z.boolean().default(true),
  /** The least that the autoscaler may request. */
  minAllowed: p.quantities.default({ cpu: '100m', memory: '128Mi' }),
  /** The most that the autoscaler may request. */
  maxAllowed: p.quantities.default({ cpu: '1000m', memory: '1Gi' }),
});

const proxy = p.group({
  ...container,
  /** All of the container's arguments. */
  args: z
    .array(z.string())
    .default([
      '--secure-listen-address=0.0.0.0:8443',
      '--upstream=http://127.0.0.1:8080/',
      '--logtostderr=true',
      '--v=0',
    ]),
  /** The port of the container and of the metrics Service. It does not change `args`. */
  port: p.port.default(8443),
  /** The liveness probe. */
  livenessProbe: probe.default({}),
  /** The readiness probe. */
  readinessProbe: probe.default({}),
  /** Requests and limits. They apply only with `autoscale: false`. */
  resources: p.resources.default({
    limits: { cpu: '250m', memory: '128Mi' },
    requests: { cpu: '100m', memory: '64Mi' },
  }),
  /** Lets a VerticalPodAutoscaler set the container's resources. */
  autoscale: z.boolean().default(true),
  /** The least that the autoscaler may request. */
  minAllowed: p.quantities.default({ cpu: '50m', memory: '64Mi' }),
  /** The most that the autoscaler may request. */
  maxAllowed: p.quantities.default({ cpu: '500m', memory: '256Mi' }),
});

export const etcdOperatorProps = p.group({
  /** The namespace that the operator runs in. */
  namespace: p.dnsLabel.default('etcd-operator-system'),
  /** The label `app.kubernetes.io/name`, which is in the selector. */
  name: z.string().min(1).optional(),
  /** What every object's name starts with. By default the id, followed by `name` unless the id contains it. */
  fullName: z.string().min(1).optional(),
  /** The number of operator pods. */
  replicas: p.count.default(1),
  /** The operator's container. */
  operator: operator.prefault({}),
  /** The kube-rbac-proxy container, which guards the metrics. */
  proxy: proxy.prefault({}),
  /** The DNS domain in the webhook's certificate. By default the cluster's. */
  domain: p.dnsName.optional(),
  /** How the autoscaler applies its recommendations. */
  autoscalerMode: z.enum(['Auto', 'Off', 'Initial', 'Recreate', 'InPlaceOrRecreate']).default('Auto'),
  /** The operator's service account. */
  serviceAccount: p
    .group({
      /** Without it, an account named `<fullName>-controller-manager` must come from elsewhere. */
      create: z.boolean().default(true),
      /** Annotations of the account. */
      annotations: p.annotations.default({}),
    })
    .prefault({}),
  /** Names of the Secrets that the pods pull images with. */
  pullSecrets: z.array(p.dnsName).default([]),
  /** More labels for the pods. */
  podLabels: p.labels.default({}),
  /** Annotations of the pods. */
  podAnnotations: p.annotations.default({}),
  /** The security context of the pods. */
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

export interface EtcdOperatorProps extends z.input<typeof etcdOperatorProps> {}
export type EtcdOperatorConfig = z.output<typeof etcdOperatorProps>;
