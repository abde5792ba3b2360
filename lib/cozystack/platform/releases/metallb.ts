import { FULL } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';

export const metallb = defineRelease('metallb', {
  in: FULL,
  privileged: true,
  after: [...NETWORK],
});
