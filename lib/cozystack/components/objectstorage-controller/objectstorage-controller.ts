import type { Construct } from 'constructs';
import {
  accountSubject,
  allow,
  clusterRole,
  clusterRoleBinding,
  Component,
  crd,
  deployment,
  grantInNamespace,
  imageFor,
  namespaceObject,
  READ,
  serviceAccount,
  type Labels,
  type Manifest,
  type Metadata,
} from '../../../kit';
import type { Deployment } from '../../../kube/k8s';
import { cozystackImages } from '../../images';
import { ANNOTATIONS, crds, GROUP } from './crd';
import {
  objectStorageControllerProps,
  type ObjectStorageControllerConfig,
  type ObjectStorageControllerProps,
} from './props';

const NAME = 'container-object-storage-controller';
const APP = 'container-object-storage-interface-controller';
const LABELS = {
  'app.kubernetes.io/component': 'controller',
  // It is in the pod template, so dropping it would restart the pod of whoever switches.
  'app.kubernetes.io/managed-by': 'kustomize',
  'app.kubernetes.io/name': APP,
  'app.kubernetes.io/part-of': 'container-object-storage-interface',
};

/** The controller of the Container Object Storage Interface (COSI), with its CRDs. */
export class ObjectStorageController extends Component<ObjectStorageControllerConfig> {
  readonly deployment: Manifest<Deployment>;

  constructor(scope: Construct, id: string, props: ObjectStorageControllerProps = {}) {
    super(scope, id, objectStorageControllerProps, props);
    for (const definition of crds()) crd(this, definition);
    // Nothing runs there, but the chart makes it, and a switch must prune nothing.
    namespaceObject(this, this.named('container-object-storage-system'));

    const selector = { app: APP };
    const image = imageFor(this, cozystackImages.objectstorageController, this.config.image);
    this.deployment = deployment(this, this.named(NAME, selector), {
      replicas: 1,
      overrides: this.config,
      strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } },
      selector,
      podLabels: LABELS,
      podAnnotations: ANNOTATIONS,
      pod: {
        serviceAccountName: this.account(),
        containers: [{ name: 'objectstorage-controller', image, args: ['--v=5'] }],
      },
    });
  }

  private named(name: string, labels?: Labels): Metadata {
    return { name, namespace: this.config.namespace, labels: { ...LABELS, ...labels }, annotations: ANNOTATIONS };
  }

  /** Makes the controller's account with its rights, and returns its name. */
  private account(): string {
    const account = serviceAccount(this, this.named(`${NAME}-sa`));
    const metadata = this.named(NAME, { 'app.kubernetes.io/version': 'main' });
    const manage = [...READ, 'create', 'update', 'delete'];
    const role = clusterRole(this, this.named(`${NAME}-role`), [
      allow(
        [...READ, 'update'],
        GROUP,
        'bucketclaims',
        'bucketaccesses',
        'bucketclaims/status',
        'bucketaccesses/status',
      ),
      allow(manage, GROUP, 'buckets'),
      allow(['get', 'list'], GROUP, 'bucketclasses', 'bucketaccessclasses'),
      allow(['list', 'watch', 'create', 'update', 'patch'], '', 'events'),
      allow(['get', 'list'], '', 'configmaps', 'serviceaccounts'),
    ]);
    clusterRoleBinding(this, metadata, role, [accountSubject(account)]);
    grantInNamespace(this, { metadata, to: account, rules: [allow(manage, 'coordination.k8s.io', 'leases')] });
    return account.name;
  }
}
