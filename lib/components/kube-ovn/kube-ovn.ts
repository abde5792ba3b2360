import type { Construct } from 'constructs';
import { Component, configMap, crd, Release, type Manifest, type VersionInUse } from '../../kit';
import type { DaemonSet, Deployment, Job } from '../../kube/k8s';
import { crds } from './crds';
import { deleteJob, preUpgradeJob, upgradeJob } from './hooks';
import { kubeOvnProps, type KubeOvnConfig, type KubeOvnProps } from './props';
import { accounts } from './rbac';
import { problemsOf, warningsOf } from './review';
import { services } from './services';
import { settle, TLS_SECRET, type Settings } from './settings';
import { tlsJob } from './tls';
import { versions } from './versions';
import { central } from './workloads/central';
import { cni } from './workloads/cni';
import { controller } from './workloads/controller';
import { interconnection } from './workloads/interconnection';
import { monitor } from './workloads/monitor';
import { ovs, ovsDpdk } from './workloads/ovs';
import { pinger } from './workloads/pinger';

/** Kube-OVN, the pod network built on OVN. Its nodes and address ranges follow from the cluster's facts. */
export class KubeOvn extends Component<KubeOvnConfig> {
  /** The version in use, and the newer ones. */
  readonly upstream: VersionInUse;
  /** `ovn-central`: OVN's databases and northd. */
  readonly central: Manifest<Deployment>;
  /** `ovs-ovn`: Open vSwitch and ovn-controller. */
  readonly ovs: Manifest<DaemonSet>;
  /** `kube-ovn-controller`. */
  readonly controller: Manifest<Deployment>;
  /** `kube-ovn-cni`. */
  readonly cni: Manifest<DaemonSet>;
  /** `kube-ovn-pinger`. */
  readonly pinger: Manifest<DaemonSet>;
  /** `kube-ovn-monitor`. */
  readonly monitor: Manifest<Deployment>;
  /** `ovn-ic-controller`, with `interconnection`. */
  readonly interconnection?: Manifest<Deployment>;
  /** `ovs-ovn-dpdk`, with `dpdk.enabled`. */
  readonly dpdk?: Manifest<DaemonSet>;
  /** The Job that creates the Secret `kube-ovn-tls`, with `tls: true`. */
  readonly tlsJob?: Manifest<Job>;
  /** The Job that starts an upgrade, from 1.15.10 and 1.16.1 on. It is in a release of its own, which comes before this one. */
  readonly preUpgradeJob?: Manifest<Job>;
  /** The Job that ends an upgrade, with `upgradeFrom`. It is in a release of its own, which follows this one. */
  readonly upgradeJob?: Manifest<Job>;

  private readonly settings: Settings;

  constructor(scope: Construct, id: string, props: KubeOvnProps = {}) {
    super(scope, id, kubeOvnProps, props);
    const settings = (this.settings = settle(this.config, this));
    const { namespace } = settings;
    this.upstream = versions.use(this, settings.version, props);
    this.refuse([...versions.refusals(kubeOvnProps, props, settings.version), ...problemsOf(settings, this.cluster)]);
    for (const { setting, message } of warningsOf(settings, this.cluster)) this.warn(setting, message);
    this.declareRelations();

    for (const definition of crds(settings.upstream)) crd(this, definition);
    accounts(this, settings);
    services(this, settings);
    configMap(this, { name: 'ovn-vpc-nat-config', namespace }, { image: settings.images.natGateway });
    const natGateways = { 'enable-vpc-nat-gw': String(settings.natGateway.enabled) };
    configMap(this, { name: 'ovn-vpc-nat-gw-config', namespace }, natGateways);

    this.central = central(this, settings);
    this.ovs = ovs(this, settings);
    this.controller = controller(this, settings);
    this.cni = cni(this, settings);
    this.pinger = pinger(this, settings);
    this.monitor = monitor(this, settings);
    if (settings.interconnection) this.interconnection = interconnection(this, settings);
    if (settings.dpdk.enabled) this.dpdk = ovsDpdk(this, settings);

    if (settings.tls === true) {
      this.tlsJob = tlsJob(this, settings);
      this.declare({ creates: [{ kind: 'Secret', name: TLS_SECRET, namespace }] });
    }
    if (settings.upgrade && settings.upstream.has('preUpgradeJob')) {
      const step = new Release(this, 'pre-upgrade', { hook: { phase: 'pre-upgrade' } });
      this.preUpgradeJob = preUpgradeJob(step, id, settings);
    }
    if (settings.upgrade) {
      const step = new Release(this, 'upgrade', { hook: { phase: 'post-upgrade' } }).dependsOn(this);
      this.upgradeJob = upgradeJob(step, id, settings, settings.upgrade);
    }
  }

  protected override defineDeleteHooks(scope: Construct): void {
    deleteJob(scope, this.node.id, this.settings);
  }

  private declareRelations(): void {
    this.declare({ provides: ['kube-ovn'] });
    if (this.config.cni.primary) {
      this.declare({
        provides: ['cni'],
        conflicts: ['cni'],
        reconciliations: [
          { capability: 'cilium', how: `chain the two with the cluster's "network: { chained: true }"` },
        ],
      });
    } else {
      this.declare({ requires: ['cni'] });
    }
    // Cilium then stands in for kube-proxy, without which these pods cannot reach the API server's Service.
    if (this.cluster.facts.network.chained) this.declare({ requires: ['cilium'] });
  }
}
