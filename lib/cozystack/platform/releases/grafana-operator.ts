import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';

export const grafanaOperator = defineRelease('grafana-operator', {
  in: PAAS,
  optionalIn: DISTRO,
  after: [...NETWORK],
});
