import type { Construct, IConstruct } from 'constructs';
import * as z from 'zod';
import { Cluster, Component, group, parseProps, when, type Manifest } from '../../../kit';
import type { LimitRange, Namespace, ResourceQuota, ServiceAccount, Subject } from '../../../kube/k8s';
import { platformRoots } from '../../platform-root';
import { includes, levelName, LEVELS, type TenantLevel } from '../../tenant-access';
import { namespaceOf, PREFIX } from '../../tenant-names';
import { CozystackProfile } from './cozystack-profile';
import { Directory } from './directory';
import { needsProfile, problemsOf } from './kubernetes/problems';
import { KubernetesProfile } from './kubernetes/profile';
import type { Profile } from './profile';
import { tenantProps, type TenantConfig, type TenantProps } from './props';
import type { LevelObjects } from './rbac';
import { bindingSubject, subject, type TenantSubject } from './subjects';

const BRAND = Symbol.for('cdk8s-groundwork.Tenant');
const grantArguments = group({ level: z.enum(LEVELS), subjects: z.array(subject) });
const MIXED = {
  setting: 'profile',
  message: 'differs from that of the tenant around it. Leave it out, or move this tenant.',
};

/**
 * A namespace with a quota, four levels of access and network isolation. A tenant in the scope of another is its child,
 * and any other construct in its scope gets its namespace.
 */
export class Tenant extends Component<TenantConfig> {
  /** `instanceof` cannot tell: every Chart passes it. */
  static isTenant(value: unknown): value is Tenant {
    return typeof value === 'object' && value !== null && BRAND in value;
  }

  /** The tenant's own name, without those of its ancestors. */
  readonly name: string;
  /** The tenant's namespace, which is also the name of its release and of its service account. */
  declare readonly namespace: string;
  /** The Namespace. On Cozystack the root has none, since the platform makes it. */
  readonly namespaceObject?: Manifest<Namespace>;
  /** The account that has every level, or `admin` with the `kubernetes` profile, here and in the tenants inside this one. */
  readonly serviceAccount: Manifest<ServiceAccount>;
  /** The role and the binding of each level. */
  readonly levels: Readonly<Record<TenantLevel, LevelObjects>>;
  readonly quota?: Manifest<ResourceQuota>;
  /** The default resources of containers, which come with a quota. */
  readonly limitRange?: Manifest<LimitRange>;
  /** Cilium's policies, or standard ones where the cluster has no Cilium. */
  readonly networkPolicies: readonly Manifest[];

  private readonly profile: Profile;
  private readonly children: Tenant[] = [];
  /** Those given here, and in the tenants around this one. */
  private readonly grants: [TenantLevel, Subject][] = [];

  /**
   * @param id The tenant's name. With `profile: 'kubernetes'` it is any DNS label. Otherwise it has only lower-case
   * letters and digits, and `root` at the top is the root tenant.
   */
  constructor(scope: Construct, id: string, props: TenantProps = {}) {
    const around = enclosingTenant(scope);
    const isTeam = props?.profile ? props.profile === 'kubernetes' : around?.profile instanceof KubernetesProfile;
    const parent = around ?? (isTeam || props?.parent ? undefined : platformRoot(scope));
    const stated = typeof props?.namespace === 'string' ? props.namespace : undefined;
    const namespace = isTeam ? (stated ?? id) : namespaceOf(id, parent?.namespace ?? props?.parent?.namespace);
    // The constructs library takes the id `constructor` for a child that every scope already has.
    super(scope, id === 'constructor' ? (isTeam ? PREFIX + id : namespace) : id, tenantProps, props, {
      name: namespace,
      namespace,
    });
    Object.defineProperty(this, BRAND, { value: true });
    this.declare({ defaultNamespace: namespace });
    this.name = id;
    const { config } = this;

    const profile = (this.profile = isTeam ? this.asTeam(parent?.profile) : this.asInCozystack(parent?.profile));
    Directory.of(this.cluster).describe(this, profile);
    this.namespaceObject = profile.namespaceObject;
    this.serviceAccount = profile.serviceAccount;
    this.levels = profile.levels;
    this.quota = profile.quota;
    this.limitRange = profile.limitRange;
    this.networkPolicies = profile.networkPolicies;

    parent?.children.push(this);
    for (const [level, holder] of parent?.grants ?? []) this.bind(level, holder);
    for (const level of LEVELS) this.give(level, config.access[level].subjects);
  }

  /** The domain of the tenant's applications, given or derived. */
  get host(): string | undefined {
    return this.profile.host;
  }

  /** The name of the group that has a level: `tenant-acme-admin`. */
  group(level: TenantLevel): string {
    return levelName(this.namespace, level);
  }

  /** Gives a level and those below it, here and in every tenant inside this one, present or future. */
  grant(level: TenantLevel, ...subjects: TenantSubject[]): this {
    const checked = parseProps(grantArguments, { level, subjects }, this.node.path);
    this.give(checked.level, checked.subjects);
    return this;
  }

  protected override defineDeleteHooks(scope: Construct): void {
    this.profile.defineDeleteHooks?.(scope);
  }

  private asTeam(parent: Profile | undefined): Profile {
    const above = parent instanceof KubernetesProfile ? parent : undefined;
    this.refuse([...problemsOf(this.config, this.name, this.namespace), ...when(parent !== above, MIXED)]);
    return new KubernetesProfile(this, this.namespace, this.config, above);
  }

  private asInCozystack(parent: Profile | undefined): Profile {
    const above = parent instanceof CozystackProfile ? parent : undefined;
    this.refuse([...needsProfile(this.config), ...when(parent !== above, MIXED)]);
    return new CozystackProfile(this, this.name, this.namespace, this.config, above);
  }

  private give(level: TenantLevel, subjects: readonly z.output<typeof subject>[]): void {
    for (const holder of subjects.map((one) => bindingSubject(one, this.namespace))) {
      this.profile.admit?.(holder);
      this.bind(level, holder);
    }
  }

  private bind(level: TenantLevel, holder: Subject): void {
    this.grants.push([level, holder]);
    for (const lower of LEVELS) if (includes(level, lower)) this.profile.bind(lower, holder);
    for (const child of this.children) child.bind(level, holder);
  }
}

function enclosingTenant(scope: IConstruct | undefined): Tenant | undefined {
  return scope === undefined || Tenant.isTenant(scope) ? scope : enclosingTenant(scope.node.scope);
}

function platformRoot(scope: IConstruct): Tenant | undefined {
  const root = platformRoots.get(Cluster.of(scope));
  return Tenant.isTenant(root) ? root : undefined;
}
