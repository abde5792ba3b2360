import type { Construct } from 'constructs';
import { Component, configMap, GroundworkError, imageFor, type Manifest, type VersionInUse } from '../../kit';
import type { ConfigMap, DaemonSet, Deployment, Service } from '../../kube/k8s';
import { CHAIN_CONFIG_MAP, chainConfiguration } from './chain';
import { configData } from './config';
import { FEATURES } from './features';
import { masqueradeConfigMap } from './features/masquerading';
import { laterRelease } from './later';
import { checksumOf, metadataOf } from './metadata';
import { addMonitor, type Monitor } from './monitors';
import { errorsIn, warningsIn } from './problems';
import { ciliumProps, type CiliumConfig, type CiliumProps } from './props';
import { crdNames, grantAccounts } from './rbac';
import { isPodNetwork, settle, type Settings } from './settings';
import { CNI_CONFIG_KEY, CONFIG_MAP } from './shared';
import { startUpProblems } from './start-up';
import { versions } from './versions';
import { agentDaemonSet, agentPin, agentService } from './workloads/agent';
import { operatorDeployment, operatorService } from './workloads/operator';

/** Cilium: the pod network, or with the cluster's `network.chained`, a link behind Kube-OVN. */
export class Cilium extends Component<CiliumConfig> {
  /** The version in use, and the newer ones. */
  readonly upstream: VersionInUse;
  readonly agent: Manifest<DaemonSet>;
  readonly operator: Manifest<Deployment>;
  /** `cilium-config`. The pods' checksums follow edits to it. */
  readonly configMap: Manifest<ConfigMap>;
  /** There with `agent.metrics`, unless annotations announce all of them. */
  readonly agentService?: Manifest<Service>;
  /** There with `operator.metrics.service` or its ServiceMonitor. */
  readonly operatorService?: Manifest<Service>;
  readonly #chainConfigMap?: Manifest<ConfigMap>;

  constructor(scope: Construct, id: string, props: CiliumProps = {}) {
    super(scope, id, ciliumProps, props, { provides: ['cilium'], serves: ['cilium.io'] });
    const settings = settle(this.config, this.cluster.facts);
    this.upstream = versions.use(this, settings.version, props);
    const features = FEATURES.map((feature) => feature(settings));
    const data = configData(settings, features);

    const startUp = startUpProblems(settings, data);
    this.refuse([
      ...versions.refusals(ciliumProps, props, settings.version),
      ...errorsIn(settings, this.config, this.cluster),
      ...[...features, startUp].flatMap(({ errors = [] }) => errors),
    ]);
    const { image: choice } = settings.agent;
    const reference = imageFor(this, agentPin(settings), choice);
    for (const { setting, message } of [
      ...versions.unservedTag(settings.version, { reference, choice, setting: 'agent.image' }),
      ...warningsIn(settings, this.cluster),
      ...[...features, startUp].flatMap(({ warnings = [] }) => warnings),
    ]) {
      this.warn(setting, message);
    }

    this.declarePlace(settings);
    this.declare({ requires: features.flatMap(({ requires = [] }) => requires) });
    for (const name of crdNames(settings.upstream))
      this.declare({ creates: [{ kind: 'CustomResourceDefinition', name }] });

    grantAccounts(this, settings, features);
    this.configMap = configMap(this, metadataOf(settings, CONFIG_MAP), data);
    if (settings.defaults === 'cozystack' || this.cluster.facts.network.chained) {
      const chain = { [CNI_CONFIG_KEY]: chainConfiguration() };
      this.#chainConfigMap = configMap(this, metadataOf(settings, CHAIN_CONFIG_MAP), chain);
    }
    const masquerade = masqueradeConfigMap(this, settings);
    const checksum = checksumOf(this.configMap, ...(masquerade ? [masquerade] : []));
    this.agent = agentDaemonSet(this, settings, checksum);
    this.agentService = agentService(this, settings);
    this.operator = operatorDeployment(this, settings, checksum);
    this.operatorService = operatorService(this, settings);

    for (const { build } of features) build?.(this);
    const monitors = features.flatMap((feature) => feature.monitors ?? []);
    monitor(this, settings, monitors);
  }

  /** The CNI configuration of the chain behind Kube-OVN. Cozystack's defaults make it even where it is unused. */
  get chainConfigMap(): Manifest<ConfigMap> {
    if (this.#chainConfigMap) return this.#chainConfigMap;
    const message = `has no ${CHAIN_CONFIG_MAP}: the upstream defaults make it only with the cluster's network.chained.`;
    throw new GroundworkError({ where: this.node.path, message });
  }

  private declarePlace(settings: Settings): void {
    if (isPodNetwork(settings)) {
      this.declare({
        provides: ['cni'],
        conflicts: ['cni'],
        reconciliations: [
          { capability: 'kube-ovn', how: `chain the two with the cluster's "network: { chained: true }"` },
        ],
      });
    } else if (this.cluster.facts.network.chained) {
      // Cilium goes first: it needs no pod network, while Kube-OVN reaches its databases through Services.
      this.declare({ expects: ['kube-ovn'] });
    } else {
      this.declare({ requires: ['cni'] });
    }
  }
}

function monitor(cilium: Cilium, settings: Settings, monitors: readonly Monitor[]): void {
  if (monitors.length === 0) return;
  const release = laterRelease(cilium, 'monitors', 'prometheus-operator');
  for (const each of monitors) addMonitor(release, settings, each);
}
