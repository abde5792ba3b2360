import { FULL } from '../bundles';
import { defineRelease } from '../definition';
import { cilium } from './cilium';

export const ciliumNetworkpolicy = defineRelease('cilium-networkpolicy', {
  in: FULL,
  namespace: 'cozy-cilium',
  privileged: true,
  after: [cilium],
});
