import { schema as s } from '../../../../kit';
import { each, texts } from '../../../../kit/schemas';
import type { ValidationRule } from '../../../../kube/k8s';
import { immutable, rule } from './rules';

const hasContent = (field: string): string => `has(self.${field}.secretReference) || has(self.${field}.content)`;
const OTHER_DRIVER = 'self.driver != "etcd"';
const NEEDS_CONTENT = 'must have secretReference or content';

const forEtcd = (name: string, field: string): ValidationRule =>
  rule(
    `${name} ${NEEDS_CONTENT} when driver is etcd`,
    `(self.driver == "etcd") ? (self.tlsConfig != null && (${hasContent(`tlsConfig.${field}`)})) : true`,
  );

const forLogin = (field: string): ValidationRule =>
  rule(
    `When driver is not etcd and basicAuth exists, ${field} ${NEEDS_CONTENT}`,
    `(${OTHER_DRIVER} && has(self.basicAuth)) ? ((${hasContent(`basicAuth.${field}`)})) : true`,
  );

const validations = (): ValidationRule[] => [
  forEtcd('certificateAuthority privateKey', 'certificateAuthority.privateKey'),
  forEtcd('clientCertificate', 'clientCertificate.certificate'),
  forEtcd('clientCertificate privateKey', 'clientCertificate.privateKey'),
  rule(
    'When driver is not etcd and tlsConfig exists, clientCertificate must be null or contain valid content',
    `(${OTHER_DRIVER} && has(self.tlsConfig) && has(self.tlsConfig.clientCertificate)) ? (((${hasContent('tlsConfig.clientCertificate.certificate')}))) : true`,
  ),
  forLogin('username'),
  forLogin('password'),
  rule(
    'When driver is not etcd, either tlsConfig or basicAuth must be provided',
    `(${OTHER_DRIVER}) ? (has(self.tlsConfig) || has(self.basicAuth)) : true`,
  ),
];

export function dataStoreSchema(): s.Schema {
  const reference = s.object(
    { keyPath: s.string({ minLength: 1 }), ...texts('name', 'namespace') },
    { required: ['keyPath'] },
  );
  const content = s.object({ content: s.string({ format: 'byte' }), secretReference: s.atomic(reference) });
  const keyPair = each(content, 'certificate', 'privateKey');
  const spec = s.object(
    {
      basicAuth: s.object(each(content, 'password', 'username'), { required: ['password', 'username'] }),
      driver: s.oneOf(['etcd', 'MySQL', 'PostgreSQL', 'NATS'], immutable('Datastore driver is immutable')),
      endpoints: s.strings({ minItems: 1 }),
      tlsConfig: s.object(
        {
          certificateAuthority: s.object(keyPair, { required: ['certificate'] }),
          clientCertificate: s.object(keyPair, { required: ['certificate', 'privateKey'] }),
        },
        { required: ['certificateAuthority'] },
      ),
    },
    { required: ['driver', 'endpoints'], 'x-kubernetes-validations': validations() },
  );
  return s.resource({ spec, status: s.object({ usedBy: s.strings() }) });
}
