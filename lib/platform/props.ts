import * as z from 'zod';
import { cozystackNetwork } from '../components/common/cozystack-network';
import type { TenantProps } from '../components/tenant';
import { show, suggest } from '../core/errors';
import * as p from '../core/props';
import type { JsonMap } from '../kube/json';
import { BUNDLES, isReleaseName, RELEASE_NAMES, ROOT_TENANT, type CozystackReleaseName } from './catalogue';
import { NATIVE_NAMES, type NativeName, type NativeProps } from './native';

const releaseName = z.enum(RELEASE_NAMES);

const nativeChoices = [...NATIVE_NAMES, ROOT_TENANT] as const;
type NativeChoice = (typeof nativeChoices)[number];

const nativeName = z.custom<NativeChoice>((name) => nativeChoices.some((choice) => choice === name), {
  error: ({ input }) =>
    typeof input === 'string' && isReleaseName(input)
      ? `${show(input)} has no native form. Use some of: ${nativeChoices.join(', ')}.`
      : `${show(input)} is not known. ${suggest(String(input), nativeChoices)}`,
});

const publishing = p.group({
  /** The domain that the platform's services are published under. The paas bundles need it. */
  host: p.dnsName.optional(),
  /** The IngressClass, which is named after the namespace of the tenant that runs the controller. */
  ingressClass: p.dnsName.default(ROOT_TENANT),
  /** The services that get an Ingress, such as `api` and `dashboard`. */
  services: z.array(p.dnsLabel).default([]),
  /** The API server's URL in the kubeconfigs of users. By default the cluster's `apiServer`. */
  apiServer: z.string().min(1).optional(),
  /** The external addresses of the ingress controller's Service. */
  externalIps: z.array(p.ipAddress).default([]),
  /** How certificates are validated: `http01` or `cloudflare`. */
  issuer: z.string().min(1).default('http01'),
});

const ratio = z.number().positive().optional();
const allocationRatios = p.group({
  /** A CPU limit over its request. Cozystack assumes 10. */
  cpu: ratio,
  /** A memory limit over its request. Cozystack assumes 1. */
  memory: ratio,
  /** An ephemeral-storage limit over its request. Cozystack assumes 40. */
  ephemeralStorage: ratio,
});

const release = p.group({
  /** Helm values over the bundle's, as a map or as YAML text. They count in either form. */
  values: z.union([z.string(), p.fragment<JsonMap>('Helm values')]).optional(),
  /** Props of the release's construct, over what the values come to. Only for a native release. */
  props: p.fragment<object>('props').optional(),
  /** Suspends the HelmRelease, after which deleting it uninstalls nothing. */
  suspend: z.boolean().default(false),
  /** Helm's name for the release. Changing that of an installed HelmRelease uninstalls it. */
  releaseName: p.dnsLabel.max(53).optional(),
});

/** The root tenant's settings. All but `host`, `modules`, `isolated` and `quota` need it to be native. */
interface RootTenantProps extends Omit<TenantProps, 'parent' | 'clusterValues' | 'oidc' | 'allocationRatios'> {
  /** Suspends its HelmRelease, after which deleting that uninstalls nothing. */
  suspend?: boolean;
}

export const platformProps = p.group({
  /** The set of releases. */
  bundle: z.enum(BUNDLES),
  /** The releases that become plain objects. The others are Flux HelmReleases. */
  native: z.union([z.enum(['all', 'none']), z.array(nativeName)]).default('none'),
  /** Optional releases to install. */
  enable: z.array(releaseName).default([]),
  /** Releases to leave out. It wins over `enable`. */
  disable: z.array(releaseName).default([]),
  /** Settings of single releases, by name. */
  releases: p.mapOf(release, releaseName).default({}),
  /** How the platform is reached from outside. */
  publishing: publishing.prefault({}),
  /** What Kube-OVN needs beside the cluster's own ranges. */
  network: cozystackNetwork.prefault({}),
  /** Installs Keycloak, and signs users in through it. In the paas bundles `false` still makes its namespace. */
  oidc: z.boolean().optional(),
  /** Lets cozystack-controller report usage to Cozystack's makers, as it does by default. */
  telemetry: z.boolean().optional(),
  /** Texts and logos of the dashboard, such as `titleText`. */
  branding: p.mapOf(z.string()).default({}),
  /** How the pods of applications are placed, such as `globalAppTopologySpreadConstraints` in YAML text. */
  scheduling: p.mapOf(z.string()).default({}),
  /** How far tenants' limits may exceed what is reserved for them. */
  allocationRatios: allocationRatios.prefault({}),
  /** The root tenant's props. Its `host` is `publishing.host` by default. */
  rootTenant: p.fragment<RootTenantProps>('TenantProps').default({}),
  /** The cluster's CA certificate in PEM form, which Keycloak's configuration and tenants' kubeconfigs read. */
  rootCa: z.string().optional(),
  /** The host and port at which Flux reaches the API server, which serves it the charts. By default as the nodes do. */
  chartProxy: p.text('a host and a port, such as "localhost:7445"', /^(?:[\w.-]+|\[[\da-f:.]+\]):\d{1,5}$/i).optional(),
  /** More keys of the ConfigMap `cozystack`, for the charts to read. They win over what the other props write. */
  settings: p.mapOf(z.string()).default({}),
});

type ReleaseSettings<Name> = Omit<z.input<typeof release>, 'props'> & {
  /** Props of the release's construct, over what the values come to. Only for a native release. */
  props?: Name extends NativeName ? NativeProps<Name> : never;
};

/** The props as the schema has them, before release names narrow them. */
export type PlatformInput = z.input<typeof platformProps>;

export interface CozystackPlatformProps extends Omit<PlatformInput, 'releases'> {
  /** Settings of single releases, by name. */
  releases?: { [Name in CozystackReleaseName]?: ReleaseSettings<Name> };
}
export type PlatformConfig = z.output<typeof platformProps>;
