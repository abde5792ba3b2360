import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { postgresOperator } from './postgres-operator';

export const keycloak = defineRelease('keycloak', {
  in: PAAS,
  optionalIn: DISTRO,
  oidc: true,
  claimsVolumes: true,
  after: [postgresOperator],
});
