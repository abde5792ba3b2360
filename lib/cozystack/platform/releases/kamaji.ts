import { Kamaji, readKamajiValues } from '../../components/kamaji';
import { defineNativeRelease } from '../definition';
import { certManager } from './cert-manager';
import { NETWORK } from './network';

export const kamaji = defineNativeRelease('kamaji', {
  in: ['paas-full'],
  after: [...NETWORK, certManager],
  provides: 'kamaji',
  native: { construct: Kamaji, read: readKamajiValues, extended: true },
});
