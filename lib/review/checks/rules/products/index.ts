import type { BuiltInRule } from '../../inventory';
import { invalidSubnet } from './invalid-subnet';
import { operatorNamespace } from './operator-namespace';
import { tenantEscalation } from './tenant-escalation';
import { tenantIsolation } from './tenant-isolation';
import { tenantQuota } from './tenant-quota';

export const PRODUCT_RULES: readonly BuiltInRule[] = [
  invalidSubnet,
  operatorNamespace,
  tenantQuota,
  tenantEscalation,
  tenantIsolation,
];
