import { defineRelease } from '../definition';
import { kubevirt } from './kubevirt';
import { kubevirtOperator } from './kubevirt-operator';
import { NETWORK } from './network';

export const kubevirtInstancetypes = defineRelease('kubevirt-instancetypes', {
  in: ['paas-full'],
  namespace: 'cozy-kubevirt',
  after: [...NETWORK, kubevirtOperator, kubevirt],
});
