import type { ProductKnowledge } from '../../../../review/product';
import { duplicateTenantGroup } from './duplicate-tenant-group';
import { removedTenants } from './removed-tenants';
import { isTenantNamespace } from './rights';
import { tenantEscalation } from './tenant-escalation';
import { tenantIsolation } from './tenant-isolation';
import { tenantQuota } from './tenant-quota';

export const tenantKnowledge: ProductKnowledge = {
  rules: [duplicateTenantGroup, tenantQuota, tenantEscalation, tenantIsolation],
  risks: [removedTenants],
  // Its bindings name the accounts of a tenant's ancestors.
  sharesNamespace: isTenantNamespace,
};
