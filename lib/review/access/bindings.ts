import { listAt, textAt } from '../../kube/fields';
import type { KubeObject } from '../../kube/object';
import { accountUser } from './identity';

/** A user or a group that a binding names. A service account is the user `system:serviceaccount:NAMESPACE:NAME`. */
export interface Holder {
  readonly kind: 'User' | 'Group';
  readonly name: string;
}

/** A RoleBinding or a ClusterRoleBinding. */
export interface Binding {
  readonly object: KubeObject;
  /** Where it grants; nothing for the whole cluster. */
  readonly namespace?: string;
  readonly roleRef: { readonly kind: string; readonly name: string };
  readonly holders: readonly Holder[];
}

/** Reads a binding that applies in `namespace`. Malformed subjects are left out. */
export function readBinding(object: KubeObject, namespace: string | undefined): Binding {
  return {
    object,
    namespace,
    roleRef: { kind: textAt(object.roleRef, 'kind') ?? '', name: textAt(object.roleRef, 'name') ?? '' },
    holders: listAt(object, 'subjects').flatMap((subject) => holderOf(subject, namespace) ?? []),
  };
}

function holderOf(subject: unknown, bindingNamespace: string | undefined): Holder | undefined {
  const kind = textAt(subject, 'kind');
  const name = textAt(subject, 'name');
  if (!name) return undefined;
  if (kind === 'User' || kind === 'Group') return { kind, name };
  const namespace = textAt(subject, 'namespace') || bindingNamespace;
  return kind === 'ServiceAccount' && namespace ? { kind: 'User', name: accountUser(namespace, name) } : undefined;
}
