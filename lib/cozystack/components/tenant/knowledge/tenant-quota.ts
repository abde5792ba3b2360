import type { BuiltInRule } from '../../../../review/checks/inventory';
import { tenantsWith } from './rights';

const verbs = ['create', 'update', 'patch', 'delete', 'deletecollection'];

export const tenantQuota: BuiltInRule = {
  id: 'tenant-quota',
  severity: 'error',
  reason: 'A tenant that can change or delete its ResourceQuota or LimitRange has no limits.',
  mend: 'Name the resources that need these verbs in a rule of their own, without a wildcard.',
  check: (inventory) =>
    tenantsWith(inventory, [
      { group: '', resource: 'resourcequotas', verbs },
      // The status holds what counts as used.
      { group: '', resource: 'resourcequotas/status', verbs: ['update', 'patch'] },
      { group: '', resource: 'limitranges', verbs },
    ]),
};
