import { BUNDLES } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';

export const externalSecretsOperator = defineRelease('external-secrets-operator', {
  optionalIn: BUNDLES,
  after: [...NETWORK],
});
