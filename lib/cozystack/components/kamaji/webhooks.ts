import type { Construct } from 'constructs';
import { certificate, injectCaFrom, issuer, mutatingWebhooks, validatingWebhooks, type Metadata } from '../../../kit';
import type { RuleWithOperations, ValidatingWebhook } from '../../../kube/k8s';
import { API_VERSION, GROUP } from './crds';
import { MANAGER, type Settings } from './settings';

const WRITES = ['CREATE', 'UPDATE'];
const CHANGES = [...WRITES, 'DELETE'];

const on = (resource: string, operations: string[]): RuleWithOperations => ({
  apiGroups: [GROUP],
  apiVersions: [API_VERSION],
  operations,
  resources: [resource],
});

/** The admission webhooks, and the certificate that they are served with. */
export function webhooks(
  scope: Construct,
  { metadata, namespace, fullName, webhookService, certSecret }: Settings,
): void {
  const host = `${webhookService}.${namespace}.svc`;
  const signer = issuer(scope, metadata('kamaji-selfsigned-issuer', 'issuer'), { selfSigned: {} });
  const serving = certificate(scope, metadata(`${fullName}-serving-cert`, 'certificate'), {
    // The chart has this domain on every cluster. The API server uses the first name.
    dnsNames: [host, `${host}.cluster.local`],
    issuerRef: { kind: 'Issuer', name: signer.name },
    secretName: certSecret,
  });

  const configuration = (name: string): Metadata => ({
    ...metadata(`kamaji-${name}`, MANAGER, name),
    annotations: injectCaFrom(serving),
  });
  const webhook = (name: string, path: string, failurePolicy: string, rule: RuleWithOperations): ValidatingWebhook => ({
    name,
    admissionReviewVersions: ['v1'],
    clientConfig: { service: { name: webhookService, namespace, path } },
    failurePolicy,
    sideEffects: 'None',
    rules: [rule],
  });
  const pathOf = (action: string, kind: string): string => `/${action}-kamaji-clastix-io-${API_VERSION}-${kind}`;
  const planes = on('tenantcontrolplanes', WRITES);

  mutatingWebhooks(scope, configuration('mutating-webhook-configuration'), [
    webhook('mtenantcontrolplane.kb.io', pathOf('mutate', 'tenantcontrolplane'), 'Fail', planes),
  ]);
  validatingWebhooks(scope, configuration('validating-webhook-configuration'), [
    webhook(`telemetry.${GROUP}`, '/telemetry', 'Ignore', on('tenantcontrolplanes', CHANGES)),
    webhook('vdatastore.kb.io', pathOf('validate', 'datastore'), 'Fail', on('datastores', CHANGES)),
    webhook('vdatastoresecrets.kb.io', '/validate--v1-secret', 'Ignore', {
      apiGroups: [''],
      apiVersions: ['v1'],
      operations: ['DELETE'],
      resources: ['secrets'],
    }),
    webhook('vtenantcontrolplane.kb.io', pathOf('validate', 'tenantcontrolplane'), 'Fail', planes),
  ]);
}
