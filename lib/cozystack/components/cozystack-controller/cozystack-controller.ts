import type { Construct } from 'constructs';
import {
  allow,
  Component,
  crd,
  deployment,
  flags,
  grantClusterWide,
  grantInNamespace,
  hasControlPlaneNodes,
  imageFor,
  READ,
  serviceAccount,
  when,
  type Manifest,
} from '../../../kit';
import type { Deployment } from '../../../kube/k8s';
import { cozystackImages } from '../../images';
import { COZYSTACK_GROUP, logLevel, SYSTEM_NAMESPACE } from '../../system';
import { crds, DASHBOARD_GROUP } from './crd';
import { cozystackControllerProps, type CozystackControllerConfig, type CozystackControllerProps } from './props';

const NAME = 'cozystack-controller';
const CHANGE = ['patch', 'update'];

/** The controller of Cozystack's workload monitors and dashboard objects, with their CRDs. It runs in `cozy-system`. */
export class CozystackController extends Component<CozystackControllerConfig> {
  readonly deployment: Manifest<Deployment>;

  constructor(scope: Construct, id: string, props: CozystackControllerProps = {}) {
    super(scope, id, cozystackControllerProps, props);
    const { cozystackVersion, debug, telemetry } = this.config;
    const { apiKind = hasControlPlaneNodes(this.cluster.traits) ? 'DaemonSet' : 'Deployment' } = this.config;
    const metadata = { name: NAME, namespace: SYSTEM_NAMESPACE };

    for (const definition of crds()) crd(this, definition);
    const to = serviceAccount(this, metadata);
    grantClusterWide(this, {
      metadata,
      to,
      rules: [
        allow(['*'], [COZYSTACK_GROUP, DASHBOARD_GROUP], '*'),
        allow([...READ, ...CHANGE], 'helm.toolkit.fluxcd.io', 'helmreleases'),
        allow([...READ, ...CHANGE], '', 'namespaces'),
        allow(READ, '*', '*'),
      ],
    });
    grantInNamespace(this, {
      metadata: { ...metadata, name: `${NAME}-deployment-patch-update` },
      to,
      rules: [{ ...allow(CHANGE, 'apps', 'deployments', 'daemonsets'), resourceNames: ['cozystack-api'] }],
    });

    const selector = { app: NAME };
    const image = imageFor(this, cozystackImages.cozystackController, this.config.image);
    const args = [
      ...flags({ 'cozystack-version': cozystackVersion, ...logLevel(debug) }),
      ...when(!telemetry, '--disable-telemetry'),
      ...when(apiKind === 'Deployment', '--reconcile-deployment'),
    ];
    const pod = { serviceAccountName: NAME, containers: [{ name: NAME, image, args }] };
    this.deployment = deployment(
      this,
      { ...metadata, labels: selector },
      { replicas: 1, overrides: this.config, selector, pod },
    );
  }
}
