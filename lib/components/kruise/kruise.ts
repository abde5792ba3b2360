import type { Construct } from 'constructs';
import {
  Component,
  crd,
  ENFORCE_LABEL,
  folderName,
  imageFor,
  namespaceObject,
  parseGates,
  secret,
  service,
  serviceAccount,
  show,
  unlessEmpty,
  type Manifest,
  type VersionInUse,
} from '../../kit';
import type {
  CustomResourceDefinition,
  DaemonSet,
  Deployment,
  MutatingWebhookConfiguration,
  Service,
  ValidatingWebhookConfiguration,
} from '../../kube/k8s';
import { crds } from './crds';
import { nodeDaemon } from './daemon';
import { deleteHook } from './delete-hook';
import { featuresOf, gatesFlag, type Features } from './gates';
import { MANAGER_LABELS, managerDeployment } from './manager';
import {
  CONVERTED_CRD,
  DAEMON_ACCOUNT,
  DAEMON_CONFIG_NAMESPACE,
  EXEMPT,
  MANAGER_ACCOUNT,
  ROLE_LABEL,
  WEBHOOK_SERVICE,
} from './names';
import { programImage } from './program';
import { kruiseProps, type KruiseConfig, type KruiseProps } from './props';
import { aggregatedRoles, grantCaInjection, grantDaemon, grantManager } from './rbac';
import { reviewPrograms } from './review';
import { versions } from './versions';
import { webhookConfigurations } from './webhooks';

/** OpenKruise: workloads that update in place, sidecar injection, image pre-pulls and deletion protection. */
export class Kruise extends Component<KruiseConfig> {
  /** The version in use, and the newer ones. */
  readonly upstream: VersionInUse;
  /** The controllers and webhooks. */
  readonly manager: Manifest<Deployment>;
  /** The agent on every node; nothing with the gate `KruiseDaemon` off. */
  readonly daemon?: Manifest<DaemonSet>;
  readonly webhookService: Manifest<Service>;
  /** Edits and patches also reach the annotation `template`, from which the manager rebuilds the webhooks. */
  readonly mutatingWebhooks: Manifest<MutatingWebhookConfiguration>;
  /** Edits and patches also reach the annotation `template`, from which the manager rebuilds the webhooks. */
  readonly validatingWebhooks: Manifest<ValidatingWebhookConfiguration>;
  /** Empty with `createCrds: false`. */
  readonly crds: readonly Manifest<CustomResourceDefinition>[];

  /** @param id Takes the place of Helm's release name, which shows only in the delete hook. */
  constructor(scope: Construct, id: string, props: KruiseProps = {}) {
    super(scope, id, kruiseProps, props, { provides: ['kruise'], conflicts: ['kruise'] });
    const { config } = this;
    const { namespace, manager } = config;
    const gates = parseGates(gatesFlag(config.featureGates));
    const upstream = versions.get(config.version);
    this.upstream = versions.use(this, config.version, props);
    const features = featuresOf(gates, upstream);
    this.refuseOldCluster();
    const { problems, warnings } = reviewPrograms(config, programImage(this, config), gates.keys());
    this.refuse(problems);
    for (const { setting, message } of warnings) this.warn(setting, message);
    this.warnOfLikelyMistakes(features);

    if (config.createNamespace) this.ownNamespace(features);
    else this.declare({ namespaces: [{ name: namespace, privileged: false, labels: { [ROLE_LABEL]: EXEMPT } }] });
    namespaceObject(this, { name: DAEMON_CONFIG_NAMESPACE });
    const definitions = config.createCrds
      ? crds(upstream, namespace, unlessEmpty(config.externalCerts.annotations))
      : [];
    this.crds = definitions.map((definition) => crd(this, definition));

    const annotations = unlessEmpty(config.serviceAccount.annotations);
    const managerAccount = serviceAccount(this, { name: MANAGER_ACCOUNT, namespace, annotations });
    grantManager(this, managerAccount, manager.listableGroups, upstream);
    if (features.certsRole) grantCaInjection(this, managerAccount);
    grantDaemon(this, serviceAccount(this, { name: DAEMON_ACCOUNT, namespace, annotations }));
    if (upstream.has('aggregatedRoles')) aggregatedRoles(this);

    this.manager = managerDeployment(this, config);
    this.daemon = features.daemon ? nodeDaemon(this, config) : undefined;
    const ports = [{ port: 443, targetPort: manager.ports.webhook }];
    this.webhookService = service(this, { name: WEBHOOK_SERVICE, namespace }, { ports, selector: MANAGER_LABELS });
    [this.mutatingWebhooks, this.validatingWebhooks] = webhookConfigurations(this, config, features);
    if (features.externalCerts) this.requireInjector();
    else this.leaveCertificatesToManager();
  }

  protected override defineDeleteHooks(scope: Construct): void {
    const { images } = versions.get(this.config.version);
    const image = imageFor(this, images.deleteHook, this.config.deleteHook.image);
    deleteHook(scope, folderName(this.node.id, this.node.path), this.config, image);
  }

  private leaveCertificatesToManager(): void {
    this.declare({
      controllerOwned: [
        { object: secret(this, { name: 'kruise-webhook-certs', namespace: this.config.namespace }), paths: ['/data'] },
      ],
    });
    // Beside setting each CA, the manager drops the webhooks of features that are off.
    for (const configuration of [this.mutatingWebhooks, this.validatingWebhooks]) {
      this.declare({
        controllerOwned: [{ object: configuration, paths: ['/webhooks/*/clientConfig/caBundle', '/webhooks'] }],
      });
    }
    const converted = this.crds.find(({ name }) => name === CONVERTED_CRD);
    if (converted)
      this.declare({ controllerOwned: [{ object: converted, paths: ['/spec/conversion/webhook/clientConfig'] }] });
  }

  private requireInjector(): void {
    const keys = Object.keys(this.config.externalCerts.annotations);
    if (keys.some((key) => key.startsWith('cert-manager.io/'))) this.declare({ requires: ['cert-manager'] });
    if (keys.length > 0) return;
    this.warn(
      'externalCerts.annotations',
      'is empty, but the gates make certificates external, so no webhook gets a CA. ' +
        'Add the annotation of your injector, or turn the gate EnableExternalCerts off.',
    );
  }

  private ownNamespace({ daemon }: Features): void {
    // The daemon uses the node's network and runtime socket.
    const level = daemon && this.cluster.traits?.enforcesBaseline && { [ENFORCE_LABEL]: 'privileged' };
    namespaceObject(this, { name: this.config.namespace, labels: { [ROLE_LABEL]: EXEMPT, ...level } });
  }

  private refuseOldCluster(): void {
    const { version } = this.cluster;
    if (version.atLeast(1, 18)) return;
    this.refuse([
      { setting: 'cluster.version', message: `${version.toString()} is too old. Kruise needs Kubernetes 1.18.` },
    ]);
  }

  private warnOfLikelyMistakes(features: Features): void {
    const { namespace, createNamespace, daemon } = this.config;
    if (!createNamespace && features.podWebhooks) {
      this.warn(
        'createNamespace',
        `is off, so give the namespace ${namespace} the label "${ROLE_LABEL}: ${EXEMPT}". ` +
          "Without it, the pod webhook blocks the manager's own pods while no manager runs.",
      );
    }
    const binaries = daemon.credentialProvider?.hostPath;
    if (features.daemon && binaries !== undefined && !binaries.startsWith('/')) {
      this.warn(
        'daemon.credentialProvider.hostPath',
        `${show(binaries)} is not an absolute path. Name the node's folder of provider binaries.`,
      );
    }
  }
}
