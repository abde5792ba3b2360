import { isMap } from '../../../kit';
import { EtcdOperator, readEtcdOperatorValues } from '../../../components/etcd-operator';
import { DISTRO, PAAS } from '../bundles';
import { defineNativeRelease, type NativeContext } from '../definition';
import { certManager } from './cert-manager';
import { NETWORK } from './network';

export const etcdOperator = defineNativeRelease('etcd-operator', {
  in: PAAS,
  optionalIn: DISTRO,
  provides: 'etcd-operator',
  after: [...NETWORK, certManager],
  native: {
    construct: EtcdOperator,
    read: readEtcdOperatorValues,
    assumes: ['vertical-pod-autoscaler'],
    layers,
    adjust: (_, { domain }) => ({ domain }),
  },
});

function layers(context: NativeContext): object[] {
  const chart = 'etcd-operator';
  const { [chart]: values = {}, ...beside } = context.input.values;
  for (const key of Object.keys(beside)) context.warn(`"${key}" has no effect. Move it under "${chart}:".`);
  const off = { vpa: { enabled: false } };
  return [
    // The bundle does not tell this chart the cluster's domain.
    { kubernetesClusterDomain: 'cluster.local' },
    context.has('vertical-pod-autoscaler') ? {} : { etcdOperator: off, kubeRbacProxy: off },
    isMap(values) ? values : { [chart]: values },
  ];
}
