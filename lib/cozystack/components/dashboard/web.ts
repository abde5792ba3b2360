/** The pod of the user interface and its backend. */
import {
  configChecksum,
  configMap,
  env,
  imageFor,
  schedulingOf,
  unlessEmpty,
  type Manifest,
  type Release,
} from '../../../kit';
import type { Container, Deployment } from '../../../kube/k8s';
import { icon, logo } from './drawings';
import { images } from './images';
import { httpContainer, labelsOf, PORTS, resources, server, STATED_DEFAULTS } from './parts';
import type { DashboardConfig } from './props';

export const DASHBOARD_GROUP = 'dashboard.cozystack.io';
const CORE_GROUP = 'core.cozystack.io';
const VERSION = 'v1alpha1';
const NAMESPACES = 'tenantnamespaces';
const NAMESPACES_PATH = `${CORE_GROUP}/${VERSION}/${NAMESPACES}`;

const BACKEND_SETTINGS = {
  BASE_API_GROUP: DASHBOARD_GROUP,
  BASE_API_VERSION: VERSION,
  BASE_NAMESPACE_FULL_PATH: `/apis/${NAMESPACES_PATH}`,
  LOGGER: true,
  LOGGER_WITH_HEADERS: false,
  PORT: PORTS.backend,
};

const INTERFACE_SETTINGS = {
  BASEPREFIX: '/openapi-ui',
  HIDE_INSIDE: true,
  CUSTOMIZATION_API_GROUP: DASHBOARD_GROUP,
  CUSTOMIZATION_API_VERSION: VERSION,
  CUSTOMIZATION_NAVIGATION_RESOURCE: 'navigation',
  CUSTOMIZATION_NAVIGATION_RESOURCE_NAME: 'navigations',
  INSTANCES_API_GROUP: DASHBOARD_GROUP,
  INSTANCES_RESOURCE_NAME: 'instances',
  INSTANCES_VERSION: VERSION,
  MARKETPLACE_GROUP: DASHBOARD_GROUP,
  MARKETPLACE_KIND: 'MarketplacePanel',
  MARKETPLACE_RESOURCE_NAME: 'marketplacepanels',
  MARKETPLACE_VERSION: VERSION,
  NAVIGATE_FROM_CLUSTERLIST: `/openapi-ui/~recordValue~/api-table/${NAMESPACES_PATH}`,
  PROJECTS_API_GROUP: CORE_GROUP,
  PROJECTS_RESOURCE_NAME: NAMESPACES,
  PROJECTS_VERSION: VERSION,
  CUSTOM_NAMESPACE_API_RESOURCE_API_GROUP: CORE_GROUP,
  CUSTOM_NAMESPACE_API_RESOURCE_API_VERSION: VERSION,
  CUSTOM_NAMESPACE_API_RESOURCE_RESOURCE_NAME: NAMESPACES,
  USE_NAMESPACE_NAV: true,
  LOGIN_URL: '/oauth2/userinfo',
  LOGOUT_URL: '/oauth2/sign_out',
  LOGIN_USERNAME_FIELD: 'preferredUsername',
};

export function web(release: Release, config: DashboardConfig): Manifest<Deployment> {
  const { namespace, branding } = config;
  const data = {
    FOOTER_TEXT: branding.footerText,
    TITLE_TEXT: branding.titleText,
    CUSTOM_TENANT_TEXT: branding.tenantText,
    LOGO_TEXT: branding.logoText,
    CUSTOM_LOGO_SVG: branding.logoSvg ?? logo(),
    ICON_SVG: branding.iconSvg ?? icon(),
  };
  const { name } = configMap(
    release,
    { name: 'incloud-web-dashboard-config', namespace, labels: labelsOf('web') },
    data,
  );
  const branded = Object.keys(data).map((key) => ({ name: key, valueFrom: { configMapKeyRef: { name, key } } }));

  const backend: Container = {
    ...slowStarter('bff', imageFor(release, images.backend, config.backend.image), PORTS.backend),
    env: env(BACKEND_SETTINGS),
    resources: unlessEmpty(config.backend.resources ?? resources('1', '1Gi')),
  };
  const frontend: Container = {
    ...slowStarter('web', imageFor(release, images.web, config.web.image), PORTS.web),
    env: [...env(INTERFACE_SETTINGS), ...branded],
    resources: unlessEmpty(config.web.resources ?? resources()),
  };
  return server(release, 'web', {
    namespace,
    ports: { 'bff-http': PORTS.backend, 'web-http': PORTS.web },
    podAnnotations: configChecksum(data),
    pod: { ...STATED_DEFAULTS, containers: [backend, frontend] },
    overrides: schedulingOf(config.web),
  });
}

function slowStarter(name: string, image: string, port: number): Container {
  const container = httpContainer(name, image, port);
  return {
    ...container,
    startupProbe: { httpGet: container.livenessProbe?.httpGet, failureThreshold: 30, periodSeconds: 2 },
  };
}
