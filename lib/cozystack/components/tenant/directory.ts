import { append, GroundworkError, type Cluster, type Release } from '../../../kit';
import { levelName } from '../../tenant-access';
import type { Profile } from './profile';

const directories = new WeakMap<Cluster, Directory>();

/** The tenants of one cluster, by the names that they derive. */
export class Directory {
  static of(cluster: Cluster): Directory {
    const directory = directories.get(cluster) ?? new Directory();
    directories.set(cluster, directory);
    return directory;
  }

  private readonly owners = new Map<string, Release>();
  private readonly byNamespace = new Map<string, Release>();
  private readonly profiles = new Map<Release, Profile>();
  /** Children that came before their parent, by the parent's namespace. */
  private readonly waiting = new Map<string, Release[]>();

  /** Takes a name that is unique in the cluster, such as `namespace tenant-acme`. */
  claim(tenant: Release, name: string): void {
    const owner = this.owners.get(name);
    if (owner) {
      const message = `would share the ${name} with ${owner.node.path}. Rename one of the two tenants.`;
      throw new GroundworkError({ where: tenant.node.path, message });
    }
    this.owners.set(name, tenant);
  }

  /** Adds a tenant, and orders it after its parent whichever of the two was created first. */
  enter(tenant: Release, namespace: string, parentNamespace: string | undefined): void {
    this.claim(tenant, `namespace ${namespace}`);
    // The only groups that two namespaces can share: the super-admins of `a` and the admins of `a-super`.
    for (const level of ['admin', 'super-admin'] as const) this.claim(tenant, `group ${levelName(namespace, level)}`);
    this.byNamespace.set(namespace, tenant);
    for (const child of this.waiting.get(namespace) ?? []) child.dependsOn(tenant);
    if (parentNamespace === undefined) return;
    const parent = this.byNamespace.get(parentNamespace);
    if (parent) tenant.dependsOn(parent);
    else append(this.waiting, parentNamespace, tenant);
  }

  describe(tenant: Release, profile: Profile): void {
    this.profiles.set(tenant, profile);
  }

  /** Nothing for a release that is no tenant of this cluster. */
  profileOf(tenant: Release): Profile | undefined {
    return this.profiles.get(tenant);
  }
}
