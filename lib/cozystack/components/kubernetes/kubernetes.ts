import type { Construct } from 'constructs';
import { formatImage, imageFor, textAt, type JsonMap, type Manifest } from '../../../kit';
import { BadValue } from '../../../kit/values';
import type { Deployment } from '../../../kube/k8s';
import { Application } from '../../application';
import { COZYSTACK_GROUP } from '../../system';
import { dashboardAccess, readNamed } from '../../tenant-access';
import { addonRelease } from './addons/addon';
import { addonsOf } from './addons/catalogue';
import { monitoringAddons } from './addons/monitoring';
import { cleanupHook } from './cleanup';
import { cluster, controlPlane } from './control-plane';
import { autoscaler } from './controllers/autoscaler';
import { cloudController } from './controllers/cloud';
import { csiController } from './controllers/csi';
import { groupProblems, nodeGroups } from './nodes/groups';
import { SPREAD_KEY, spreadConstraintsIn } from './nodes/spread';
import { kubernetesProps, type KubernetesConfig, type KubernetesProps } from './props';
import { proxyHosts } from './proxy';
import { INGRESS_ROLE, kubeconfigOf, type Settings } from './settings';
import { images } from './versions';

/** A tenant's own Kubernetes cluster: a control plane of pods, and nodes that are virtual machines. */
export class Kubernetes extends Application<KubernetesConfig> {
  /** The host name of its API. */
  readonly host: string;
  /** The Secret that holds an administrator's kubeconfig once the control plane runs. */
  readonly kubeconfigSecret: string;
  /** The KamajiControlPlane. */
  readonly controlPlane: Manifest;
  /** The MachineDeployment of each group. */
  readonly nodeGroups: Readonly<Record<string, Manifest>>;
  /** The HelmRelease of each add-on, by names such as `cilium`. */
  readonly addons: Readonly<Record<string, Manifest>>;
  readonly autoscaler: Manifest<Deployment>;
  readonly cloudController: Manifest<Deployment>;
  readonly csiController: Manifest<Deployment>;

  private readonly settings: Settings;

  /** @param id Names the objects. Cozystack's API puts `kubernetes-` before the name that a user gives it. */
  constructor(scope: Construct, id: string, props: KubernetesProps = {}) {
    super(scope, id, kubernetesProps, props);
    const { name, namespace, config, tenancy } = this;
    this.refuse([...this.outsideTenant(), ...groupProblems(config)]);
    this.declare({ requires: ['cozystack'], follows: ['kamaji'] });
    this.host = config.host ?? this.hostOf(name, 'host');
    this.kubeconfigSecret = kubeconfigOf(name);
    this.declare({ creates: [{ kind: 'Secret', name: this.kubeconfigSecret, namespace }] });
    const settings: Settings = (this.settings = {
      name,
      namespace,
      config,
      tenancy,
      domain: textAt(tenancy.clusterValues, 'cluster-domain') || this.cluster.domain,
      imageOf: (pin, choice) => imageFor(this, images[pin], choice),
    });

    cluster(this, settings);
    const dataStore = this.locationOf('etcd', 'A control plane needs etcd.');
    this.controlPlane = controlPlane(this, settings, this.host, dataStore);
    this.nodeGroups = nodeGroups(this, settings, { image: this.diskImage(), spread: this.spreadConstraints() });
    this.autoscaler = autoscaler(this, settings);
    this.cloudController = cloudController(this, settings);
    this.csiController = csiController(this, settings);
    this.addons = this.installAddons();
    this.proxy();

    const workloads = [name, ...Object.values(this.nodeGroups).map((group) => group.name)];
    dashboardAccess(this, { name, namespace }, 'use', [
      readNamed('networking.k8s.io', 'ingresses', name),
      readNamed('', 'secrets', this.kubeconfigSecret),
      readNamed('', 'services', name),
      readNamed(COZYSTACK_GROUP, 'workloadmonitors', ...workloads),
    ]);
  }

  protected override defineDeleteHooks(scope: Construct): void {
    cleanupHook(scope, this.settings);
  }

  private diskImage(): string {
    const { diskImage, deployed, nodeGroups } = this.config;
    const image = this.settings.imageOf('disk', diskImage);
    const present = deployed.diskImage ?? formatImage(images.disk);
    if (image !== present && Object.keys(nodeGroups).length > 0) {
      this.warn(
        'diskImage',
        `is ${image}, not ${present}. The image is part of the machine templates' names, so applying this to a running cluster replaces every node. To keep the nodes, exempt the image from the cluster's mirrors and overrides; otherwise set deployed.diskImage to the new one.`,
      );
    }
    return image;
  }

  private spreadConstraints(): JsonMap[] {
    try {
      return spreadConstraintsIn(this.tenancy.clusterValues);
    } catch (error) {
      if (error instanceof BadValue)
        this.refuse([{ setting: `tenant.clusterValues.${SPREAD_KEY}`, message: error.message }]);
      throw error;
    }
  }

  private installAddons(): Record<string, Manifest> {
    const { settings } = this;
    const addons = addonsOf(this, settings);
    if (this.config.addons.monitoringAgents.enabled) {
      const target = this.locationOf('monitoring', 'addons.monitoringAgents need somewhere to send metrics and logs.');
      addons.push(...monitoringAddons(settings, target));
    }
    return Object.fromEntries(addons.map((addon) => [addon.name, addonRelease(this, settings, addon)]));
  }

  private proxy(): void {
    const { exposeMethod, hosts } = this.config.addons.ingressNginx;
    if (hosts.length === 0) return;
    const setting = 'addons.ingressNginx.hosts';
    if (exposeMethod !== 'Proxied')
      return this.warn(setting, `has no effect with the exposeMethod ${exposeMethod}. Remove it.`);
    proxyHosts(this, this.settings, this.locationOf('ingress', `${setting} need an ingress class.`));
    if (!Object.values(this.config.nodeGroups).some(({ roles }) => roles.includes(INGRESS_ROLE))) {
      this.warn(
        setting,
        `lead to the nodes with the role ${INGRESS_ROLE}, but no group has it. Add it to a group's roles.`,
      );
    }
  }
}
