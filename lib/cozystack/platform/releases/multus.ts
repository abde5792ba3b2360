import { defineRelease } from '../definition';
import { cilium } from './cilium';
import { kubeovn } from './kubeovn';

export const multus = defineRelease('multus', {
  in: ['paas-full'],
  privileged: true,
  after: [cilium, kubeovn],
});
