import { CozystackController, readCozystackControllerValues } from '../../components/cozystack-controller';
import { SYSTEM_NAMESPACE } from '../../system';
import { BUNDLES } from '../bundles';
import { defineNativeRelease } from '../definition';
import { NETWORK } from './network';

export const cozystackController = defineNativeRelease('cozystack-controller', {
  in: BUNDLES,
  namespace: SYSTEM_NAMESPACE,
  after: [...NETWORK],
  values: ({ config }) => (config.telemetry === false ? { cozystackController: { disableTelemetry: true } } : {}),
  adapt: ({ hasControlPlaneNodes }) =>
    hasControlPlaneNodes ? {} : { values: { cozystackController: { cozystackAPIKind: 'Deployment' } } },
  native: { construct: CozystackController, read: readCozystackControllerValues },
});
