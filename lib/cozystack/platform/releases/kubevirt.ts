import { defineRelease } from '../definition';
import { kubevirtOperator } from './kubevirt-operator';
import { NETWORK } from './network';

export const kubevirt = defineRelease('kubevirt', {
  in: ['paas-full'],
  privileged: true,
  after: [...NETWORK, kubevirtOperator],
  values: ({ config }) => ({ cpuAllocationRatio: config.allocationRatios.cpu }),
});
