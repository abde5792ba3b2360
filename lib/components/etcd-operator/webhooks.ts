import type { Construct } from 'constructs';
import { certificate, injectCaFrom, issuer, mutatingWebhooks, validatingWebhooks, when } from '../../kit';
import type { ValidatingWebhook } from '../../kube/k8s';
import { AENIX_GROUP } from './groups';
import type { Settings } from './settings';

/** The chart gives it no prefix, so two releases cannot share a namespace. */
export const CERT_SECRET = 'webhook-server-cert';

/** Both admission webhooks, and the certificate that they are served with. */
export function webhooks(
  scope: Construct,
  { named, upstream }: Settings,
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

  const webhook = (action: 'mutate' | 'validate', kind: string): ValidatingWebhook => ({
    name: `${action[0]}${kind}.kb.io`,
    admissionReviewVersions: ['v1'],
    clientConfig: { service: { ...server, path: `/${action}-etcd-aenix-io-v1alpha1-${kind}` } },
    failurePolicy: 'Fail',
    sideEffects: 'None',
    rules: [
      {
        apiGroups: [AENIX_GROUP],
        apiVersions: ['v1alpha1'],
        operations: ['CREATE', 'UPDATE'],
        resources: [`${kind}s`],
      },
    ],
  });
  const annotations = injectCaFrom(serving);
  mutatingWebhooks(scope, { ...named('mutating-webhook-configuration'), annotations }, [
    webhook('mutate', 'etcdcluster'),
  ]);
  validatingWebhooks(scope, { ...named('validating-webhook-configuration'), annotations }, [
    ...when(upstream.has('backups'), webhook('validate', 'etcdbackup'), webhook('validate', 'etcdbackupschedule')),
    webhook('validate', 'etcdcluster'),
  ]);
}
