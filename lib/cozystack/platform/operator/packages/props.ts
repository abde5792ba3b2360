import * as z from 'zod';
import { props as p, release } from '../../../../kit';
import type { TopologySpreadConstraint } from '../../../../kube/k8s';
import { cozystackNetwork } from '../../../network';
import { BUNDLES, PACKAGE_NAMES, VARIANTS } from './catalogue';

/** The chart's address plan. */
export const DEFAULT_NETWORK = { pods: '10.244.0.0/16', gateway: '10.244.0.1', services: '10.96.0.0/16' };
/** The ratios that Cozystack's charts assume where none is stated. */
export const DEFAULT_RATIOS = { cpu: 10, memory: 1, ephemeralStorage: 40 };

const publishing = p.group({
  /** The domain that the platform's services are published under. */
  host: p.dnsName.default('example.org'),
  /** The IngressClass, which is named after the namespace of the tenant that runs the controller. */
  ingressClass: p.dnsName.default('tenant-root'),
  /** The services that get an Ingress. */
  services: z.array(p.dnsLabel).default(['api', 'dashboard', 'vm-exportproxy', 'cdi-uploadproxy']),
  /** The API server's URL in the kubeconfigs of users. By default the cluster's `apiServer`. */
  apiServer: z.string().optional(),
  /** The external addresses of the ingress controller's Service. */
  externalIps: z.array(p.ipAddress).default([]),
  /** How certificates are validated. */
  issuer: z.enum(['http01', 'cloudflare']).default('http01'),
});

const oidc = p.group({
  /** Installs Keycloak, and signs users in through it. */
  enabled: z.boolean().default(false),
  /** One more address that the dashboard's sign-in may return to. */
  extraRedirectUri: z.string().default(''),
});

const mirror = p.group({
  /** The mirror's URL. */
  url: z.string().min(1),
  /** Accepts any certificate from the mirror. */
  skipVerify: z.boolean().default(false),
  /** Credentials, which are written into the output as they are. */
  auth: p
    .group({
      /** The user's name. */
      username: z.string(),
      /** The user's password. */
      password: z.string(),
    })
    .optional(),
});

export const registryName = p.text('a host name without a port, since it names a key of a Secret', /^[-.\w]{1,248}$/);

const ratio = z.number().positive();
const allocationRatios = p.group({
  /** A CPU limit over its request. */
  cpu: ratio.default(DEFAULT_RATIOS.cpu),
  /** A memory limit over its request. */
  memory: ratio.default(DEFAULT_RATIOS.memory),
  /** An ephemeral-storage limit over its request. */
  ephemeralStorage: ratio.default(DEFAULT_RATIOS.ephemeralStorage),
});

export const cozystackPackagesProps = p.group({
  /** The kind of installation. By default it follows from the distribution, and is `isp-full`, for Talos, without one. */
  variant: z.enum(VARIANTS).optional(),
  /** Who makes the PackageSource that each package needs: Cozystack's platform chart, which this then installs, or you. */
  sources: z.enum(['platform-chart', 'elsewhere']).optional(),
  /** The bundles to install. By default all that the variant has. */
  bundles: z.array(z.enum(BUNDLES)).optional(),
  /** Optional packages to install with their bundle. */
  enable: z.array(z.enum(PACKAGE_NAMES)).default([]),
  /** Packages to leave out. It wins over `enable`. */
  disable: z.array(z.enum(PACKAGE_NAMES)).default([]),
  /** What Kube-OVN needs beside the cluster's own ranges. */
  network: cozystackNetwork.prefault({}),
  /** How the platform is reached from outside. */
  publishing: publishing.prefault({}),
  /** Single sign-on. */
  oidc: oidc.prefault({}),
  /** How the pods of databases and control planes spread: a list, or YAML text with the key `topologySpreadConstraints`. */
  topologySpread: z
    .union([z.string(), z.array(p.fragment<TopologySpreadConstraint>('TopologySpreadConstraint'))])
    .default(''),
  /** Texts and logos of the dashboard, such as `titleText`. */
  branding: p.mapOf(z.unknown()).default({}),
  /** The mirrors that the nodes of tenants' clusters pull through, by registry, in the order that they are tried. */
  mirrors: p.mapOf(z.array(mirror), registryName).default({}),
  /** How far tenants' limits may exceed what is reserved for them. */
  allocationRatios: allocationRatios.prefault({}),
  /** The cluster's CA certificate in PEM form, which Keycloak's configuration reads. */
  rootCa: z.string().optional(),
  /** The release's own settings. */
  release,
});

export interface CozystackPackagesProps extends z.input<typeof cozystackPackagesProps> {}
export type CozystackPackagesConfig = z.output<typeof cozystackPackagesProps>;
