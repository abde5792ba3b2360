import { Authorizer, defaultRoles } from '../access';
import type { Binding } from '../access/bindings';
import type { Inventory } from './inventory';
import { shared } from './shared';

/** Who may do what, by the objects under check and Kubernetes' default roles. */
export const authorizerOf = shared(
  (inventory: Inventory) => new Authorizer([...defaultRoles(inventory.surroundings.version), ...inventory.objects]),
);

/** The bindings among the objects, without Kubernetes' own. */
export const bindingsOf = shared((inventory: Inventory): Binding[] => {
  const given = new Set(inventory.objects);
  return authorizerOf(inventory).bindings.filter(({ object }) => given.has(object));
});
