import * as z from 'zod';
import { image, props as p, release } from '../../../kit';
import { addedRule } from './added-rules';
import { moduleLocations } from '../../application-props';
import { allocationRatios, clusterValues } from '../../cluster-values';
import { quota } from './quota';
import { subject } from './subjects';
import { kubernetesProps } from './kubernetes/props';

const level = p
  .group({
    /** Who has the level beside its group, here and in the tenants inside this one. */
    subjects: z.array(subject).default([]),
    /** More kinds of `apps.cozystack.io` that the level may write in this tenant, as plurals: `mongodbs`. */
    applications: z.array(p.text('a plural in lower case, such as "mongodbs"', /^[a-z][a-z0-9-]*$/)).default([]),
    /** More rules for the level in this tenant. One with which it could change its quota is refused. */
    rules: z.array(addedRule).default([]),
  })
  .prefault({});

const access = p.group({
  /** Reads applications, pods, services and quotas. */
  view: level,
  /** Also reads tenant secrets, and reaches virtual machines. */
  use: level,
  /** Also writes applications, but no tenants. */
  admin: level,
  /** Also writes virtual machines and every application, tenants included. */
  'super-admin': level,
});

const modules = p.group({
  /** An etcd cluster for the control planes of the tenant's Kubernetes clusters. */
  etcd: z.boolean().default(false),
  /** An ingress controller. */
  ingress: z.boolean().default(false),
  /** A monitoring stack. */
  monitoring: z.boolean().default(false),
  /** SeaweedFS object storage. */
  seaweedfs: z.boolean().default(false),
});

const host = z.string().min(1);

const parent = p.group({
  /** The parent's namespace. On Cozystack it is `tenant-root` by default. */
  namespace: p.text('the namespace of a tenant, such as "tenant-acme"', /^tenant(-[a-z0-9]+)+$/).optional(),
  /** The parent's host. */
  host: host.optional(),
  /** The namespaces whose modules the parent uses. */
  modules: moduleLocations.prefault({}),
});

export const tenantProps = p.group({
  /** `kubernetes` makes a [team's namespace](team.md) for any cluster. By default as the parent, or `cozystack`. */
  profile: z.enum(['cozystack', 'kubernetes']).optional(),
  ...kubernetesProps,
  /** The most that the namespace may use, by resource: `{ cpu: 20, memory: '64Gi', pods: 100 }`. */
  quota: quota.default({}),
  /** By how much limits may overcommit: the quota on requests is the one on limits, divided by this. */
  allocationRatios: allocationRatios.prefault({}),
  /** What each level may do beyond its standard rights, and who has it. */
  access: access.prefault({}),
  /** Keeps the tenant's pods from reaching those of other tenants, except the tenants inside it. */
  isolated: z.boolean().default(true),
  /** Adds the root's label and network rules below the first level too. By default as the parent, or off. */
  includeRoot: z.boolean().optional(),
  /** The domain of the tenant's applications. By default the tenant's name before its parent's host. */
  host: host.optional(),
  /** The services that Cozystack runs in this tenant. For the others it uses its parent's. */
  modules: modules.prefault({}),
  /** Makes each level's group in Cozystack's Keycloak. By default as the parent, or off. */
  oidc: z.boolean().optional(),
  /** Cozystack's settings for the charts that run in the tenant, such as `root-host`. They add to the parent's. */
  clusterValues: clusterValues.default({}),
  /** Describes a parent that is not this tenant's scope, such as one that Helm manages. */
  parent: parent.optional(),
  /** The Job that runs when a tenant of Cozystack is removed. */
  deleteHook: p
    .group({
      /** Its kubectl image: a whole reference, or the parts of the pin to replace. */
      image,
    })
    .optional(),
  /** The release's own settings. */
  release,
});

export interface TenantProps extends z.input<typeof tenantProps> {}
export type TenantConfig = z.output<typeof tenantProps>;
