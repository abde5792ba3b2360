import type { Construct } from 'constructs';
import {
  allow,
  Component,
  deployment,
  flags,
  grantClusterWide,
  imageFor,
  instanceLabels,
  mutatingWebhooks,
  service,
  serviceAccount,
  servingCertificate,
  show,
  type Manifest,
} from '../../../kit';
import type { Deployment, MutatingWebhookConfiguration, PodSpec, Service, Volume } from '../../../kube/k8s';
import { cozystackImages } from '../../images';
import { outsideSystemNamespaces, useSystemNamespace } from '../../system';
import { kubeOvnWebhookProps, type KubeOvnWebhookConfig, type KubeOvnWebhookProps } from './props';

const NAME = 'kube-ovn-webhook';
const PORT = 8443;
const CERTS = '/etc/webhook/certs';
const NOBODY = 65534;
const CHAIN = {
  selfSignedIssuer: `${NAME}-selfsigned-issuer`,
  ca: `${NAME}-root-ca`,
  caIssuer: `${NAME}-ca-issuer`,
  certificate: `${NAME}-cert`,
  commonName: `${NAME}-tls`,
  secret: `${NAME}-tls`,
};

/** The webhook that gives new pods their namespace's Kube-OVN routes and port security. */
export class KubeOvnWebhook extends Component<KubeOvnWebhookConfig> {
  readonly deployment: Manifest<Deployment>;
  readonly service: Manifest<Service>;
  readonly webhooks: Manifest<MutatingWebhookConfiguration>;

  /** @param id Takes the place of Helm's release name, which is in the selector. */
  constructor(scope: Construct, id: string, props: KubeOvnWebhookProps = {}) {
    super(scope, id, kubeOvnWebhookProps, props, { requires: ['cert-manager', 'kube-ovn'] });
    const { namespace, routes } = this.config;
    if (routes && !isJsonList(routes)) {
      this.warn('routes', `${show(routes)} is not a JSON list, as Kube-OVN wants. Remove any escaping backslashes.`);
    }
    const selector = instanceLabels(NAME, id);
    const server = { name: NAME, namespace };
    useSystemNamespace(this, namespace);
    const metadata = { ...server, labels: selector };

    grantClusterWide(this, { metadata, to: serviceAccount(this, metadata), rules: [allow(['get'], '', 'namespaces')] });
    const tls = servingCertificate(this, server, { volume: 'webhook-certs', renewBefore: '24h', names: CHAIN });
    this.deployment = deployment(this, metadata, {
      replicas: 2,
      overrides: this.config,
      selector,
      pod: this.pod(tls.volume),
    });
    this.service = service(this, metadata, {
      type: 'ClusterIP',
      selector,
      ports: [{ name: 'https', port: 443, protocol: 'TCP', targetPort: PORT }],
    });
    const registration = { name: NAME, labels: { 'app.kubernetes.io/name': NAME }, annotations: tls.injectCa };
    this.webhooks = mutatingWebhooks(this, registration, [
      {
        name: `${NAME}.cozystack.io`,
        admissionReviewVersions: ['v1'],
        clientConfig: { service: { ...server, path: '/mutate-pods' } },
        failurePolicy: 'Fail',
        sideEffects: 'None',
        namespaceSelector: outsideSystemNamespaces('kube-system'),
        rules: [{ operations: ['CREATE'], apiGroups: [''], apiVersions: ['v1'], resources: ['pods'] }],
      },
    ]);
  }

  private pod(certs: Volume): PodSpec {
    const { image, portSecurity, routes } = this.config;
    return {
      serviceAccountName: NAME,
      securityContext: { runAsNonRoot: true, runAsUser: NOBODY, fsGroup: NOBODY },
      containers: [
        {
          name: NAME,
          image: imageFor(this, cozystackImages.kubeovnWebhook, image),
          imagePullPolicy: 'IfNotPresent',
          args: flags({
            'tls-cert-file': `${CERTS}/tls.crt`,
            'tls-key-file': `${CERTS}/tls.key`,
            'port-security': portSecurity,
            routes,
          }),
          ports: [{ name: 'https', containerPort: PORT }],
          resources: { requests: { cpu: '10m', memory: '64Mi' }, limits: { cpu: '100m', memory: '128Mi' } },
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
          volumeMounts: [{ name: certs.name, mountPath: CERTS, readOnly: true }],
        },
      ],
      volumes: [certs],
      tolerations: [
        { effect: 'NoSchedule', operator: 'Exists' },
        { effect: 'NoExecute', operator: 'Exists' },
        { key: 'CriticalAddonsOnly', operator: 'Exists' },
      ],
    };
  }
}

function isJsonList(text: string): boolean {
  try {
    return Array.isArray(JSON.parse(text));
  } catch {
    return false;
  }
}
