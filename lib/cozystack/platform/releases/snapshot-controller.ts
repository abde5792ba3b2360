import { FULL } from '../bundles';
import { defineRelease } from '../definition';
import { certManagerIssuers } from './cert-manager-issuers';
import { NETWORK } from './network';

export const snapshotController = defineRelease('snapshot-controller', {
  in: FULL,
  provides: 'snapshot-controller',
  after: [...NETWORK, certManagerIssuers],
});
