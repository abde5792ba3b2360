import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { keycloak } from './keycloak';

export const keycloakOperator = defineRelease('keycloak-operator', {
  in: PAAS,
  optionalIn: DISTRO,
  namespace: 'cozy-keycloak',
  oidc: true,
  provides: 'keycloak-operator',
  after: [keycloak],
});
