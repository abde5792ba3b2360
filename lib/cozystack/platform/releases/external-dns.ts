import { BUNDLES } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';

export const externalDns = defineRelease('external-dns', {
  optionalIn: BUNDLES,
  after: [...NETWORK],
});
