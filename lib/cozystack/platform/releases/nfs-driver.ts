import { FULL } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';

export const nfsDriver = defineRelease('nfs-driver', {
  optionalIn: FULL,
  privileged: true,
  after: [...NETWORK],
});
