import type { Construct } from 'constructs';
import { configMap, Manifest, NEVER_PRUNED } from '../../../kit';
import { SourceDocument } from '../../../kit/values';
import type { Deployment } from '../../../kube/k8s';
import { Application } from '../../application';
import { companionRelease } from '../../application-objects';
import { awaitModuleNeeds } from '../../module-needs';
import { SEAWEEDFS } from '../../seaweedfs';
import { bucketClassKey, serversKey, soleMakerOf } from '../../storage';
import { dashboardAccess } from '../../tenant-access';
import { readSeaweedFsSystemValues, SeaweedFsSystem } from '../seaweedfs-system';
import { dashboardRules, monitors, publishFilers } from './around-servers';
import { client } from './client';
import { problemsIn, warningsFor } from './problems';
import { seaweedFsProps, type SeaweedFsConfig, type SeaweedFsProps } from './props';
import { serverValues, type Settings } from './server-values';

/** A tenant's object storage module: SeaweedFS's servers, or a client of those in another cluster. */
export class SeaweedFs extends Application<SeaweedFsConfig> {
  /** The host name of S3. */
  readonly host: string;
  /** The servers, where they are `native`. */
  readonly servers?: SeaweedFsSystem;
  /** The provisioner of the topology `Client`. */
  readonly client?: Manifest<Deployment>;

  /** @param id Names the objects. A tenant's chart calls the module `seaweedfs`. */
  constructor(scope: Construct, id: string, props: SeaweedFsProps = {}) {
    super(scope, id, seaweedFsProps, props);
    const { name, namespace, config, tenancy } = this;
    this.refuse([...this.outsideTenant(), ...problemsIn(config)]);
    for (const { setting, message } of warningsFor(config)) this.warn(setting, message);
    this.host = config.host ?? this.hostOf('s3', 'host');
    this.replaceTenantsChart();

    const settings = { name, host: this.host, tenancy, config };
    const isClient = config.topology === 'Client';
    configMap(this, { name: `${name}-deployed-topology`, namespace }, { topology: config.topology });
    dashboardAccess(this, { name, namespace }, 'super-admin', isClient ? [] : dashboardRules(name));
    if (isClient) {
      this.client = client(this, settings);
      return;
    }
    monitors(this, settings);
    if (config.filer.grpcHost) publishFilers(this, settings, config.filer.grpcHost);
    if (config.servers === 'native') this.servers = this.nativeServers(settings);
    else this.helmServers(settings);
  }

  private nativeServers(settings: Settings): SeaweedFsSystem {
    const values = new SourceDocument(serverValues(settings), () => `${this.node.path}: the servers' values`);
    const { props, warnings } = readSeaweedFsSystemValues(values);
    this.declare({ warnings });
    return new SeaweedFsSystem(this, `${this.name}-system`, props);
  }

  private helmServers(settings: Settings): void {
    const { name, namespace } = this;
    this.declare({ requires: ['cozystack'] });
    soleMakerOf(this, serversKey(namespace));
    this.declare({ provides: [bucketClassKey(namespace)] });
    awaitModuleNeeds(this, [SEAWEEDFS]);
    // Pruning it would have Flux uninstall the database, also on a switch to plain objects.
    const metadata = { name: `${name}-system`, namespace, annotations: NEVER_PRUNED };
    companionRelease(this, metadata, 'cozy-seaweedfs', serverValues(settings));
  }

  /** The tenant's `modules.seaweedfs` says where the store is. This construct takes the place of the chart behind that. */
  private replaceTenantsChart(): void {
    const { owner, services, namespace } = this.tenancy;
    if (!owner) return;
    const { node } = owner.release;
    if (services.seaweedfs !== namespace) {
      this.warn(
        '',
        `is not the store that the tenant's buckets use. Give ${node.path} "modules: { seaweedfs: true }".`,
      );
    }
    if (!owner.installs.includes(SEAWEEDFS)) return;
    const chart = node.children.find(
      (child) => Manifest.isManifest(child) && child.kind === 'HelmRelease' && child.name === SEAWEEDFS,
    );
    if (chart && node.tryRemoveChild(chart.node.id)) return;
    const message = `would be a second store in ${namespace}. Remove the other: a SeaweedFs, or the module of a tenant that is itself a HelmRelease.`;
    this.refuse([{ setting: '', message }]);
  }
}
