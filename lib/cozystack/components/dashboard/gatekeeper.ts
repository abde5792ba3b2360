/** The pod that signs users in. */
import type { Construct } from 'constructs';
import { custom, env, flags, grantClusterWide, imageFor, when, type Manifest, type Release } from '../../../kit';
import type { Container, Deployment } from '../../../kube/k8s';
import { images } from './images';
import { addressOf, container, nameOf, PORTS, probe, server } from './parts';
import type { DashboardConfig } from './props';
import { secretKey } from './secrets';

const CLIENT_ID = 'dashboard';
const OFFLINE = 'offline_access';

type Oidc = NonNullable<DashboardConfig['oidc']>;
type Program = Pick<Container, 'name' | 'args' | 'env'>;

export function gatekeeper(release: Release, config: DashboardConfig): Manifest<Deployment> {
  const { namespace, oidc } = config;
  if (oidc) keycloakClient(release, config, oidc);
  else {
    // The token proxy checks tokens against the API server's signing keys.
    const to = { name: nameOf('gatekeeper'), namespace };
    grantClusterWide(release, {
      metadata: { name: `${to.name}-jwks` },
      to,
      rules: [{ nonResourceURLs: ['/openid/v1/jwks'], verbs: ['get'] }],
    });
  }
  const program = oidc ? oauth2Proxy(config, oidc) : tokenProxy(config);
  const image = imageFor(release, oidc ? images.oauth2Proxy : images.tokenProxy, config.gatekeeper.image);
  const proxy: Container = {
    ...container(program.name, image, { runAsUser: 1001, runAsGroup: 1001, readOnlyRootFilesystem: true }),
    ...program,
    ports: [{ name: 'proxy', containerPort: PORTS.gatekeeper, protocol: 'TCP' }],
    livenessProbe: probe('/ping', 'proxy', 10, 15),
    readinessProbe: probe('/ping', 'proxy', 5, 10),
  };
  return server(release, 'gatekeeper', {
    namespace,
    ports: { ingress: PORTS.gatekeeper },
    pod: { containers: [proxy] },
    overrides: config.gatekeeper,
  });
}

function route({ namespace }: DashboardConfig): Record<string, string> {
  return { upstream: addressOf('nginx', namespace), 'http-address': `0.0.0.0:${PORTS.gatekeeper}` };
}

function cookie(refresh: string, variable: string): Record<string, string | boolean> {
  return {
    'cookie-refresh': refresh,
    'cookie-name': 'kc-access',
    'cookie-secure': true,
    'cookie-secret': `$(${variable})`,
  };
}

function tokenProxy(config: DashboardConfig): Program {
  return {
    name: 'token-proxy',
    args: flags({ ...route(config), ...cookie('1h', 'TOKEN_PROXY_COOKIE_SECRET') }),
    env: env({ TOKEN_PROXY_COOKIE_SECRET: { secretKeyRef: secretKey(config, 'cookie') } }),
  };
}

function oauth2Proxy(config: DashboardConfig, { offlineAccess }: Oidc): Program {
  const keycloak = `keycloak.${config.host}`;
  const realm = `https://${keycloak}/realms/cozy`;
  return {
    name: 'auth-proxy',
    args: [
      ...flags({
        provider: 'oidc',
        ...route(config),
        'redirect-url': `https://dashboard.${config.host}/oauth2/callback`,
        'oidc-issuer-url': realm,
        'backend-logout-url': `${realm}/protocol/openid-connect/logout?id_token_hint={id_token}`,
        'whitelist-domain': keycloak,
        'email-domain': '*',
        'pass-access-token': true,
        'pass-authorization-header': true,
        ...cookie('3m', 'OAUTH2_PROXY_COOKIE_SECRET'),
      }),
      '--skip-provider-button',
      ...flags({ scope: ['openid', 'email', 'profile', ...when(offlineAccess, OFFLINE)].join(' ') }),
    ],
    env: env({
      OAUTH2_PROXY_CLIENT_ID: CLIENT_ID,
      OAUTH2_PROXY_CLIENT_SECRET: { secretKeyRef: secretKey(config, 'client') },
      OAUTH2_PROXY_COOKIE_SECRET: { secretKeyRef: secretKey(config, 'cookie') },
    }),
  };
}

function keycloakClient(scope: Construct, config: DashboardConfig, { redirectUris }: Oidc): void {
  const webUrl = `https://dashboard.${config.host}`;
  const { name, key } = secretKey(config, 'client');
  custom(
    scope,
    { apiVersion: 'v1.edp.epam.com/v1', kind: 'KeycloakClient' },
    { name: 'dashboard-client', namespace: config.namespace },
    {
      name: CLIENT_ID,
      clientId: CLIENT_ID,
      realmRef: { name: 'keycloakrealm-cozy', kind: 'ClusterKeycloakRealm' },
      secret: `$${name}:${key}`,
      serviceAccount: { enabled: true },
      advancedProtocolMappers: true,
      authorizationServicesEnabled: true,
      directAccess: true,
      public: false,
      webUrl,
      defaultClientScopes: ['groups', 'kubernetes-client'],
      optionalClientScopes: [OFFLINE],
      attributes: {
        'post.logout.redirect.uris': '+',
        'client.session.idle.timeout': '86400',
        'client.session.max.lifespan': '604800',
      },
      redirectUris: [`${webUrl}/oauth2/callback/*`, ...redirectUris],
    },
  );
}
