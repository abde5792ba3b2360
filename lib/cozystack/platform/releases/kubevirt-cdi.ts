import { defineRelease } from '../definition';
import { kubevirtCdiOperator } from './kubevirt-cdi-operator';
import { NETWORK } from './network';

export const kubevirtCdi = defineRelease('kubevirt-cdi', {
  in: ['paas-full'],
  after: [...NETWORK, kubevirtCdiOperator],
});
