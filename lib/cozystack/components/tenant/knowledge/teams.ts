import { valueAt } from '../../../../kube/json';
import { typeOf, type KubeObject } from '../../../../kube/object';

/** The label that a tenant of the `kubernetes` profile has on its Namespace, and on those of the tenants inside it. */
export function teamLabel(namespace: string): string {
  return `tenant.groundwork/${namespace}`;
}

/** Whether an object is the Namespace of such a tenant. */
export function isTeamNamespace(object: KubeObject): boolean {
  const { name, labels } = object.metadata;
  return typeOf(object) === '/Namespace' && valueAt(labels, [teamLabel(name)]) !== undefined;
}
