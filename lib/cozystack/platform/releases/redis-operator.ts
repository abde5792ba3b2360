import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';

export const redisOperator = defineRelease('redis-operator', {
  in: PAAS,
  optionalIn: DISTRO,
  after: [...NETWORK],
});
