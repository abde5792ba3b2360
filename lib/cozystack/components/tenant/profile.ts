import type { Construct } from 'constructs';
import type { Manifest } from '../../../kit';
import type { LimitRange, Namespace, ResourceQuota, ServiceAccount, Subject } from '../../../kube/k8s';
import type { TenantLevel } from '../../tenant-access';
import type { LevelObjects } from './rbac';

/** The objects of one kind of tenant. `Tenant` itself has what both kinds share: the family, and who has which level. */
export interface Profile {
  readonly namespace: string;
  readonly host?: string;
  readonly namespaceObject?: Manifest<Namespace>;
  readonly serviceAccount: Manifest<ServiceAccount>;
  readonly levels: Readonly<Record<TenantLevel, LevelObjects>>;
  readonly quota?: Manifest<ResourceQuota>;
  readonly limitRange?: Manifest<LimitRange>;
  readonly networkPolicies: readonly Manifest[];
  /** Adds someone to the bindings of exactly one level. */
  bind(level: TenantLevel, holder: Subject): void;
  /** Gives someone what any level of this tenant brings outside its namespace. */
  admit?(holder: Subject): void;
  defineDeleteHooks?(scope: Construct): void;
}
