import type { Cluster, Release } from '../kit';

/** The root tenant of each cluster's Cozystack platform, which is the parent of the tenants that name no other. */
export const platformRoots = new WeakMap<Cluster, Release>();
