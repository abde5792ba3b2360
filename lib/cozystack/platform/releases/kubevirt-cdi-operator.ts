import { defineRelease } from '../definition';
import { NETWORK } from './network';

export const kubevirtCdiOperator = defineRelease('kubevirt-cdi-operator', {
  in: ['paas-full'],
  namespace: 'cozy-kubevirt-cdi',
  after: [...NETWORK],
});
