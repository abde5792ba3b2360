import type { Construct } from 'constructs';
import {
  Component,
  configMap,
  crd,
  custom,
  deployment,
  env,
  fieldRef,
  helmNames,
  helmPodLabels,
  imageFor,
  secretReferences,
  service,
  serviceAccount,
  unlessEmpty,
  type Image,
  type Labels,
  type Manifest,
  type Metadata,
} from '../../kit';
import type { Container, CustomResourceDefinition, Deployment, Service } from '../../kube/k8s';
import { etcdCluster } from './crd';
import { images, VERSION } from './images';
import { etcdOperatorProps, type EtcdOperatorConfig, type EtcdOperatorProps } from './props';
import { grantOperator } from './rbac';
import { CERT_SECRET, webhooks } from './webhooks';

const CHART = 'etcd-operator';
const OPERATOR = 'etcd-operator';
const PROXY = 'kube-rbac-proxy';
const METRICS_SERVICE = 'controller-manager-metrics-service';

/** The aenix-io etcd-operator, which runs an etcd cluster for each `EtcdCluster`. It requires cert-manager. */
export class EtcdOperator extends Component<EtcdOperatorConfig> {
  /** The operator with its metrics proxy. */
  readonly deployment: Manifest<Deployment>;
  readonly metricsService: Manifest<Service>;
  readonly webhookService: Manifest<Service>;
  /** The CRD of `EtcdCluster`. */
  readonly crd: Manifest<CustomResourceDefinition>;

  /** @param id Takes the place of Helm's release name, which is in the objects' names and selectors. */
  constructor(scope: Construct, id: string, props: EtcdOperatorProps = {}) {
    super(scope, id, etcdOperatorProps, props, { provides: ['etcd-operator'], requires: ['cert-manager'] });
    const { namespace, operator, proxy, serviceAccount: account } = this.config;
    const { fullName, selector } = helmNames(CHART, id, this.config);
    const labels = { ...selector, 'app.kubernetes.io/version': `v${VERSION}` };
    const named = (suffix: string): Metadata => ({ name: `${fullName}-${suffix}`, namespace, labels });
    this.refuseLongName(fullName);

    this.crd = crd(this, etcdCluster());
    const manager = named('controller-manager');
    if (account.create) serviceAccount(this, { ...manager, annotations: unlessEmpty(account.annotations) });
    grantOperator(this, named, manager);

    const variables = unlessEmpty(operator.env) && configMap(this, named('env'), operator.env);
    this.deployment = this.workload(manager, selector, variables?.name);
    this.autoscaler(manager);

    this.metricsService = service(this, named(METRICS_SERVICE), {
      type: proxy.serviceType,
      selector,
      ports: [{ name: 'https', port: proxy.port, protocol: 'TCP', targetPort: 'https' }],
    });
    this.webhookService = service(this, named('webhook-service'), {
      type: operator.serviceType,
      selector,
      ports: [{ port: 443, protocol: 'TCP', targetPort: operator.port }],
    });
    webhooks(this, named, { name: this.webhookService.name, namespace }, this.config.domain ?? this.cluster.domain);
  }

  private refuseLongName(fullName: string): void {
    const room = 63 - `-${METRICS_SERVICE}`.length;
    if (fullName.length <= room) return;
    const message = `"${fullName}" makes the name of the metrics Service longer than 63 characters. Give one of at most ${room}.`;
    this.refuse([{ setting: 'fullName', message }]);
  }

  private workload(metadata: Metadata, selector: Labels, variables?: string): Manifest<Deployment> {
    const { config } = this;
    const operator: Container = {
      ...this.container(OPERATOR, images.operator, config.operator, 'webhook-server'),
      envFrom: variables === undefined ? undefined : [{ configMapRef: { name: variables } }],
      env: env({ POD_NAMESPACE: fieldRef('metadata.namespace', 'v1') }),
      volumeMounts: [{ name: 'cert', mountPath: '/tmp/k8s-webhook-server/serving-certs', readOnly: true }],
    };
    return deployment(this, metadata, {
      replicas: config.replicas,
      selector,
      podLabels: { ...metadata.labels, ...helmPodLabels(CHART, VERSION), ...config.podLabels },
      podAnnotations: config.podAnnotations,
      pod: {
        serviceAccountName: metadata.name,
        imagePullSecrets: secretReferences(config.pullSecrets),
        securityContext: unlessEmpty(config.podSecurityContext),
        terminationGracePeriodSeconds: 10,
        containers: [operator, this.container(PROXY, images.proxy, config.proxy, 'https')],
        volumes: [{ name: 'cert', secret: { secretName: CERT_SECRET, defaultMode: 0o644 } }],
        nodeSelector: unlessEmpty(config.nodeSelector),
        affinity: unlessEmpty(config.affinity),
        tolerations: unlessEmpty(config.tolerations),
      },
    });
  }

  private container(name: string, pin: Image, config: EtcdOperatorConfig['proxy'], portName: string): Container {
    return {
      name,
      image: imageFor(this, pin, config.image),
      imagePullPolicy: config.pullPolicy,
      args: unlessEmpty(config.args),
      ports: [{ name: portName, containerPort: config.port, protocol: 'TCP' }],
      livenessProbe: unlessEmpty(config.livenessProbe),
      readinessProbe: unlessEmpty(config.readinessProbe),
      resources: config.autoscale ? undefined : unlessEmpty(config.resources),
      securityContext: unlessEmpty(config.securityContext),
    };
  }

  private autoscaler(metadata: Metadata): void {
    const containerPolicies = Object.entries({ [OPERATOR]: this.config.operator, [PROXY]: this.config.proxy })
      .filter(([, { autoscale }]) => autoscale)
      .map(([containerName, { minAllowed, maxAllowed }]) => ({
        containerName,
        minAllowed: unlessEmpty(minAllowed),
        maxAllowed: unlessEmpty(maxAllowed),
        controlledResources: ['cpu', 'memory'],
      }));
    if (containerPolicies.length === 0) return;
    this.declare({ requires: ['vertical-pod-autoscaler'] });
    custom(this, { apiVersion: 'autoscaling.k8s.io/v1', kind: 'VerticalPodAutoscaler' }, metadata, {
      targetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: metadata.name },
      updatePolicy: { updateMode: this.config.autoscalerMode },
      resourcePolicy: { containerPolicies },
    });
  }
}
