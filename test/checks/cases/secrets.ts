import { configMap, object, workload, type Cases } from '../fixtures';

const pem = (label: string) => `-----BEGIN ${label}-----\n${'QUJD'.repeat(40)}\n-----END ${label}-----\n`;
const base64 = (text: string) => Buffer.from(text).toString('base64');
const secret = (fields: object) => object('v1', 'Secret', 'apps/tls', fields);

export const secrets: Cases = {
  'private-key': {
    fails: [
      [[secret({ data: { 'tls.key': base64(pem('RSA PRIVATE KEY')) } })], 'holds a private key'],
      [[configMap({ kubeconfig: `client-key-data: ${base64(pem('EC PRIVATE KEY'))}` })], 'data.kubeconfig'],
    ],
    passes: [
      [
        secret({ data: { 'ca.crt': base64(pem('CERTIFICATE')) } }),
        configMap({ run: 'grep -- "-----BEGIN PRIVATE KEY-----" key' }),
      ],
    ],
  },
  password: {
    fails: [
      [[workload({ env: [{ name: 'DB_PASSWORD', value: 'example-one' }] })], 'env[0].value'],
      [[secret({ data: { conf: base64('[auth]\npassword = example-one') } })], 'data.conf'],
      [[configMap({ url: 'postgres://app:example-one@db/app' })], 'data.url'],
    ],
    passes: [
      [
        workload({ args: ['--password=$(PASSWORD)', '--password-file=/a'] }),
        configMap({ conf: 'auth_type = password\npassword:\nuser: a' }),
      ],
    ],
  },
};
