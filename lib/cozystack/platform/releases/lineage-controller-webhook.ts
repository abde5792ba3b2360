import {
  LineageControllerWebhook,
  readLineageControllerWebhookValues,
} from '../../components/lineage-controller-webhook';
import { SYSTEM_NAMESPACE } from '../../system';
import { BUNDLES } from '../bundles';
import { defineNativeRelease } from '../definition';
import { selectorPatches } from '../distribution';
import { certManager } from './cert-manager';
import { cozystackController } from './cozystack-controller';
import { NETWORK } from './network';

export const lineageControllerWebhook = defineNativeRelease('lineage-controller-webhook', {
  in: BUNDLES,
  namespace: SYSTEM_NAMESPACE,
  after: [cozystackController, ...NETWORK, certManager],
  adapt: (traits) => ({
    values: traits.hasControlPlaneNodes
      ? {}
      : { lineageControllerWebhook: { localK8sAPIEndpoint: { enabled: false } } },
    patches: selectorPatches('lineage-controller-webhook', traits),
  }),
  native: { construct: LineageControllerWebhook, read: readLineageControllerWebhookValues },
});
