import { CIPHERTEXT, configMap, encrypted, object, workload, type Cases } from '../fixtures';

const pem = (label: string) => `-----BEGIN ${label}-----\n${'QUJD'.repeat(40)}\n-----END ${label}-----\n`;
const base64 = (text: string) => Buffer.from(text).toString('base64');
const secret = (fields: object) => object('v1', 'Secret', 'apps/tls', fields);

export const secrets: Cases = {
  'clear-secret': {
    fails: [
      [[secret({ stringData: { colour: 'plum' } })], 'holds colour in clear'],
      [[encrypted(secret({ data: { pin: CIPHERTEXT, user: base64('shop') } }))], 'holds user in clear'],
    ],
    passes: [
      [secret({})],
      [secret({ data: { 'tls.crt': '' }, stringData: { filled: '${BY_FLUX}' } })],
      [encrypted(secret({ stringData: { pin: CIPHERTEXT } }))],
      [secret({ stringData: { 'app.yaml': `pin: ${CIPHERTEXT}\nsops:\n  mac: ${CIPHERTEXT}\n` } })],
    ],
  },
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
      [[configMap({ run: 'login ${DB_PASSWORD:-example-one}' })], 'data.run'],
      [[configMap({ url: 'postgres://app:example-one@db/app' })], 'data.url'],
    ],
    passes: [
      [
        workload({ args: ['--password=$(PASSWORD)', '--password-file=/a'] }),
        configMap({ run: ': "${API_TOKEN:?unset}" ${DB_PASSWORD:+--login}', conf: 'a:\n  token: !secret shop_token' }),
        configMap({ conf: 'auth_type = password\npassword:\nuser: a' }),
      ],
    ],
  },
};
