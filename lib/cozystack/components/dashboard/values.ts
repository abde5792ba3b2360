import { valuesReader } from '../../../kit';
import { commaList, orDefault, readNamespace, under, type Draft, type Row } from '../../../kit/values';
import { isExposed, PLATFORM_KEYS, TENANT_KEYS } from '../../values';
import { CozystackDashboard } from './dashboard';
import { cozystackDashboardProps, type CozystackDashboardProps } from './props';

const OIDC = '_cluster.oidc-enabled';
const REDIRECTS = '_cluster.extra-keycloak-redirect-uri-for-dashboard';
const EXPOSED = '_cluster.expose-services';
const CLASS = '_cluster.expose-ingress';
const ISSUER = '_cluster.clusterissuer';
const TOKEN_PROXY = 'tokenProxy.image';

const text = (to: string): Row => ({ to, read: orDefault });
const BRANDING = ['tenantText', 'footerText', 'titleText', 'logoText', 'logoSvg', 'iconSvg'];

function readSignIn(draft: Draft): void {
  if (draft.value(OIDC) !== 'true') return draft.set('gatekeeper.image', draft.value(TOKEN_PROXY), TOKEN_PROXY);
  draft.set('oidc', {}, OIDC);
  draft.set('oidc.redirectUris', draft.read(REDIRECTS, commaList), REDIRECTS);
}

function readIngress(draft: Draft): void {
  if (!isExposed(draft, 'dashboard', 'the dashboard')) return;
  draft.set('ingress', {}, EXPOSED);
  draft.set('ingress.className', draft.read(CLASS, orDefault), CLASS);
  draft.set('ingress.issuer', draft.read(ISSUER, orDefault), ISSUER);
}

/** Reads the values of Cozystack's dashboard chart. */
export const readCozystackDashboardValues = valuesReader<CozystackDashboardProps>({
  name: 'dashboard',
  construct: CozystackDashboard,
  props: cozystackDashboardProps,
  keys: {
    ...PLATFORM_KEYS,
    ...TENANT_KEYS,
    kubeapps: { ignored: 'the platform still passes it, and the chart does not read it' },
    'openapiUI.image': 'web.image',
    'openapiUIK8sBff.image': 'backend.image',
    [TOKEN_PROXY]: { finishes: ['gatekeeper.image'] },
    ...under('existingSecrets', 'secrets', { cookie: text('cookie'), client: text('client') }),
    '_cluster.root-host': text('host'),
    ...under('_cluster.branding', 'branding', Object.fromEntries(BRANDING.map((key) => [key, text(key)]))),
    [OIDC]: { finishes: ['oidc'] },
    [REDIRECTS]: { finishes: ['oidc.redirectUris'] },
    [EXPOSED]: { finishes: ['ingress'] },
    [CLASS]: { finishes: ['ingress.className'] },
    [ISSUER]: { finishes: ['ingress.issuer'] },
  },
  finish(draft) {
    readNamespace(draft);
    readSignIn(draft);
    readIngress(draft);
  },
});
