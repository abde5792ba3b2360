import type { Construct } from 'constructs';
import {
  allow,
  Component,
  daemonSet,
  grantClusterWide,
  GroundworkError,
  imageFor,
  instanceLabels,
  READ,
  serviceAccount,
  type Manifest,
} from '../../../kit';
import type { DaemonSet } from '../../../kube/k8s';
import { SYSTEM_NAMESPACE } from '../../system';
import { images, VERSION } from './images';
import { cozyProxyProps, type CozyProxyConfig, type CozyProxyProps } from './props';

const INSTALLER_RELEASE = 'cozystack';

/** cozy-proxy, which gives a pod or a virtual machine the whole address of a LoadBalancer Service. */
export class CozyProxy extends Component<CozyProxyConfig> {
  readonly daemonSet: Manifest<DaemonSet>;

  /** @param id Takes the place of Helm's release name, which is in the objects' labels. */
  constructor(scope: Construct, id: string, props: CozyProxyProps = {}) {
    super(scope, id, cozyProxyProps, props);
    const { config } = this;
    if (id === INSTALLER_RELEASE && config.namespace === SYSTEM_NAMESPACE) {
      throw new GroundworkError({
        where: this.node.path,
        message: `the release name "${id}" in ${SYSTEM_NAMESPACE} is the Cozystack installer's, and one release would overwrite the other. Name this one "cozy-proxy".`,
      });
    }
    const labels = { ...instanceLabels(config.name, id), 'app.kubernetes.io/version': VERSION };
    const metadata = { name: config.fullName, namespace: config.namespace, labels };

    if (config.rbac) {
      const to = serviceAccount(this, metadata);
      grantClusterWide(this, { metadata, to, rules: [allow(READ, '', 'services', 'endpoints')] });
    }
    this.daemonSet = daemonSet(this, metadata, {
      overrides: config,
      selector: { app: config.name },
      podLabels: config.podLabels,
      podAnnotations: config.podAnnotations,
      pod: {
        serviceAccountName: metadata.name,
        hostNetwork: config.hostNetwork,
        tolerations: [{ operator: 'Exists' }],
        containers: [
          {
            name: 'cozy-proxy',
            image: imageFor(this, images.proxy, config.image),
            imagePullPolicy: config.pullPolicy,
            securityContext: { privileged: true, capabilities: { add: ['NET_ADMIN'] } },
          },
        ],
      },
    });
  }
}
