import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { certManager } from './cert-manager';
import { NETWORK } from './network';

export const foundationdbOperator = defineRelease('foundationdb-operator', {
  in: PAAS,
  optionalIn: DISTRO,
  after: [...NETWORK, certManager],
});
