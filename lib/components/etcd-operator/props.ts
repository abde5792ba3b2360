import * as z from 'zod';
import { image, parseImage, props as p, release } from '../../kit';
import type { PodSecurityContext, Probe, SecurityContext } from '../../kube/k8s';
import { DEFAULT_VERSION, versions } from './versions';

function in04<Schema extends z.ZodType>(schema: Schema): Schema {
  return versions.needs('aenixGroup', schema);
}

function in05<Schema extends z.ZodType>(schema: Schema): Schema {
  return versions.needs('cozystackGroup', schema);
}

function isRepository(text: string): boolean {
  return parseImage(text)?.repository === text;
}

const probe = p.fragment<Probe>('Probe');

const container = {
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  /** When the image is pulled. */
  pullPolicy: p.pullPolicy.default('IfNotPresent'),
  /** Requests and limits; by default the chart's. In 0.4 they apply only with `autoscale: false`. */
  resources: p.resources.optional(),
  /** The type of the Service in front of the container. */
  serviceType: in04(p.serviceType.default('ClusterIP')),
  /** The container's security context. `{}` leaves it out. */
  securityContext: in04(
    p
      .fragment<SecurityContext>('SecurityContext')
      .default({ allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } }),
  ),
};

const operator = p.group({
  ...container,
  /** All of the container's arguments. */
  args: in04(
    z
      .array(z.string())
      .default(['--health-probe-bind-address=:8081', '--metrics-bind-address=127.0.0.1:8080', '--leader-elect']),
  ),
  /** The webhook's container port. It does not change `args`. */
  port: in04(p.port.default(9443)),
  /** Environment variables, which reach the operator through a ConfigMap. */
  env: in04(
    p.mapOf(z.string(), p.text('a name of letters, digits, dashes, dots and underscores', /^[-.\w]+$/)).default({}),
  ),
  /** The liveness probe. `{}` leaves it out. */
  livenessProbe: in04(
    probe.default({
      httpGet: { path: '/healthz', port: 8081 },
      initialDelaySeconds: 15,
      periodSeconds: 20,
    }),
  ),
  /** The readiness probe. `{}` leaves it out. */
  readinessProbe: in04(
    probe.default({
      httpGet: { path: '/readyz', port: 8081 },
      initialDelaySeconds: 5,
      periodSeconds: 10,
    }),
  ),
  /** Lets a VerticalPodAutoscaler set the container's resources. */
  autoscale: in04(z.boolean().default(true)),
  /** The least that the autoscaler may request. */
  minAllowed: in04(p.quantities.default({ cpu: '100m', memory: '128Mi' })),
  /** The most that the autoscaler may request. */
  maxAllowed: in04(p.quantities.default({ cpu: '1000m', memory: '1Gi' })),
});

const proxy = p.group({
  /** Without it, the operator serves its metrics to anyone on port 8080, and there is no metrics Service. */
  enabled: in05(z.boolean().default(true)),
  ...container,
  /** All of the container's arguments. */
  args: in04(
    z
      .array(z.string())
      .default([
        '--secure-listen-address=0.0.0.0:8443',
        '--upstream=http://127.0.0.1:8080/',
        '--logtostderr=true',
        '--v=0',
      ]),
  ),
  /** The port of the metrics Service. In 0.4 it is the container's too, and does not change `args`. */
  port: p.port.default(8443),
  /** The liveness probe. */
  livenessProbe: in04(probe.default({})),
  /** The readiness probe. */
  readinessProbe: in04(probe.default({})),
  /** Lets a VerticalPodAutoscaler set the container's resources. */
  autoscale: in04(z.boolean().default(true)),
  /** The least that the autoscaler may request. */
  minAllowed: in04(p.quantities.default({ cpu: '50m', memory: '64Mi' })),
  /** The most that the autoscaler may request. */
  maxAllowed: in04(p.quantities.default({ cpu: '500m', memory: '256Mi' })),
});

export const etcdOperatorProps = p.group({
  /** The version of the operator: its images, rights and CRDs. 0.5 has another API group than 0.4. */
  version: versions.prop.default(DEFAULT_VERSION),
  /** The namespace that the operator runs in. */
  namespace: p.dnsLabel.default('etcd-operator-system'),
  /** Makes that namespace in this release, with the chart's labels. Otherwise synthesis adds a plain one. */
  createNamespace: in05(z.boolean().default(false)),
  /** Without it, the CRDs must come from elsewhere. */
  createCrds: in05(z.boolean().default(true)),
  /** The namespaces whose etcd clusters it runs. By default all. */
  watchNamespaces: in05(z.array(p.dnsLabel).default([])),
  /** The repository of the etcd image; each `EtcdCluster` gives the tag. By default `quay.io/coreos/etcd`, or its mirror. */
  etcdRepository: in05(p.text('an image repository, without a tag', isRepository).optional()),
  /** Makes a ServiceMonitor, which needs the Prometheus operator. */
  serviceMonitor: in05(z.boolean().default(false)),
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
  domain: in04(p.dnsName.optional()),
  /** How the autoscaler applies its recommendations. */
  autoscalerMode: in04(z.enum(['Auto', 'Off', 'Initial', 'Recreate', 'InPlaceOrRecreate']).default('Auto')),
  /** The operator's service account. */
  serviceAccount: p
    .group({
      /** Without it, the account must come from elsewhere. In 0.4 it is named `<fullName>-controller-manager`. */
      create: z.boolean().default(true),
      /** Its name. By default `fullName`; without `create` it must be given. */
      name: in05(p.dnsName.optional()),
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
  podSecurityContext: in04(p.fragment<PodSecurityContext>('PodSecurityContext').default({})),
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
