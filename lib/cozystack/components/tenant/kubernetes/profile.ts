import {
  deepCopy,
  ENFORCE_LABEL,
  GroundworkError,
  namespaceObject,
  Quantity,
  role,
  roleBinding,
  serviceAccount,
  unlessEmpty,
  when,
  type Manifest,
  type Release,
} from '../../../../kit';
import type { LimitRange, Namespace, ResourceQuota, RoleBinding, ServiceAccount, Subject } from '../../../../kube/k8s';
import { teamLabel } from '../knowledge/teams';
import { RATIOS } from '../../../cluster-values';
import { tenancies } from '../../../tenancy';
import { accountOf, groupSubject, includes, levelName, LEVELS, type TenantLevel } from '../../../tenant-access';
import { Directory } from '../directory';
import { byLevel } from '../levels';
import type { Profile } from '../profile';
import type { TenantConfig } from '../props';
import { limitRange, resourceQuota } from '../quota';
import { addSubject, type LevelObjects } from '../rbac';
import { isolate, open, type Direction, type Opening } from './isolation';
import { extensionRoles, extensionsOf, LEVEL_RULES } from './levels';
import type { Peer } from './props';

/** A team's namespace on any cluster. */
export class KubernetesProfile implements Profile {
  readonly namespaceObject: Manifest<Namespace>;
  readonly serviceAccount: Manifest<ServiceAccount>;
  readonly levels: Readonly<Record<TenantLevel, LevelObjects>>;
  readonly quota?: Manifest<ResourceQuota>;
  readonly limitRange?: Manifest<LimitRange>;
  readonly networkPolicies: Manifest[] = [];

  /** The namespaces of all ancestors, and its own, from the top down. */
  private readonly lineage: readonly string[];
  private readonly inherited: Pick<TenantConfig, 'podSecurity' | 'allocationRatios'>;
  private readonly extensions = new Map<TenantLevel, Manifest<RoleBinding>>();

  constructor(
    private readonly tenant: Release,
    readonly namespace: string,
    private readonly config: TenantConfig,
    parent?: KubernetesProfile,
  ) {
    const { cluster } = tenant;
    Directory.of(cluster).enter(tenant, namespace, parent?.namespace);
    tenancies.set(tenant, { namespace, services: {}, clusterValues: {}, owner: { release: tenant, installs: [] } });
    tenant.dependsOn(extensionRoles(cluster));
    this.lineage = [...(parent?.lineage ?? []), namespace];
    const podSecurity = config.podSecurity ?? parent?.inherited.podSecurity ?? 'baseline';
    const allocationRatios = { ...parent?.inherited.allocationRatios, ...deepCopy(config.allocationRatios) };
    this.inherited = { podSecurity, allocationRatios };

    const family = Object.fromEntries(this.lineage.map((member) => [teamLabel(member), '']));
    this.namespaceObject = namespaceObject(tenant, {
      name: namespace,
      labels: { ...family, [ENFORCE_LABEL]: podSecurity },
    });
    this.serviceAccount = serviceAccount(tenant, { name: namespace, namespace });
    this.levels = byLevel((level) => this.grantLevel(level));
    if (unlessEmpty(config.quota)) {
      this.quota = resourceQuota(tenant, namespace, config.quota, (key) =>
        Quantity.of(allocationRatios[RATIOS[key].prop] ?? 1),
      );
      this.limitRange = limitRange(tenant, namespace, Object.keys(config.quota));
    }
    if (config.isolated) {
      this.networkPolicies.push(...isolate(tenant, namespace, parent?.lineage ?? [], cluster));
      this.open('from', config.allowFrom ?? []);
      this.open('to', config.allowTo ?? []);
    }
  }

  bind(level: TenantLevel, holder: Subject): void {
    for (const binding of [this.levels[level].binding, this.extensions.get(level)])
      if (binding) addSubject(binding, holder);
  }

  private grantLevel(level: TenantLevel): LevelObjects {
    const { tenant, namespace } = this;
    const metadata = { name: levelName(namespace, level), namespace };
    const added = LEVELS.flatMap((lower) => (includes(level, lower) ? this.config.access[lower].rules : []));
    const granted = role(tenant, metadata, added.length > 0 ? [...LEVEL_RULES[level], ...added] : LEVEL_RULES[level]);
    const holders = this.lineage.flatMap((member) => [
      // An admin can run a pod as the account, so it has no more than an admin.
      ...when(includes('admin', level), accountOf(member)),
      ...LEVELS.filter((held) => includes(held, level)).map((held) => groupSubject(levelName(member, held))),
    ]);
    const name = extensionsOf(level);
    if (name)
      this.extensions.set(
        level,
        roleBinding(
          tenant,
          { ...metadata, name: `${metadata.name}-extensions` },
          { kind: 'ClusterRole', name },
          holders,
        ),
      );
    return { role: granted, binding: roleBinding(tenant, metadata, granted, holders) };
  }

  private open(direction: Direction, peers: readonly Peer[]): void {
    if (peers.length === 0) return;
    const openings = peers.map(({ tenant: other, ...peer }, index): Opening =>
      other ? { ...peer, namespace: this.openOtherSide(other, direction, peer, index) } : peer,
    );
    this.networkPolicies.push(
      open(this.tenant, { name: `allow-${direction}-peers`, namespace: this.namespace }, direction, openings),
    );
  }

  /** A call passes only if both ends allow it. Returns the other's namespace. */
  private openOtherSide(other: Release, direction: Direction, { pods, ports }: Opening, index: number): string {
    const profile = Directory.of(this.tenant.cluster).profileOf(other);
    if (!profile) {
      const setting = `${direction === 'from' ? 'allowFrom' : 'allowTo'}[${index}].tenant`;
      throw new GroundworkError({
        where: this.tenant.node.path,
        setting,
        message: `must be a Tenant of this cluster, not ${other.node.path}.`,
      });
    }
    const { namespace } = profile;
    const opposite = direction === 'from' ? 'to' : 'from';
    // Any policy would isolate a tenant that has none.
    if (profile.networkPolicies.length > 0) {
      open(
        other,
        { name: `allow-${opposite}-${this.namespace}.${index}`, namespace },
        opposite,
        [{ namespace: this.namespace, ports }],
        unlessEmpty(pods),
      );
    }
    return namespace;
  }
}
