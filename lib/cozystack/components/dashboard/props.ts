import * as z from 'zod';
import { image, props as p, release } from '../../../kit';
import { images } from './images';

const oidc = p.group({
  /** Addresses that Keycloak may send a browser back to, after the dashboard's own. */
  redirectUris: z.array(z.string().min(1)).default([]),
  /** Asks for the scope `offline_access`, with which a copied cookie outlives a logout. Turning it off restarts the gatekeeper. */
  offlineAccess: z.boolean().default(true),
});

const branding = p.group({
  /** The browser's title for the page. */
  titleText: z.string().default('Cozystack Dashboard'),
  /** Stands beside the logo. */
  logoText: z.string().default(''),
  /** Stands in the header, in the tenant's place. */
  tenantText: z.string().default(images.web.tag),
  /** Stands at the foot of each page. */
  footerText: z.string().default('Cozystack'),
  /** The logo, about 150 by 30, as SVG in base64. */
  logoSvg: z.string().min(1).optional(),
  /** The square icon, as SVG in base64. */
  iconSvg: z.string().min(1).optional(),
});

const secrets = p.group({
  /** A Secret of yours whose key `cookieSecret` has 16 letters and digits. Without it, a Job makes one. */
  cookie: p.dnsName.optional(),
  /** A Secret of yours with the key `client-secret-key`, for OIDC. Without it, a Job makes one. */
  client: p.dnsName.optional(),
  /** That Job's kubectl image: a whole reference, or the parts of the pin to replace. */
  image,
});

const server = {
  /** A whole image reference, or the parts of the pinned image to replace. */
  image,
  ...p.workload,
};

export const cozystackDashboardProps = p.group({
  /** The namespace that the dashboard runs in. */
  namespace: p.dnsLabel.default('cozy-dashboard'),
  /** The platform's domain, which is required. The dashboard is `dashboard.<host>`, and Keycloak `keycloak.<host>`. */
  host: p.dnsName.optional(),
  /** Publishes the dashboard. `{}` takes the defaults. */
  ingress: p
    .group({
      /** The IngressClass, which is named after the namespace of the tenant that runs the controller. */
      className: p.dnsName.default('tenant-root'),
      /** How its certificate is validated: `http01`, or `cloudflare` for DNS. */
      issuer: z.string().min(1).default('http01'),
    })
    .optional(),
  /** Signs users in through Cozystack's Keycloak, and so requires `keycloak-operator`. Without it they paste a token. */
  oidc: oidc.optional(),
  /** Texts and drawings. */
  branding: branding.prefault({}),
  /** Where the cookie's and the OIDC client's secrets come from. */
  secrets: secrets.prefault({}),
  /** Gives `view` on the whole cluster to the web pods' own account. The chart gives it to one in the namespace `incloud-web`. */
  bindViewToWeb: z.boolean().default(false),
  /** The pod that signs users in: oauth2-proxy with `oidc`, and otherwise the token proxy. */
  gatekeeper: p.group(server).prefault({}),
  /** The pod that routes requests. */
  nginx: p.group(server).prefault({}),
  /** The pod of the user interface. */
  web: p.group(server).prefault({}),
  /** The container of the interface's backend, in the web pod. */
  backend: p
    .group({
      /** A whole image reference, or the parts of the pinned image to replace. */
      image,
      /** Requests and limits, in place of the default ones. */
      resources: p.resources.optional(),
    })
    .prefault({}),
  /** The release's own settings. */
  release,
});

export interface CozystackDashboardProps extends z.input<typeof cozystackDashboardProps> {}
export type ParsedProps = z.output<typeof cozystackDashboardProps>;
export type DashboardConfig = ParsedProps & { readonly host: string };
