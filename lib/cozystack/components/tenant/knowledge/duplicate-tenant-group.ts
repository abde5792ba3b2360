import { textAt } from '../../../../kube/fields';
import type { KubeObject } from '../../../../kube/object';
import type { BuiltInRule, Inventory } from '../../../../review/checks/inventory';
import { authorizerOf } from '../../../../review/checks/authorizer';
import { isTenantNamespace } from './rights';

const LEVEL = /^-(view|use|admin|super-admin)$/;

export const duplicateTenantGroup: BuiltInRule = {
  id: 'duplicate-tenant-group',
  severity: 'error',
  reason: "The members of a group that two tenants call their own get both tenants' rights.",
  mend: 'Rename one of the tenants.',
  *check(inventory) {
    const owners = new Map<string, KubeObject>();
    const reported = new Set<string>();
    for (const [group, object, realm = ''] of claims(inventory)) {
      const owner = owners.get(`${realm}/${group}`) ?? object;
      owners.set(`${realm}/${group}`, owner);
      const [mine, theirs] = [object.metadata.namespace, owner.metadata.namespace];
      if (mine === theirs || reported.has(`${mine}/${group}`)) continue;
      reported.add(`${mine}/${group}`);
      yield {
        object,
        message: `the group ${group} belongs to both ${mine} and ${theirs}: see ${inventory.describe(owner)}.`,
      };
    }
  },
};

/** A tenant's own groups are those named after its namespace. Its bindings name its ancestors' too. */
function* claims(inventory: Inventory): Iterable<[group: string, claimant: KubeObject, realm?: string]> {
  for (const { object, namespace, holders } of authorizerOf(inventory).bindings) {
    if (!isTenantNamespace(namespace)) continue;
    for (const { kind, name } of holders) {
      if (kind === 'Group' && name.startsWith(namespace) && LEVEL.test(name.slice(namespace.length)))
        yield [name, object];
    }
  }
  for (const object of inventory.ofKind('KeycloakRealmGroup.v1.edp.epam.com')) {
    const name = textAt(object, 'spec', 'name');
    const isShared = textAt(object, 'spec', 'realmRef', 'kind') === 'ClusterKeycloakRealm';
    if (name && isShared) yield [name, object, textAt(object, 'spec', 'realmRef', 'name')];
  }
}
