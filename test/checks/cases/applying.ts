import { CIPHERTEXT, configMap, encrypted, object, service, shout, workload, type Cases } from '../fixtures';

const MIB = 1024 * 1024;
const annotated = (annotations: object) => object('v1', 'ConfigMap', 'apps/a', {}, { annotations });
const secret = (bytes: number) =>
  object('v1', 'Secret', 'apps/a', { data: { a: Buffer.alloc(bytes).toString('base64') } });
const scaled = (replicas?: number) => ({ ...workload(), spec: { ...(workload().spec as object), replicas } });
const autoscaler = (minReplicas: number, maxReplicas: number, id = 'apps/web') =>
  object('autoscaling/v2', 'HorizontalPodAutoscaler', id, {
    spec: { minReplicas, maxReplicas, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' } },
  });

export const applying: Cases = {
  'repeated-key': {
    fails: [
      [
        [workload({ env: [{ name: 'A', value: '1' }, { name: 'B' }, { name: 'A', value: '2' }] })],
        'env[2]: has the name "A" of item 0',
      ],
      [
        [workload({ ports: [{ containerPort: 53 }, { containerPort: 53, protocol: 'TCP' }] })],
        'containerPort 53 and protocol "TCP"',
      ],
      [
        [
          service({
            ports: [
              { name: 'a', port: 80 },
              { name: 'b', port: 80 },
            ],
          }),
        ],
        'port 80',
      ],
      [[workload({}, { imagePullSecrets: [{ name: 'a' }, { name: 'a' }] })], 'imagePullSecrets[1]'],
      [[object('other.org/v1', 'Thing', 'a', {}, { finalizers: ['a.org/b', 'a.org/b'] })], 'value "a.org/b"'],
    ],
    passes: [
      [workload({ ports: [{ containerPort: 53 }, { containerPort: 53, protocol: 'UDP' }], args: ['-v', '-v'] })],
      [workload({}, { tolerations: [{ key: 'a' }, { key: 'a' }] })],
    ],
  },
  'too-large': {
    fails: [
      [
        [configMap({ a: 'x'.repeat(MIB / 2), b: 'é'.repeat(MIB / 4 + 1) })],
        "1,048,578 bytes, and the limit is 1,048,576 for a ConfigMap's data",
      ],
      [[secret(MIB + 1)], "a Secret's data"],
      [[annotated({ a: 'x'.repeat(MIB / 4) })], 'metadata.annotations: has 262,145 bytes'],
      [[shout({ text: 'x '.repeat(0.8 * MIB) })], 'an object in etcd'],
      [[configMap({ a: '\u0001'.repeat(0.6 * MIB) })], 'a request'],
    ],
    passes: [[configMap({ a: '"'.repeat(MIB) })], [secret(MIB)], [annotated({ a: 'x'.repeat(MIB / 4 - 1) })]],
  },
  'generated-name': {
    fails: [[[object('v1', 'ConfigMap', '', {}, { generateName: 'run-' })], 'never applied']],
    passes: [[object('v1', 'ConfigMap', 'run-1', {}, { generateName: 'run-' })]],
  },
  'encrypted-identity': {
    fails: [
      [[encrypted({ apiVersion: CIPHERTEXT, kind: CIPHERTEXT, metadata: { name: CIPHERTEXT } })], '--encrypted-regex'],
    ],
    passes: [[encrypted(configMap({ a: CIPHERTEXT }))]],
  },
  'replicas-and-autoscaler': {
    fails: [
      [[scaled(2), autoscaler(2, 5)], 'spec.replicas: is also set by HorizontalPodAutoscaler apps/web'],
      [
        [
          scaled(2),
          object('keda.sh/v1alpha1', 'ScaledObject', 'apps/a', { spec: { scaleTargetRef: { name: 'web' } } }),
        ],
        'ScaledObject',
      ],
    ],
    passes: [
      [scaled(), autoscaler(2, 5)],
      [scaled(2), autoscaler(2, 2)],
      [scaled(2), autoscaler(2, 5, 'other/web')],
    ],
  },
};
