import type { Construct } from 'constructs';
import {
  accountSubject,
  apiServerEnv,
  clusterRoleBinding,
  Component,
  configMap,
  crd,
  deployment,
  flags,
  imageFor,
  namespaceObject,
  serviceAccount,
  unlessEmpty,
  when,
  type Custom,
  type Manifest,
} from '../../../../kit';
import type { ConfigMap, Deployment, EnvVar, EnvVarSource, Namespace, PodSpec } from '../../../../kube/k8s';
import { KUBE_PRISM, operatorVariant, type OperatorVariant } from '../../../control-plane';
import { COZYSTACK_GROUP, SYSTEM_LABEL, SYSTEM_NAMESPACE } from '../../../system';
import { crds } from './crd';
import { images } from './images';
import { cozystackInstallerProps, type CozystackInstallerConfig, type CozystackInstallerProps } from './props';
import {
  mirroredUrl,
  missingVariant,
  PLATFORM,
  platformSource,
  sourceMismatches,
  type PackageSourceSpec,
} from './source';

const NAME = 'cozystack-operator';
const ENDPOINT = { name: `${NAME}-config`, namespace: SYSTEM_NAMESPACE };

/** The operator installs the network, so it must run on nodes that wait for one. */
const BOOTSTRAP_TAINTS = [
  'node.kubernetes.io/not-ready',
  'node.kubernetes.io/unreachable',
  'node.cilium.io/agent-not-ready',
  'node.cloudprovider.kubernetes.io/uninitialized',
];

/** The Cozystack operator, which installs Flux and a Helm release for each part of a `Package`. It runs in `cozy-system`. */
export class CozystackInstaller extends Component<CozystackInstallerConfig> {
  readonly deployment: Manifest<Deployment>;
  /** The Namespace `cozy-system`. */
  readonly systemNamespace: Manifest<Namespace>;
  /** The PackageSource of the platform's chart. */
  readonly packageSource: Manifest<Custom<PackageSourceSpec>>;
  /** The API server's address for the generic variant, if the cluster states `apiServer`. */
  readonly endpoint?: Manifest<ConfigMap>;

  constructor(scope: Construct, id: string, props: CozystackInstallerProps = {}) {
    super(scope, id, cozystackInstallerProps, props, {
      provides: ['cozystack-operator', 'flux'],
      serves: [COZYSTACK_GROUP],
    });
    const { variant = operatorVariant(this.cluster.traits), source } = this.config;
    for (const { setting, message } of [...sourceMismatches(source), ...missingVariant(source, variant)])
      this.warn(setting, message);

    for (const definition of crds()) crd(this, definition);
    this.systemNamespace = namespaceObject(this, {
      name: SYSTEM_NAMESPACE,
      labels: { [SYSTEM_LABEL]: 'true', 'pod-security.kubernetes.io/enforce': 'privileged' },
    });
    const account = serviceAccount(this, { name: 'cozystack', namespace: SYSTEM_NAMESPACE });
    clusterRoleBinding(this, { name: account.name }, { name: 'cluster-admin' }, [accountSubject(account)]);
    if (variant === 'generic') this.endpoint = this.endpointConfig();
    const metadata = { name: NAME, namespace: SYSTEM_NAMESPACE };
    this.deployment = deployment(this, metadata, {
      replicas: 1,
      overrides: this.config,
      strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } },
      selector: { app: NAME },
      pod: this.pod(account.name, variant),
    });
    this.packageSource = platformSource(this, source);
  }

  private endpointConfig(): Manifest<ConfigMap> | undefined {
    const server = this.cluster.apiServer;
    if (server) {
      return configMap(this, ENDPOINT, {
        KUBERNETES_SERVICE_HOST: server.host,
        KUBERNETES_SERVICE_PORT: String(server.port),
      });
    }
    this.warn(
      'cluster.apiServer',
      `is missing, so the operator starts only once the ConfigMap ${ENDPOINT.namespace}/${ENDPOINT.name} has KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT. State it, or make the ConfigMap yourself.`,
    );
    return undefined;
  }

  private pod(serviceAccountName: string, variant: OperatorVariant): PodSpec {
    const { source, telemetry } = this.config;
    const image = imageFor(this, images.operator, this.config.image);
    const args = [
      ...flags({
        'leader-elect': true,
        'install-flux': true,
        'metrics-bind-address': 0,
        'health-probe-bind-address': '',
      }),
      ...when(!telemetry, '--disable-telemetry'),
      ...flags({
        'platform-source-name': PLATFORM,
        'platform-source-url': mirroredUrl(this.cluster, source.url),
        'platform-source-ref': unlessEmpty(source.ref),
      }),
    ];
    return {
      serviceAccountName,
      hostNetwork: true,
      tolerations: BOOTSTRAP_TAINTS.map((key) => ({ key, operator: 'Exists' })),
      containers: [{ name: NAME, image, args, env: this.env(variant) }],
    };
  }

  private env(variant: OperatorVariant): EnvVar[] | undefined {
    if (variant === 'hosted') return undefined;
    if (variant === 'talos') return apiServerEnv(this.cluster.traits?.localApiServer ?? KUBE_PRISM);
    const from = (key: string): EnvVarSource => ({ configMapKeyRef: { name: ENDPOINT.name, key, optional: false } });
    return apiServerEnv({ host: from('KUBERNETES_SERVICE_HOST'), port: from('KUBERNETES_SERVICE_PORT') });
  }
}
