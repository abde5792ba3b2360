import type { Construct } from 'constructs';
import {
  allow,
  Component,
  controlPlaneSelector,
  daemonSet,
  flags,
  grantClusterWide,
  hasControlPlaneNodes,
  imageFor,
  mutatingWebhooks,
  READ,
  selectorMismatch,
  service,
  serviceAccount,
  servingCertificate,
  unlessEmpty,
  type Manifest,
} from '../../../kit';
import type {
  DaemonSet,
  MutatingWebhookConfiguration,
  PodSpec,
  RuleWithOperations,
  Service,
  Volume,
} from '../../../kube/k8s';
import { cozystackImages } from '../../images';
import { ownNodeApiServerEnv } from '../../control-plane';
import { COZYSTACK_GROUP, logLevel, outsideSystemNamespaces, useSystemNamespace } from '../../system';
import {
  lineageControllerWebhookProps,
  type LineageControllerWebhookConfig,
  type LineageControllerWebhookProps,
} from './props';

const NAME = 'lineage-controller-webhook';
const PORT = 9443;

/** The webhook that labels objects with the Cozystack application that they descend from. */
export class LineageControllerWebhook extends Component<LineageControllerWebhookConfig> {
  readonly daemonSet: Manifest<DaemonSet>;
  readonly service: Manifest<Service>;
  readonly webhooks: Manifest<MutatingWebhookConfiguration>;

  constructor(scope: Construct, id: string, props: LineageControllerWebhookProps = {}) {
    super(scope, id, lineageControllerWebhookProps, props, { requires: ['cert-manager'] });
    const mismatch = selectorMismatch(this.cluster.traits, this.config.nodeSelector);
    if (mismatch) this.warn('nodeSelector', mismatch);
    const server = { name: NAME, namespace: this.config.namespace };
    const selector = { app: NAME };
    const metadata = { ...server, labels: selector };
    useSystemNamespace(this, server.namespace);

    grantClusterWide(this, { metadata: server, to: serviceAccount(this, server), rules: [allow(READ, '*', '*')] });
    const tls = servingCertificate(this, server, { volume: 'webhook-certs', renewBefore: '720h' });
    this.daemonSet = daemonSet(this, metadata, { overrides: this.config, selector, pod: this.pod(tls.volume) });
    this.service = service(this, metadata, {
      type: 'ClusterIP',
      internalTrafficPolicy: 'Local',
      selector,
      ports: [{ name: 'webhook', port: 443, protocol: 'TCP', targetPort: PORT }],
    });
    const registration = { name: 'lineage', labels: { app: 'cozystack-controller' }, annotations: tls.injectCa };
    this.webhooks = mutatingWebhooks(this, registration, [
      {
        name: 'lineage.cozystack.io',
        admissionReviewVersions: ['v1'],
        clientConfig: { service: { ...server, path: '/mutate-lineage' } },
        failurePolicy: 'Fail',
        sideEffects: 'None',
        namespaceSelector: outsideSystemNamespaces('kube-system', 'default'),
        objectSelector: {
          matchExpressions: [{ key: 'internal.cozystack.io/managed-by-cozystack', operator: 'DoesNotExist' }],
        },
        rules: [
          writesTo('', 'v1', 'pods', 'secrets', 'services', 'persistentvolumeclaims'),
          writesTo('networking.k8s.io', 'v1', 'ingresses'),
          writesTo(COZYSTACK_GROUP, 'v1alpha1', 'workloadmonitors'),
        ],
      },
    ]);
  }

  private pod(certs: Volume): PodSpec {
    const { traits } = this.cluster;
    const { localApiServer = hasControlPlaneNodes(traits), nodeSelector = controlPlaneSelector(traits) } = this.config;
    return {
      serviceAccountName: NAME,
      nodeSelector: unlessEmpty(nodeSelector),
      tolerations: [{ operator: 'Exists' }],
      containers: [
        {
          name: NAME,
          image: imageFor(this, cozystackImages.lineageControllerWebhook, this.config.image),
          args: flags(logLevel(this.config.debug)),
          env: localApiServer ? ownNodeApiServerEnv() : undefined,
          ports: [{ name: 'webhook', containerPort: PORT }],
          volumeMounts: [{ name: certs.name, mountPath: '/tmp/k8s-webhook-server/serving-certs', readOnly: true }],
        },
      ],
      volumes: [certs],
    };
  }
}

function writesTo(group: string, version: string, ...resources: string[]): RuleWithOperations {
  return { operations: ['CREATE', 'UPDATE'], apiGroups: [group], apiVersions: [version], resources };
}
