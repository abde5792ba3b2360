import type { Construct } from 'constructs';
import { certificate, injectCaFrom, issuer, mutatingWebhooks, validatingWebhooks, type Metadata } from '../../kit';
import type { ValidatingWebhook } from '../../kube/k8s';
import { GROUP } from './crd';

/** The chart gives it no prefix, so two releases cannot share a namespace. */
export const CERT_SECRET = 'webhook-server-cert';

/** Both admission webhooks, and the certificate that they are served with. */
export function webhooks(
  scope: Construct,
  named: (suffix: string) => Metadata,
  server: { name: string; namespace: string },
  domain: string,
): void {
  const host = `${server.name}.${server.namespace}.svc`;
  const signer = issuer(scope, named('selfsigned-issuer'), { selfSigned: {} });
  const serving = certificate(scope, named('serving-cert'), {
    dnsNames: [host, `${host}.${domain}`],
    issuerRef: { kind: 'Issuer', name: signer.name },
    secretName: CERT_SECRET,
  });

  const webhook = (name: string, action: string): ValidatingWebhook => ({
    name,
    admissionReviewVersions: ['v1'],
    clientConfig: { service: { ...server, path: `/${action}-etcd-aenix-io-v1alpha1-etcdcluster` } },
    failurePolicy: 'Fail',
    sideEffects: 'None',
    rules: [
      { apiGroups: [GROUP], apiVersions: ['v1alpha1'], operations: ['CREATE', 'UPDATE'], resources: ['etcdclusters'] },
    ],
  });
  const annotations = injectCaFrom(serving);
  mutatingWebhooks(scope, { ...named('mutating-webhook-configuration'), annotations }, [
    webhook('metcdcluster.kb.io', 'mutate'),
  ]);
  validatingWebhooks(scope, { ...named('validating-webhook-configuration'), annotations }, [
    webhook('vetcdcluster.kb.io', 'validate'),
  ]);
}
