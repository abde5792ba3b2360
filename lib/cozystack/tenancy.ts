/** What a tenant hands to the applications in its scope. Cozystack's charts get it as `_namespace` and `_cluster`. */
import type { IConstruct } from 'constructs';
import type { JsonMap, Release } from '../kit';

export const MODULES = ['etcd', 'ingress', 'monitoring', 'seaweedfs'] as const;
export type Module = (typeof MODULES)[number];

/** A tenant's host, and for each module the namespace whose instance it uses. */
export type Services = Readonly<Partial<Record<Module | 'host', string>>>;

export interface Tenancy {
  readonly namespace: string;
  readonly services: Services;
  /** Cozystack's cluster-wide settings. */
  readonly clusterValues: JsonMap;
  /** The tenant, where it is in the program, and the modules whose charts it has Flux install. */
  readonly owner?: { readonly release: Release; readonly installs: readonly Module[] };
}

/** Each tenant enters itself here, and so does each application, for the constructs inside it. */
export const tenancies = new WeakMap<IConstruct, Tenancy>();

export function tenancyAround(scope: IConstruct | undefined): Tenancy | undefined {
  return scope && (tenancies.get(scope) ?? tenancyAround(scope.node.scope));
}
