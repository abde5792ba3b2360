/** The platform's props that name no release, which are those that a release's definition may read. */
import * as z from 'zod';
import { props as p } from '../../kit';
import { cozystackNetwork } from '../network';
import { BUNDLES, ROOT_TENANT } from './bundles';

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

export const sharedProps = p.group({
  /** The set of releases. */
  bundle: z.enum(BUNDLES),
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
});

export type SharedConfig = z.output<typeof sharedProps>;
