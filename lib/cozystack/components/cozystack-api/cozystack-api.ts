import type { Construct } from 'constructs';
import {
  apiService,
  Component,
  controlPlaneSelector,
  daemonSet,
  deployment,
  flags,
  hasControlPlaneNodes,
  imageFor,
  selectorMismatch,
  service,
  servingCertificate,
  unlessEmpty,
  type Manifest,
} from '../../../kit';
import type { DaemonSet, Deployment, Ingress, PodSpec, Service, Volume } from '../../../kube/k8s';
import { ownNodeApiServerEnv } from '../../control-plane';
import { COZYSTACK_GROUP, SYSTEM_NAMESPACE } from '../../system';
import { removeWorkload } from './hook';
import { images } from './images';
import { kubernetesIngress } from './ingress';
import { cozystackApiProps, type CozystackApiConfig, type CozystackApiProps } from './props';
import { grantServer } from './rbac';

const NAME = 'cozystack-api';
const SERVER = { name: NAME, namespace: SYSTEM_NAMESPACE };
const CERTS = '/tmp/cozystack-api-certs';

/** The aggregated API server of `apps.cozystack.io` and `core.cozystack.io`. It runs in `cozy-system`. */
export class CozystackApi extends Component<CozystackApiConfig> {
  /** The server, with `localApiServer`. */
  readonly daemonSet?: Manifest<DaemonSet>;
  /** The server, without `localApiServer`. */
  readonly deployment?: Manifest<Deployment>;
  readonly service: Manifest<Service>;
  /** The Ingress of the Kubernetes API, if the props ask for one. */
  readonly ingress?: Manifest<Ingress>;

  constructor(scope: Construct, id: string, props: CozystackApiProps = {}) {
    super(scope, id, cozystackApiProps, props, { requires: ['cert-manager'] });
    const { localApiServer = hasControlPlaneNodes(this.cluster.traits), replicas, ingress } = this.config;
    const mismatch = localApiServer && selectorMismatch(this.cluster.traits, this.config.nodeSelector);
    if (mismatch) this.warn('nodeSelector', mismatch);
    const selector = { app: NAME };
    const metadata = { ...SERVER, labels: selector };

    grantServer(this, SERVER);
    const tls = servingCertificate(this, SERVER, { volume: `${NAME}-certs`, renewBefore: '720h' });
    const pod = this.pod(tls.volume, localApiServer);
    if (localApiServer) this.daemonSet = daemonSet(this, metadata, { overrides: this.config, selector, pod });
    else
      this.deployment = deployment(this, metadata, {
        replicas,
        selector,
        pod,
        overrides: { ...this.config, nodeSelector: undefined },
      });
    this.service = service(this, SERVER, {
      internalTrafficPolicy: localApiServer ? 'Local' : undefined,
      selector,
      ports: [{ port: 443, protocol: 'TCP', targetPort: 'https' }],
    });
    for (const group of [`apps.${COZYSTACK_GROUP}`, `core.${COZYSTACK_GROUP}`]) {
      const spec = { group, version: 'v1alpha1', groupPriorityMinimum: 1000, versionPriority: 15, service: SERVER };
      apiService(this, { name: `${spec.version}.${group}`, annotations: tls.injectCa }, spec);
    }
    this.ingress = ingress && kubernetesIngress(this, ingress.host, ingress.className);
  }

  /** Pruning does this Job's work, so it is printed with the hooks and never written with the release. */
  protected override defineDeleteHooks(scope: Construct): void {
    removeWorkload(scope, this.daemonSet ? 'deployments' : 'daemonsets', SERVER, imageFor(this, images.kubectl));
  }

  private pod(certs: Volume, localApiServer: boolean): PodSpec {
    const { image, nodeSelector = controlPlaneSelector(this.cluster.traits) } = this.config;
    return {
      serviceAccountName: NAME,
      nodeSelector: localApiServer ? unlessEmpty(nodeSelector) : undefined,
      tolerations: [{ operator: 'Exists' }],
      containers: [
        {
          name: NAME,
          image: imageFor(this, images.server, image),
          args: flags({ 'tls-cert-file': `${CERTS}/tls.crt`, 'tls-private-key-file': `${CERTS}/tls.key` }),
          env: localApiServer ? ownNodeApiServerEnv() : undefined,
          ports: [{ name: 'https', containerPort: 443 }],
          volumeMounts: [{ name: certs.name, mountPath: CERTS, readOnly: true }],
        },
      ],
      volumes: [certs],
    };
  }
}
