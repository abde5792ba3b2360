import { versions } from '../../../lib/components/etcd-operator/versions';
import { valueAt } from '../../../lib/kube/json';
import { setValue } from '../draw';
import type { Subject } from '../subject';
import { largeIntegers, SCAFFOLD } from './common';

/** charts/etcd-operator of cozystack/etcd-operator. */
export const etcdOperator: Subject = {
  component: 'etcd-operator',
  chart: 'etcd-operator',
  versions: versions.names,
  namespaces: ['cozy-etcd-operator', 'databases'],
  releases: ['etcd-operator', 'prod', 'my-etcd-operator'],
  // The chart's schema has no place for a null, or for a quantity without quotes. Its templates do.
  flags: () => ['--skip-schema-validation'],
  choices: {
    ...SCAFFOLD,
    'etcdOperator.image.tag': ['v9.1.0', ''],
    'kubeRbacProxy.livenessProbe': [{ tcpSocket: { port: 8443 } }, null],
    'kubeRbacProxy.readinessProbe': [{ tcpSocket: { port: 8443 }, periodSeconds: 3 }, null],
    'etcdImage.repository': ['registry.example.org:5000/mirror/etcd'],
    watchNamespaces: [['one', 'two'], 'one,two', []],
    args: [['--first=1', '--second'], [], null],
    envVars: [{ TEXT: 'a b', COUNT: 3, LARGE: 120000000, DEBUG: true }, {}],
    minAllowed: [{ cpu: '20m' }, { memory: null }, null],
    maxAllowed: [{ cpu: 4, memory: '8Gi' }, null],
    kubernetesClusterDomain: ['edge.local'],
    updatePolicy: ['Initial', 'Off', ''],
  },
  corrections: {
    'large-integers': largeIntegers,
    'withdrawn-proxy': {
      versions: ['0.4.2'],
      values(values) {
        for (const [part, pin] of Object.entries(versions.get('0.4.2').images.proxy)) {
          const key = `kubeRbacProxy.image.${part}`;
          if (valueAt(values, key.split('.')) === undefined) setValue(values, key, pin);
        }
      },
    },
    'env-configmap-name': {
      versions: versions.having('aenixGroup'),
      files: { 'templates/workload/configmap-env.yaml': [/\.labels(?=.*-env$)/m, '.fullname'] },
    },
  },
  refusals: [/is withdrawn/],
};
