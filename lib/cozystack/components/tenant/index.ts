export type { TenantLevel } from '../../tenant-access';
export type { TenantProps } from './props';
export type { TenantSubject } from './subjects';
export { Tenant } from './tenant';
export { readTenantValues } from './values';
