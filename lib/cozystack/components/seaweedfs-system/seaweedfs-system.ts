import type { Construct } from 'constructs';
import {
  allow,
  configMap,
  grantClusterWide,
  imageFor,
  overlayImage,
  READ_WRITE,
  serviceAccount,
  suppressRule,
  unlessEmpty,
  type Image,
  type Manifest,
} from '../../../kit';
import type { Deployment, Ingress, Job, StatefulSet } from '../../../kube/k8s';
import { Application } from '../../application';
import { SEAWEEDFS } from '../../seaweedfs';
import { serversKey, soleMakerOf } from '../../storage';
import { DATABASE_SECRET } from './defaults';
import { monitoring } from './monitoring';
import { LAYOUT_VERSION, problemsIn, resizeWarnings } from './problems';
import { seaweedFsSystemProps, type SeaweedFsSystemConfig, type SeaweedFsSystemProps } from './props';
import { certificates, signingKeyJob } from './security';
import { named, volumeGroupsOf, type Server, type Settings } from './settings';
import { database, filers } from './workloads/filers';
import { GATEWAY, gateway, gatewayIngress } from './workloads/gateway';
import { masters } from './workloads/masters';
import { provisioner } from './workloads/provisioner';
import { volumeServers } from './workloads/volume-servers';

export const SERVER_IMAGE = { repository: 'chrislusf/seaweedfs', tag: '4.05' } satisfies Image;

/** SeaweedFS's servers: masters, volume servers, filers with their PostgreSQL, the S3 gateway and the provisioner. */
export class SeaweedFsSystem extends Application<SeaweedFsSystemConfig> {
  readonly masters: Manifest<StatefulSet>;
  /** One StatefulSet for each group. */
  readonly volumeServers: readonly Manifest<StatefulSet>[];
  readonly filers: Manifest<StatefulSet>;
  /** The CloudNativePG cluster. */
  readonly database: Manifest;
  readonly gateway: Manifest<Deployment>;
  readonly ingress?: Manifest<Ingress>;
  readonly provisioner?: Manifest<Deployment>;
  readonly signingKeyJob?: Manifest<Job>;

  /** @param id Is part of every selector, so it must be the name of a Helm release that it takes over. */
  constructor(scope: Construct, id: string, props: SeaweedFsSystemProps = {}) {
    super(scope, id, seaweedFsSystemProps, props);
    const { namespace, config } = this;
    this.refuse(problemsIn(config));
    for (const { setting, message } of resizeWarnings(config)) this.warn(setting, message);
    this.declare({ requires: ['cert-manager'] });
    soleMakerOf(this, serversKey(namespace));
    this.declare({ creates: [{ kind: 'Secret', name: DATABASE_SECRET, namespace }] });

    const account = config.serviceAccountName ?? `${namespace}-${SEAWEEDFS}`;
    const settings = { instance: id, namespace, config, account, imageOf: (server: Server) => this.imageOf(server) };
    this.account(settings);
    certificates(this, settings);
    if (config.signingKeyJob.enabled) this.signingKeyJob = signingKeyJob(this, settings);
    configMap(this, { name: `${SEAWEEDFS}-deployed-version`, namespace }, { version: String(LAYOUT_VERSION) });

    const groups = volumeGroupsOf(config);
    this.masters = masters(this, settings);
    this.volumeServers = groups.map((group) => volumeServers(this, settings, group));
    this.database = database(this, settings);
    this.filers = filers(this, settings);
    suppressRule(this.filers, 'missing-config-map', 'No container mounts the one that nothing makes.');
    // An older API server refuses the field.
    this.gateway = gateway(this, settings, this.cluster.version.minor >= 30);

    const { ingress, port } = config.s3;
    const host = ingress.enabled ? (ingress.host ?? this.hostOf('s3', 's3.ingress.host')) : undefined;
    if (host) this.ingress = gatewayIngress(this, settings, host, this.tenancy);
    if (config.cosi.enabled)
      this.provisioner = provisioner(this, settings, host ?? `${GATEWAY}.${namespace}.svc:${port}`);
    if (config.monitoring.enabled) {
      monitoring(this, settings, ['master', ...groups.map(({ component }) => component), 'filer', 's3']);
    }
  }

  private imageOf(server: Server): string {
    return imageFor(this, SERVER_IMAGE, overlayImage(this.config.image, unlessEmpty(this.config[server].image)));
  }

  private account(settings: Settings): void {
    const name = settings.account;
    const account = serviceAccount(this, named(settings, undefined, name), { automountServiceAccountToken: true });
    if (!this.config.clusterRole) return;
    grantClusterWide(this, {
      metadata: named(settings, undefined, `${name}-rw-cr`),
      binding: `system:serviceaccount:${name}:default`,
      to: account,
      rules: [allow(READ_WRITE, '', 'pods')],
    });
  }
}
