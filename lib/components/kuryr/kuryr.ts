import type { Construct } from 'constructs';
import { Component, crd, holdingConfiguration, secret, type Manifest } from '../../kit';
import type { CustomResourceDefinition, DaemonSet, Deployment, Secret } from '../../kube/k8s';
import { cniDaemonSet } from './cni';
import { controllerDeployment } from './controller';
import { kuryrNet } from './crd';
import { CA_FILE, configFiles } from './files';
import { kuryrProps, type KuryrConfig, type KuryrProps, type OpenStack } from './props';
import { grantKuryr } from './rbac';

const CONFIG_SECRET = 'kuryr-config';

/** Kuryr, a CNI that gives each pod a port of OpenStack's Neutron. It is retired upstream. */
export class Kuryr extends Component<KuryrConfig> {
  readonly controller: Manifest<Deployment>;
  /** The CNI daemon and the DNS server of every node. */
  readonly cni: Manifest<DaemonSet>;
  /** Both configuration files; nothing with `configSecret`. */
  readonly configuration?: Manifest<Secret>;
  /** The CRD of `KuryrNet`, if there is one. */
  readonly crd?: Manifest<CustomResourceDefinition>;

  constructor(scope: Construct, id: string, props: KuryrProps) {
    super(scope, id, kuryrProps, props, { provides: ['cni'], conflicts: ['cni'] });
    const { config } = this;
    const { namespace, openstack, configSecret, caCertificate = '' } = config;
    this.warnOfLikelyMistakes();

    if (config.createCrd ?? openstack?.namespaceSubnets) this.crd = crd(this, kuryrNet());
    grantKuryr(this, namespace, config.rules);
    if (openstack && configSecret === undefined) this.configuration = this.writeConfiguration(openstack);
    if (configSecret !== undefined) this.declare({ creates: [{ kind: 'Secret', name: configSecret, namespace }] });
    const data = { [CA_FILE]: Buffer.from(caCertificate).toString('base64') };
    const certificates = holdingConfiguration(
      secret(this, { name: 'kuryr-certificates', namespace }, { type: 'Opaque', data }),
    );

    const secrets = { config: configSecret ?? CONFIG_SECRET, certificates: certificates.name };
    this.controller = controllerDeployment(this, config, secrets);
    this.cni = cniDaemonSet(this, config, secrets.config);
  }

  private writeConfiguration(openstack: OpenStack): Manifest<Secret> {
    const api = this.needed(
      openstack.apiLoadBalancer ?? this.cluster.apiServer,
      'cluster.apiServer',
      'Kuryr calls the API before there is a pod network. State it on the Cluster, or give openstack.apiLoadBalancer.',
    );
    const stringData = configFiles(this.config, openstack, api);
    return secret(this, { name: CONFIG_SECRET, namespace: this.config.namespace }, { type: 'Opaque', stringData });
  }

  private warnOfLikelyMistakes(): void {
    const { configSecret, openstack, node, controller, cni } = this.config;
    if (openstack && configSecret !== undefined) {
      this.warn('openstack', `is not written anywhere, since the Secret ${configSecret} holds the configuration.`);
    }
    if (node.imageStream) {
      this.warn(
        'node.imageStream',
        "two images stay blank until OpenShift's trigger fills them, so elsewhere no CNI pod can start. " +
          'Give the node image without an image stream.',
      );
    }
    if (controller.healthPort === cni.healthPort) {
      this.warn(
        'cni.healthPort',
        `${cni.healthPort} is the controller's health port too, and they share a node's network. Change one.`,
      );
    }
  }
}
