import type { Construct } from 'constructs';
import { deployment, mutatingWebhooks, service, servingCertificate, unlessEmpty, type Manifest } from '../../kit';
import type { Container, Deployment, MutatingWebhookConfiguration } from '../../kube/k8s';
import type { AdmissionConfig } from './props';
import { clientEnv, podBasics, type Shared } from './shared';

const PORT = 8080;
const CERT_VOLUME = 'webhook-certs';
const CERT_FOLDER = '/etc/webhook/certs';
const COMPONENT = { 'app.kubernetes.io/component': 'admission' };

export function admissionName(fullName: string): string {
  return `${fullName}-admission`;
}

/** The server that sets `schedulerName` on pods with LINSTOR volumes, and the webhook that calls it. */
export function admissionWebhook(
  scope: Construct,
  shared: Shared,
  admission: AdmissionConfig,
): { server: Manifest<Deployment>; webhook: Manifest<MutatingWebhookConfiguration> } {
  const { config } = shared;
  const name = admissionName(shared.metadata.name);
  const metadata = { ...shared.metadata, name };
  const serverMetadata = { ...metadata, labels: { ...metadata.labels, ...COMPONENT } };
  const selector = { ...shared.selector, ...COMPONENT };
  const names = {
    selfSignedIssuer: `${name}-selfsigned`,
    ca: `${name}-root-ca`,
    caIssuer: `${name}-ca-issuer`,
    certificate: `${name}-cert`,
    commonName: name,
    secret: `${name}-tls`,
  };
  const options = { volume: CERT_VOLUME, renewBefore: '24h', labels: metadata.labels, names };
  const { volume, injectCa } = servingCertificate(scope, { name, namespace: config.namespace }, options);

  const server = deployment(scope, serverMetadata, {
    replicas: admission.replicas,
    overrides: admission,
    selector,
    podAnnotations: config.podAnnotations,
    pod: {
      ...podBasics(shared),
      securityContext: { runAsNonRoot: true, runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000 },
      containers: [container(shared, admission)],
      volumes: [volume],
    },
  });
  service(scope, serverMetadata, {
    type: 'ClusterIP',
    selector,
    ports: [{ name: 'https', port: 443, targetPort: PORT, protocol: 'TCP' }],
  });

  const webhook = mutatingWebhooks(scope, { ...metadata, annotations: injectCa }, [
    {
      name: 'linstor-scheduler-admission.linbit.com',
      admissionReviewVersions: ['v1', 'v1beta1'],
      clientConfig: { service: { name, namespace: config.namespace, path: '/mutate', port: 443 } },
      failurePolicy: admission.failurePolicy,
      sideEffects: 'None',
      namespaceSelector: unlessEmpty(admission.namespaceSelector),
      rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'], scope: '*' }],
    },
  ]);
  return { server, webhook };
}

function container({ config, metadata, extenderImage }: Shared, admission: AdmissionConfig): Container {
  return {
    name: 'linstor-scheduler-admission',
    image: extenderImage,
    imagePullPolicy: config.extender.pullPolicy,
    command: ['/linstor-scheduler-admission'],
    args: [
      `-scheduler=${metadata.name}`,
      `-tls-cert-file=${CERT_FOLDER}/tls.crt`,
      `-tls-key-file=${CERT_FOLDER}/tls.key`,
    ],
    env: clientEnv(config),
    ports: [{ name: 'https', containerPort: PORT, protocol: 'TCP' }],
    volumeMounts: [{ name: CERT_VOLUME, mountPath: CERT_FOLDER, readOnly: true }],
    resources: unlessEmpty(admission.resources),
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] }, readOnlyRootFilesystem: true },
  };
}
