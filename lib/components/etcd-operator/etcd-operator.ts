import type { Construct } from 'constructs';
import {
  Component,
  crd,
  GroundworkError,
  imageFor,
  when,
  type Manifest,
  type SettingProblem,
  type VersionInUse,
} from '../../kit';
import type { CustomResourceDefinition, Deployment, Service } from '../../kube/k8s';
import { AENIX_METRICS, aenixOperator } from './aenix';
import { COZYSTACK_METRICS, cozystackOperator } from './cozystack';
import { crds } from './crds';
import { etcdOperatorProps, type EtcdOperatorConfig, type EtcdOperatorProps } from './props';
import { settle, type Parts, type Settings } from './settings';
import { versions } from './versions';

/** The etcd-operator, which runs an etcd cluster for each `EtcdCluster`. In 0.4 it requires cert-manager. */
export class EtcdOperator extends Component<EtcdOperatorConfig> {
  /** The version in use, and the newer ones. */
  readonly upstream: VersionInUse;
  /** The operator with its metrics proxy. */
  readonly deployment: Manifest<Deployment>;
  readonly #parts: Parts;
  readonly #crd?: Manifest<CustomResourceDefinition>;

  /** @param id Takes the place of Helm's release name, which is in the objects' names and selectors. */
  constructor(scope: Construct, id: string, props: EtcdOperatorProps = {}) {
    super(scope, id, etcdOperatorProps, props, { provides: ['etcd-operator'] });
    const settings = settle(this.config, id);
    const { version, upstream, operator } = settings;
    this.upstream = versions.use(this, version, props);
    this.refuse(versions.refusals(etcdOperatorProps, props, version));
    this.refuse(problemsOf(settings));

    [this.#crd] = (settings.createCrds ? crds(upstream) : []).map((definition) => crd(this, definition));
    this.#parts = (upstream.has('aenixGroup') ? aenixOperator : cozystackOperator)(this, settings);
    this.deployment = this.#parts.deployment;

    const reference = imageFor(this, upstream.images.operator, operator.image);
    const image = { reference, choice: operator.image, setting: 'operator.image' };
    for (const { setting, message } of versions.unservedTag(version, image)) this.warn(setting, message);
  }

  /** The Service of the metrics proxy. There is none with `proxy.enabled: false`. */
  get metricsService(): Manifest<Service> {
    return this.#parts.metricsService ?? this.lacks('metrics Service, since proxy.enabled is false');
  }

  /** The Service of the webhooks, which only 0.4 has. */
  get webhookService(): Manifest<Service> {
    return this.#parts.webhookService ?? this.lacks(`webhook in version ${this.config.version}`);
  }

  /** The CRD of `EtcdCluster`. There is none with `createCrds: false`. */
  get crd(): Manifest<CustomResourceDefinition> {
    return this.#crd ?? this.lacks('CRD, since createCrds is false');
  }

  private lacks(what: string): never {
    throw new GroundworkError({ where: this.node.path, message: `has no ${what}.` });
  }
}

function problemsOf({ upstream, fullName, proxy, serviceAccount, serviceMonitor }: Settings): SettingProblem[] {
  const room = 63 - `-${upstream.has('aenixGroup') ? AENIX_METRICS : COZYSTACK_METRICS}`.length;
  return [
    ...when(proxy.enabled && fullName.length > room, {
      setting: 'fullName',
      message: `"${fullName}" makes the name of the metrics Service longer than 63 characters. Give one of at most ${room}.`,
    }),
    ...when(upstream.has('cozystackGroup') && !serviceAccount.create && serviceAccount.name === undefined, {
      setting: 'serviceAccount.name',
      message: "is missing. Without create, name the account that gets the operator's rights.",
    }),
    ...when(serviceMonitor && !proxy.enabled, {
      setting: 'serviceMonitor',
      message: 'reads the metrics through the proxy, which is off. Turn the proxy on, or this off.',
    }),
  ];
}
