import type { Construct } from 'constructs';
import {
  allow,
  Component,
  custom,
  deployment,
  flags,
  grantClusterWide,
  grantInNamespace,
  imageFor,
  instanceLabels,
  partsOf,
  READ,
  service,
  serviceAccount,
  type Manifest,
} from '../../../kit';
import type { Deployment, Service } from '../../../kube/k8s';
import { cozystackImages } from '../../images';
import { KUBE_OVN_NAMESPACE, logLevel } from '../../system';
import { kubeOvnPlungerProps, OVN_CENTRAL, type KubeOvnPlungerConfig, type KubeOvnPlungerProps } from './props';

const NAME = 'kube-ovn-plunger';
const METRICS_PORT = 8080;
const WATCH = ['list', 'watch'];

/** The controller that watches the members of OVN's database clusters, and reports their agreement as metrics. */
export class KubeOvnPlunger extends Component<KubeOvnPlungerConfig> {
  readonly deployment: Manifest<Deployment>;
  readonly metricsService: Manifest<Service>;

  /** @param id Takes the place of Helm's release name, which is in the selector. */
  constructor(scope: Construct, id: string, props: KubeOvnPlungerProps = {}) {
    super(scope, id, kubeOvnPlungerProps, props, { requires: ['kube-ovn', 'victoria-metrics-operator'] });
    const { namespace, ovnCentralName, clusterWideRead, debug } = this.config;
    const selector = instanceLabels(NAME, id);
    const unlabelled = { name: NAME, namespace };
    const metadata = { ...unlabelled, labels: selector };

    const account = serviceAccount(this, metadata, { automountServiceAccountToken: true });
    grantInNamespace(this, {
      metadata: unlabelled,
      to: account,
      rules: [
        allow([...READ, 'create'], '', 'pods', 'pods/exec'),
        { ...allow(READ, 'apps', 'deployments'), resourceNames: [ovnCentralName] },
      ],
    });
    const image = imageFor(this, cozystackImages.kubeovnPlunger, this.config.image);
    if (clusterWideRead) {
      const rules = [allow(WATCH, '', 'pods'), allow(WATCH, 'apps', 'deployments')];
      grantClusterWide(this, { metadata: unlabelled, to: account, rules });
    } else if (clusterWideRead === undefined && isPinnedProgram(image)) {
      this.warn(
        'clusterWideRead',
        "is not set. This version of the program lists Deployments and pods in all namespaces, which the chart's Role does not allow, so it reports nothing. Set it to true to add those rights, or to false if you grant them yourself.",
      );
    }
    const args = flags({
      ...logLevel(debug),
      'metrics-bind-address': `:${METRICS_PORT}`,
      'metrics-secure': false,
      // The chart passes neither, so stating the program's defaults would restart the pod.
      'kube-ovn-namespace': namespace === KUBE_OVN_NAMESPACE ? undefined : namespace,
      'ovn-central-name': ovnCentralName === OVN_CENTRAL ? undefined : ovnCentralName,
    });
    const ports = [{ name: 'metrics', containerPort: METRICS_PORT }];
    this.deployment = deployment(this, metadata, {
      replicas: 1,
      overrides: this.config,
      selector,
      pod: { serviceAccountName: NAME, containers: [{ name: NAME, image, args, ports }] },
    });
    this.metricsService = service(this, metadata, {
      type: 'ClusterIP',
      selector,
      ports: [{ name: 'metrics', port: METRICS_PORT, protocol: 'TCP', targetPort: 'metrics' }],
    });
    custom(this, { apiVersion: 'operator.victoriametrics.com/v1beta1', kind: 'VMPodScrape' }, unlabelled, {
      selector: { matchLabels: selector },
      podMetricsEndpoints: [{ port: 'metrics' }],
    });
  }
}

/** Of another build nothing is known: later ones keep their cache to one namespace. */
function isPinnedProgram(image: string): boolean {
  const { tag, digest } = partsOf(image);
  const pin = cozystackImages.kubeovnPlunger;
  return digest ? digest === pin.digest : tag === pin.tag;
}
