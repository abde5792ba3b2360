import { GroundworkError, suggest } from '../core/errors';
import { isValuesReader, type ValuesReader } from '../values/reader';

/** Each component's module, which exports one values reader. It loads when a command asks for it. */
const REGISTRY = new Map<string, () => Promise<object>>([
  ['cilium', () => import('../components/cilium/index.js')],
  ['cozy-proxy', () => import('../components/cozy-proxy/index.js')],
  ['cozystack-api', () => import('../components/cozystack-api/index.js')],
  ['cozystack-controller', () => import('../components/cozystack-controller/index.js')],
  ['etcd-operator', () => import('../components/etcd-operator/index.js')],
  ['installer', () => import('../components/installer/index.js')],
  ['kruise', () => import('../components/kruise/index.js')],
  ['kube-ovn', () => import('../components/kube-ovn/index.js')],
  ['kubeovn-plunger', () => import('../components/kubeovn-plunger/index.js')],
  ['kubeovn-webhook', () => import('../components/kubeovn-webhook/index.js')],
  ['kubevirt-csi-node', () => import('../components/kubevirt-csi-node/index.js')],
  ['kuryr', () => import('../components/kuryr/index.js')],
  ['lineage-controller-webhook', () => import('../components/lineage-controller-webhook/index.js')],
  ['linstor', () => import('../components/linstor/index.js')],
  ['linstor-scheduler', () => import('../components/linstor-scheduler/index.js')],
  ['objectstorage-controller', () => import('../components/objectstorage-controller/index.js')],
  ['packages', () => import('../components/packages/index.js')],
  ['tenant', () => import('../components/tenant/index.js')],
  ['platform', () => import('../platform/index.js')],
]);

export const COMPONENT_NAMES: readonly string[] = [...REGISTRY.keys()];

export async function readerOf(name: string): Promise<ValuesReader<object>> {
  const reader = Object.values((await REGISTRY.get(name)?.()) ?? {}).find(isValuesReader);
  if (reader) return reader;
  throw new GroundworkError({ where: '', message: `"${name}" is not a component. ${suggest(name, COMPONENT_NAMES)}` });
}
