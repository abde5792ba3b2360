import { RBAC_GROUP } from '../../../../kube/rbac';
import type { BuiltInRule } from '../../inventory';
import { unresolved } from '../../presence';
import { bindingsOf } from '../../authorizer';

export const missingRole: BuiltInRule = {
  id: 'missing-role',
  severity: 'warning',
  reason: 'A binding to a role that does not exist grants nothing, and nothing says so.',
  mend: 'Add it, unless the cluster has it.',
  check: (inventory) =>
    unresolved(
      inventory,
      bindingsOf(inventory).map(({ object, roleRef: { kind, name } }) => ({
        kind: `${kind}.${RBAC_GROUP}`,
        name,
        namespace: kind === 'Role' ? object.metadata.namespace : undefined,
        from: object,
        path: ['roleRef'],
      })),
    ),
};
