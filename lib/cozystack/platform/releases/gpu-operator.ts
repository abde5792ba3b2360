import { defineRelease } from '../definition';
import { TALOS_FILE } from '../distribution';
import { NETWORK } from './network';

export const gpuOperator = defineRelease('gpu-operator', {
  optionalIn: ['paas-full'],
  privileged: true,
  after: [...NETWORK],
  valuesFiles: () => ['values.yaml', TALOS_FILE],
  adapt({ podsLoadModules }) {
    // The file for Talos also hands the GPUs to virtual machines, which holds anywhere.
    const values = { 'gpu-operator': { sandboxWorkloads: { enabled: true }, devicePlugin: { enabled: false } } };
    return podsLoadModules ? { notTalos: true, values } : {};
  },
});
