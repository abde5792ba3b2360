import type { ProductKnowledge } from '../../../review/product';
import { invalidSubnet } from './invalid-subnet';
import { centralUpgrade, controllerUpgrade } from './upgrades';

export const kubeOvnKnowledge: ProductKnowledge = {
  rules: [invalidSubnet],
  upgrades: { 'kube-ovn-controller': controllerUpgrade, 'ovn-central': centralUpgrade },
};
