import type { ProductKnowledge } from '../../../review/product';
import { invalidSubnet } from './invalid-subnet';
import { movedAddresses } from './moved-addresses';
import { centralUpgrade, controllerUpgrade } from './upgrades';

export const kubeOvnKnowledge: ProductKnowledge = {
  rules: [invalidSubnet],
  risks: [movedAddresses],
  upgrades: { 'kube-ovn-controller': controllerUpgrade, 'ovn-central': centralUpgrade },
};
