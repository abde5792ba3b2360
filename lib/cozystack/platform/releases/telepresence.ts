import { BUNDLES } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';

export const telepresence = defineRelease('telepresence', {
  optionalIn: BUNDLES,
  releaseName: 'traffic-manager',
  after: [...NETWORK],
  afterIn: { 'distro-full': [] },
});
