import type { JsonMap } from '../../../kit';
import { CozystackDashboard, readCozystackDashboardValues } from '../../components/dashboard';
import { PAAS } from '../bundles';
import { defineNativeRelease } from '../definition';
import { cozystackApi } from './cozystack-api';
import { keycloakConfigure } from './keycloak-configure';
import { NETWORK } from './network';

const HIDDEN = 'display: none;';

/** The style that Cozystack gives its dashboard, by selector. */
const STYLE = [
  ['#serviceaccount-selector', HIDDEN],
  ['.login-moreinfo', HIDDEN],
  ['a[href="#/docs"]', HIDDEN],
  ['.login-group .clr-form-control .clr-control-label', HIDDEN],
  ['.appview-separator div.appview-first-row div.center', HIDDEN],
  ['.appview-separator div.appview-first-row section[aria-labelledby="app-secrets"]', HIDDEN],
  ['.appview-first-row section[aria-labelledby="access-urls-title"]', 'width: 100%;'],
  ['.header-version', HIDDEN],
  ['.label.label-info-secondary', HIDDEN],
];

function brandedValues({ branding, logo }: Readonly<Record<string, string>>): JsonMap {
  const rules = logo ? [['.kubeapps-logo', `background-image: ${logo}`], ...STYLE] : STYLE;
  const dashboard = {
    resourcesPreset: 'none',
    customStyle: rules.map(([selector, declaration]) => `${selector} {\n  ${declaration}\n}`).join('\n'),
    ...(branding && { customLocale: { Kubeapps: branding } }),
  };
  return { kubeapps: { dashboard, frontend: { resourcesPreset: 'none' } } };
}

export const dashboard = defineNativeRelease('dashboard', {
  in: PAAS,
  after: [...NETWORK, keycloakConfigure],
  afterIn: { 'paas-hosted': [keycloakConfigure, cozystackApi] },
  onlyWithOidc: [cozystackApi],
  values: ({ config }) => brandedValues(config.branding),
  native: {
    construct: CozystackDashboard,
    read: readCozystackDashboardValues,
    extended: true,
    layers: ({ input, clusterValues }) => [{ _cluster: clusterValues }, input.values],
  },
});
