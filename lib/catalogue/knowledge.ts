/** What `check` and `diff` know of single products. It is apart from the components, which they need not load. */
import { ciliumKnowledge } from '../components/cilium/knowledge';
import { etcdOperatorKnowledge } from '../components/etcd-operator/knowledge';
import { kruiseKnowledge } from '../components/kruise/knowledge';
import { kubeOvnKnowledge } from '../components/kube-ovn/knowledge';
import { linstorKnowledge } from '../components/linstor/knowledge';
import { bucketKnowledge } from '../cozystack/components/bucket/knowledge';
import { tenantKnowledge } from '../cozystack/components/tenant/knowledge';

const PRODUCTS = [
  ciliumKnowledge,
  etcdOperatorKnowledge,
  kruiseKnowledge,
  kubeOvnKnowledge,
  linstorKnowledge,
  bucketKnowledge,
  tenantKnowledge,
];

export const PRODUCT_RULES = PRODUCTS.flatMap(({ rules = [] }) => rules);
export const PRODUCT_RISKS = PRODUCTS.flatMap(({ risks = [] }) => risks);
export const PRODUCT_UPGRADES = new Map(PRODUCTS.flatMap(({ upgrades = {} }) => Object.entries(upgrades)));

export function isSharedNamespace(namespace: string | undefined): boolean {
  return PRODUCTS.some(({ sharesNamespace }) => sharesNamespace?.(namespace));
}
