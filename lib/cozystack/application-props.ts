import type * as z from 'zod';
import { isAddress, isCidr, props as p, release } from '../kit';
import { allocationRatios, clusterValues } from './cluster-values';

export const addressOrRange = p.text(
  'an address or a range such as "192.0.2.0/24"',
  (text) => isAddress(text) || isCidr(text),
);

const provider = p.dnsLabel.optional();

/** The namespaces whose modules a tenant uses. */
export const moduleLocations = p.group({
  /** Where its etcd runs. */
  etcd: provider,
  /** Where its ingress controller runs, which is also the name of the ingress class. */
  ingress: provider,
  /** Where its monitoring stack runs. */
  monitoring: provider,
  /** Where its SeaweedFS runs, which is also the name of the bucket class. */
  seaweedfs: provider,
});

/** The props of every application. */
export const application = {
  /** The namespace that it runs in. Leave it out in the scope of a `Tenant`. */
  namespace: p.dnsLabel.optional(),
  /** Describes a tenant that is not the scope, such as one that Helm manages. What it states wins over the scope. */
  tenant: p
    .group({
      /** The domain of the tenant's applications. */
      host: p.dnsName.optional(),
      /** The namespaces whose modules the tenant uses. */
      modules: moduleLocations.prefault({}),
      /** By how much limits may overcommit: a container's requests are its limits, divided by this. */
      allocationRatios: allocationRatios.prefault({}),
      /** Cozystack's other settings for the charts that run in the tenant, such as `clusterissuer`. */
      clusterValues: clusterValues.default({}),
    })
    .prefault({}),
  /** The release's own settings. */
  release,
};

export type ApplicationConfig = z.output<z.ZodObject<typeof application>>;
