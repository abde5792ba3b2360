import { RBAC_GROUP } from '../../../../kube/rbac';
import type { BuiltInRule } from '../../../../review/checks/inventory';
import { tenantsWith } from './rights';

export const tenantEscalation: BuiltInRule = {
  id: 'tenant-escalation',
  severity: 'error',
  reason: "With these verbs a tenant can take rights that no role gave it, or lift its namespace's Pod Security level.",
  mend: 'Remove these verbs, or the wildcard that covers them.',
  check: (inventory) =>
    tenantsWith(inventory, [
      ...['roles', 'clusterroles'].map((resource) => ({ group: RBAC_GROUP, resource, verbs: ['escalate', 'bind'] })),
      ...['users', 'groups', 'serviceaccounts'].map((resource) => ({ group: '', resource, verbs: ['impersonate'] })),
      { group: '', resource: 'namespaces', verbs: ['update', 'patch'] },
    ]),
};
