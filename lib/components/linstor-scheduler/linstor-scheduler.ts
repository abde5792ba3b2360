import type { Construct } from 'constructs';
import { Component, configMap, helmNames, imageFor, serviceAccount, unlessEmpty, type Manifest } from '../../kit';
import type { ConfigMap, Deployment, MutatingWebhookConfiguration } from '../../kube/k8s';
import { admissionName, admissionWebhook } from './admission';
import { EXTENDER_VERSION, images } from './images';
import { CHART, linstorSchedulerProps, type LinstorSchedulerConfig, type LinstorSchedulerProps } from './props';
import { grantScheduler } from './rbac';
import { configData, schedulerRelease, type SchedulerRelease } from './release';
import { autoscaler, addBudget, schedulerDeployment } from './scheduler';
import type { Shared } from './shared';

/** A second kube-scheduler, which puts pods on the nodes that hold their LINSTOR volumes. It requires `Linstor`. */
export class LinstorScheduler extends Component<LinstorSchedulerConfig> {
  /** What a pod's `schedulerName` must be to use it. The webhook sets that by itself. */
  readonly schedulerName: string;
  /** kube-scheduler with the extender. */
  readonly scheduler: Manifest<Deployment>;
  readonly configMap: Manifest<ConfigMap>;
  /** The webhook's server. There unless `admission` is false. */
  readonly admission?: Manifest<Deployment>;
  /** There unless `admission` is false. */
  readonly webhook?: Manifest<MutatingWebhookConfiguration>;

  /** @param id Takes the place of Helm's release name, which is in the selectors. */
  constructor(scope: Construct, id: string, props: LinstorSchedulerProps = {}) {
    super(scope, id, linstorSchedulerProps, props, { requires: ['linstor'] });
    const { config } = this;
    const { namespace, serviceAccount: account } = config;
    const { fullName, selector } = helmNames(CHART, id, config);
    const labels = { ...selector, 'app.kubernetes.io/version': EXTENDER_VERSION };
    const shared: Shared = {
      config,
      metadata: { name: fullName, namespace, labels },
      selector,
      account: { name: account.name ?? (account.create ? fullName : 'default'), namespace },
      extenderImage: imageFor(this, images.extender, config.extender.image),
    };
    const release = this.release();

    if (account.create)
      serviceAccount(this, { ...shared.account, labels, annotations: unlessEmpty(account.annotations) });
    if (config.rbac) grantScheduler(this, shared, release);
    this.schedulerName = fullName;
    this.configMap = configMap(this, shared.metadata, configData(fullName, release));
    this.scheduler = schedulerDeployment(this, shared, release);
    autoscaler(this, shared);
    addBudget(this, shared);

    if (config.admission) {
      this.declare({ requires: ['cert-manager'] });
      this.refuseLongName(fullName);
      const { server, webhook } = admissionWebhook(this, shared, config.admission);
      this.admission = server;
      this.webhook = webhook;
    }
  }

  private release(): SchedulerRelease {
    const { version, image } = this.config.scheduler;
    const stated = version ?? this.cluster.facts.version;
    const release = schedulerRelease(stated, this.cluster.version);
    if (typeof image === 'string' || image.tag !== undefined) return release;
    if (version !== undefined && !/^v\d+\.\d+\.\d+/.test(version)) {
      const message = `"${version}" is no tag of the scheduler's image. Give a whole release, such as "${release.tag}".`;
      this.refuse([{ setting: 'scheduler.version', message }]);
    }
    if (stated === undefined) {
      this.warn(
        'cluster.version',
        `is not stated, so the scheduler is ${release.tag}. It must not be newer than the API server: state the version.`,
      );
    }
    return release;
  }

  private refuseLongName(fullName: string): void {
    // A certificate's common name holds 64 characters.
    const room = 64 - `${admissionName('')}-root-ca`.length;
    if (fullName.length <= room) return;
    const message = `"${fullName}" is too long for the webhook's certificates. Give one of at most ${room} characters.`;
    this.refuse([{ setting: 'fullName', message }]);
  }
}
