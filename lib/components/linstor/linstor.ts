import type { Construct } from 'constructs';
import {
  certificate,
  Component,
  imageFor,
  issuer,
  overridePod,
  type Capability,
  type Manifest,
  type PodOverrides,
} from '../../kit';
import type { ConfigMap, PodTemplateSpec, StorageClass } from '../../kube/k8s';
import { images } from './images';
import { metricsPolicy, podScrapes } from './monitoring';
import {
  linstorCluster,
  properties,
  reloadOnChange,
  type LinstorCluster,
  type LinstorClusterSpec,
  type SatelliteConfiguration,
  type Tls,
} from './piraeus';
import { controllerSidecar, plungerScripts, SCRIPT_VOLUME } from './plunger';
import { linstorProps, type LinstorConfig, type LinstorProps } from './props';
import { satellites } from './satellites';
import { classProblems, poolProblems, snapshotClass, storageClass, storagePool } from './storage';

const BOOTSTRAP_ISSUER = 'ca-bootstrapper';

/** LINSTOR's replicated block storage, with its pools and classes. It requires the Piraeus operator and cert-manager. */
export class Linstor extends Component<LinstorConfig> {
  /** The controller and the CSI driver. */
  readonly linstorCluster: Manifest<LinstorCluster>;
  /** The main configuration of the satellites. */
  readonly satellites: Manifest<SatelliteConfiguration>;
  /** The sidecars' scripts. */
  readonly scripts: Manifest<ConfigMap>;
  /** The configuration of each pool, by its key in the props. */
  readonly storagePools: ReadonlyMap<string, Manifest<SatelliteConfiguration>>;
  /** Each StorageClass, by name. */
  readonly storageClasses: ReadonlyMap<string, Manifest<StorageClass>>;

  constructor(scope: Construct, id: string, props: LinstorProps = {}) {
    super(scope, id, linstorProps, props, { provides: ['linstor'], requires: ['piraeus-operator', 'cert-manager'] });
    const { config, cluster } = this;
    const { namespace } = config;
    this.refuse([...poolProblems(config), ...classProblems(config)]);

    // The satellites, which the operator starts, are privileged.
    this.declare({ namespaces: [{ name: namespace, privileged: true }] });
    if (config.bootstrapIssuer) issuer(this, { name: BOOTSTRAP_ISSUER, namespace }, { selfSigned: {} });
    const internalTLS = this.authority('linstor-internal-ca');
    const apiTLS = this.authority('linstor-api-ca');
    this.declare({ creates: [{ kind: 'Secret', name: 'linstor-client-tls', namespace }] });

    const image = imageFor(this, images.server, config.image);
    this.scripts = plungerScripts(this, namespace);
    this.linstorCluster = linstorCluster(this, { internalTLS, apiTLS, ...this.controlPlane(image) });
    // The chart is made for Talos, so that is what an unstated distribution gets.
    this.satellites = satellites(
      this,
      image,
      internalTLS,
      {
        loadModules: config.loadModules ?? cluster.traits?.podsLoadModules ?? false,
        readOnlyRoot: config.readOnlyRoot ?? cluster.traits?.readOnlyRoot ?? true,
      },
      config.satellites,
    );

    this.storagePools = new Map(
      Object.entries(config.storagePools).map(([key, pool]) => [key, storagePool(this, key, pool)]),
    );
    this.storageClasses = new Map(
      Object.entries(config.storageClasses).map(([name, one]) => [name, storageClass(this, name, one)]),
    );

    if (this.uses('cilium', config.hostPolicy)) metricsPolicy(this);
    if (this.uses('victoria-metrics-operator', config.podScrape)) podScrapes(this, namespace);
    if (this.uses('snapshot-controller', config.snapshotClass)) snapshotClass(this);
  }

  /** Whether to emit objects of another release's kinds: as the prop says, or else if the cluster has that release. */
  private uses(capability: Capability, wanted: boolean | undefined): boolean {
    const used = wanted ?? this.cluster.has(capability, this);
    if (used) this.declare({ requires: [capability] });
    return used;
  }

  private authority(name: string): Tls {
    const metadata = { name, namespace: this.config.namespace };
    certificate(this, metadata, {
      commonName: name,
      secretName: name,
      isCA: true,
      duration: '87600h',
      usages: ['signing', 'key encipherment', 'cert sign'],
      issuerRef: { name: BOOTSTRAP_ISSUER, kind: 'Issuer' },
    });
    issuer(this, metadata, { ca: { secretName: name } });
    return { certManager: { name, kind: 'Issuer' } };
  }

  private controlPlane(serverImage: string): Omit<LinstorClusterSpec, 'internalTLS' | 'apiTLS'> {
    const { autoDiskful, controller, csi } = this.config;
    const image = imageFor(this, images.csi, csi.image);
    const driver = (waiter: string, overrides: PodOverrides): PodTemplateSpec => ({
      spec: overridePod(
        { initContainers: [{ name: waiter, image }], containers: [{ name: 'linstor-csi', image }] },
        overrides,
      ),
    });
    const containers = [{ name: 'linstor-controller', image: serverImage }, controllerSidecar(serverImage)];
    return {
      properties: properties({
        ...(autoDiskful && {
          'DrbdOptions/auto-diskful': autoDiskful.minutes,
          'DrbdOptions/auto-diskful-allow-cleanup': autoDiskful.allowCleanup,
        }),
        'DrbdOptions/Net/connect-int': 15,
        'DrbdOptions/Net/ping-int': 15,
        'DrbdOptions/Net/ping-timeout': 20,
        'DrbdOptions/Net/timeout': 100,
      }),
      controller: {
        enabled: true,
        podTemplate: { spec: overridePod({ containers, volumes: [SCRIPT_VOLUME] }, controller) },
      },
      csiController: { podTemplate: driver('linstor-wait-api-online', csi.controller) },
      csiNode: { podTemplate: driver('linstor-wait-node-online', csi.node) },
      patches: [
        reloadOnChange('Deployment', 'linstor-controller'),
        reloadOnChange('Deployment', 'linstor-csi-controller'),
        reloadOnChange('DaemonSet', 'linstor-csi-node'),
      ],
    };
  }
}
