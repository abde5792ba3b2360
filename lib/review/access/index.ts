export { Authorizer, type Permit, type SourcedRule } from './authorizer';
export type { Binding, Holder } from './bindings';
export { accountUser, impersonate, type Identity } from './identity';
export { ruleCovers, type AccessRequest, type ResourceRequest, type Rule, type UrlRequest } from './rules';
export { defaultRoles } from './default-roles';
