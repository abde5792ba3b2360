import { when } from '../../../kit';
import { Linstor, readLinstorValues } from '../../../components/linstor';
import { FULL } from '../bundles';
import { defineNativeRelease, type Patch } from '../definition';
import { certManager } from './cert-manager';
import { NETWORK } from './network';
import { piraeusOperator } from './piraeus-operator';
import { snapshotController } from './snapshot-controller';

/** The chart has no switch for the object that takes the DRBD module loader out of the satellites. */
const WITHOUT_TALOS_SATELLITES: Patch = {
  apiVersion: 'piraeus.io/v1',
  kind: 'LinstorSatelliteConfiguration',
  metadata: { name: 'cozystack-talos' },
  $patch: 'delete',
};

export const linstor = defineNativeRelease('linstor', {
  in: FULL,
  privileged: true,
  provides: 'linstor',
  after: [piraeusOperator, ...NETWORK, certManager, snapshotController],
  adapt: (traits) => ({ patches: when(traits.podsLoadModules && !traits.readOnlyRoot, WITHOUT_TALOS_SATELLITES) }),
  native: {
    construct: Linstor,
    read: readLinstorValues,
    // The chart asks the cluster for this API.
    layers: (context) => [{ podScrape: { enabled: context.has('victoria-metrics-operator') } }, context.input.values],
  },
});
