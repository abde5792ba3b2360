import { CozystackApi, readCozystackApiValues } from '../../components/cozystack-api';
import { SYSTEM_NAMESPACE } from '../../system';
import { PAAS } from '../bundles';
import { defineNativeRelease } from '../definition';
import { selectorPatches } from '../distribution';
import { cozystackController } from './cozystack-controller';
import { NETWORK } from './network';

export const cozystackApi = defineNativeRelease('cozystack-api', {
  in: PAAS,
  namespace: SYSTEM_NAMESPACE,
  after: [...NETWORK, cozystackController],
  values: ({ config }) =>
    config.bundle === 'paas-hosted' ? { cozystackAPI: { localK8sAPIEndpoint: { enabled: false } } } : {},
  // The chart has a DaemonSet with a selector, or else a Deployment without. There the patch matches nothing.
  adapt: (traits) => ({ patches: selectorPatches('cozystack-api', traits) }),
  native: {
    construct: CozystackApi,
    read: readCozystackApiValues,
    layers: ({ input, clusterValues }) => [{ _cluster: clusterValues }, input.values],
  },
});
