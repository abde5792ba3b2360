import { FULL } from '../bundles';
import { defineRelease } from '../definition';

export const reloader = defineRelease('reloader', {
  in: FULL,
});
