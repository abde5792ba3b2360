import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';

export const rabbitmqOperator = defineRelease('rabbitmq-operator', {
  in: PAAS,
  optionalIn: DISTRO,
  after: [...NETWORK],
});
