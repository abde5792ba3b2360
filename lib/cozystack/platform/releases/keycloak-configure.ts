import { compareText } from '../../../kit';
import { PAAS } from '../bundles';
import { checksum } from '../chart-values';
import { defineRelease } from '../definition';
import { keycloakOperator } from './keycloak-operator';

export const keycloakConfigure = defineRelease('keycloak-configure', {
  in: PAAS,
  namespace: 'cozy-keycloak',
  oidc: true,
  after: [keycloakOperator],
  values: (context) => ({
    cozystack: { configHash: checksum(Object.entries(context.settings()).sort(([a], [b]) => compareText(a, b))) },
  }),
});
