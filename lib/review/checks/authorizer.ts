import { Authorizer, defaultRoles } from '../access';
import type { Inventory } from './inventory';
import { shared } from './shared';

/** Who may do what, by the objects under check and Kubernetes' default roles. */
export const authorizerOf = shared((inventory: Inventory) => new Authorizer([...defaultRoles(), ...inventory.objects]));
