import { FULL } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';

export const bootbox = defineRelease('bootbox', {
  optionalIn: FULL,
  privileged: true,
  provides: 'tinkerbell',
  after: [...NETWORK],
});
