import type { Construct } from 'constructs';
import {
  Component,
  CONTROL_PLANE_LABEL,
  crd,
  custom,
  deployment,
  flags,
  imageFor,
  serviceAccount,
  unlessEmpty,
  type Custom,
  type Image,
  type Manifest,
} from '../../../kit';
import type { Container, Deployment } from '../../../kube/k8s';
import { logLevel } from '../../system';
import { BACKUPS_GROUP, crds } from './crd';
import { cozystackBackupsProps, type CozystackBackupsConfig, type CozystackBackupsProps } from './props';
import { grantController } from './rbac';

const NAME = 'backup-controller';

const IMAGE: Image = {
  repository: 'ghcr.io/cozystack/cozystack/backup-controller',
  tag: 'v1.0.0-alpha.2',
  digest: 'sha256:3914624192b4d420b79f0d985d37a03acb13411c694e23c160de16b1d877c52f',
};

interface VeleroStrategySpec {
  template: { spec: { ttl: string; includedNamespaces: readonly string[] } };
}

/** Cozystack's backup controller, with its CRDs and the default Velero strategy. */
export class CozystackBackups extends Component<CozystackBackupsConfig> {
  /** The controller, which starts a `BackupJob` whenever a `Plan` is due. */
  readonly deployment: Manifest<Deployment>;
  /** `velero-strategy-default`, for a `BackupClass` to name. */
  readonly strategy: Manifest<Custom<VeleroStrategySpec>>;

  constructor(scope: Construct, id: string, props: CozystackBackupsProps = {}) {
    super(scope, id, cozystackBackupsProps, props, { provides: [NAME] });
    const { namespace, replicas, metrics, retention, namespaces, tolerations, nodeSelector } = this.config;
    const metadata = { name: NAME, namespace };

    for (const definition of crds()) crd(this, definition);
    grantController(this, serviceAccount(this, metadata), metrics);

    const selector = { app: NAME };
    const pod = {
      serviceAccountName: NAME,
      tolerations: [CONTROL_PLANE_LABEL, 'node-role.kubernetes.io/master'].map((key) => ({
        key,
        operator: 'Exists',
        effect: 'NoSchedule',
      })),
      containers: [this.container()],
    };
    const overrides = { tolerations, nodeSelector };
    this.deployment = deployment(this, { ...metadata, labels: selector }, { replicas, selector, pod, overrides });

    this.strategy = custom<VeleroStrategySpec>(
      this,
      { apiVersion: `strategy.${BACKUPS_GROUP}/v1alpha1`, kind: 'Velero' },
      { name: 'velero-strategy-default' },
      { template: { spec: { ttl: retention, includedNamespaces: namespaces } } },
    );
  }

  private container(): Container {
    const { image, debug, metrics, metricsAddress, resources } = this.config;
    const served = metrics ? metricsAddress : undefined;
    return {
      name: NAME,
      image: imageFor(this, IMAGE, image),
      args: ['--leader-elect', ...flags({ 'metrics-bind-address': served, ...logLevel(debug) })],
      ports: [
        { name: 'metrics', containerPort: Number(metricsAddress.split(':').at(-1)) },
        { name: 'health', containerPort: 8081 },
      ],
      readinessProbe: { httpGet: { path: '/readyz', port: 'health' }, initialDelaySeconds: 5, periodSeconds: 10 },
      livenessProbe: { httpGet: { path: '/healthz', port: 'health' }, initialDelaySeconds: 15, periodSeconds: 20 },
      resources: unlessEmpty(resources),
    };
  }
}
