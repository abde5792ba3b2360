import * as z from 'zod';
import { props as p, release as releaseProp, show, suggest, type JsonMap } from '../../kit';
import type { TenantProps } from '../components/tenant';
import { ROOT_TENANT } from './bundles';
import {
  isReleaseName,
  NATIVE_NAMES,
  RELEASE_NAMES,
  type CozystackReleaseName,
  type NativeName,
  type NativeProps,
} from './catalogue';
import { sharedProps } from './shared-props';

const releaseName = z.enum(RELEASE_NAMES);

const nativeChoices = [...NATIVE_NAMES, ROOT_TENANT] as const;
type NativeChoice = (typeof nativeChoices)[number];

const nativeName = z.custom<NativeChoice>((name) => nativeChoices.some((choice) => choice === name), {
  error: ({ input }) =>
    typeof input === 'string' && isReleaseName(input)
      ? `${show(input)} has no native form. Use some of: ${nativeChoices.join(', ')}.`
      : `${show(input)} is not known. ${suggest(String(input), nativeChoices)}`,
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
  ...sharedProps.shape,
  /** The releases that become plain objects; `'extended'` is `'all'` with `kamaji` and `dashboard`. The others are Flux HelmReleases. */
  native: z.union([z.enum(['all', 'extended', 'none']), z.array(nativeName)]).default('none'),
  /** Optional releases to install. */
  enable: z.array(releaseName).default([]),
  /** Releases to leave out. It wins over `enable`. */
  disable: z.array(releaseName).default([]),
  /** Settings of single releases, by name. */
  releases: p.mapOf(release, releaseName).default({}),
  /** The root tenant's props. Its `host` is `publishing.host` by default. */
  rootTenant: p.fragment<RootTenantProps>('TenantProps').default({}),
  /** The cluster's CA certificate in PEM form, which Keycloak's configuration and tenants' kubeconfigs read. */
  rootCa: z.string().optional(),
  /** The host and port at which Flux reaches the API server, which serves it the charts. By default as the nodes do. */
  chartProxy: p.text('a host and a port, such as "localhost:7445"', /^(?:[\w.-]+|\[[\da-f:.]+\]):\d{1,5}$/i).optional(),
  /** More keys of the ConfigMap `cozystack`, for the charts to read. They win over what the other props write. */
  settings: p.mapOf(z.string()).default({}),
  /** The release's own settings. */
  release: releaseProp,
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
