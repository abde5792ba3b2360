import { WRITE } from '../../../../kube/rbac';
import type { BuiltInRule } from '../../../../review/checks/inventory';
import { teamNamespacesOf, tenantsWith } from './rights';

const verbs = [...WRITE, 'deletecollection'];

export const tenantIsolation: BuiltInRule = {
  id: 'tenant-isolation',
  severity: 'error',
  reason: 'Network policies add up, so a tenant that can write one can reach whatever does not shut it out.',
  mend: "Remove these verbs, and open the isolation with the tenant's allowFrom and allowTo.",
  check(inventory) {
    const teams = teamNamespacesOf(inventory);
    const rights = [
      { group: 'networking.k8s.io', resource: 'networkpolicies', verbs },
      { group: 'cilium.io', resource: 'ciliumnetworkpolicies', verbs },
    ];
    return teams.size === 0 ? [] : tenantsWith(inventory, rights, (namespace = '') => teams.has(namespace));
  },
};
