import type { PolicyRule } from './k8s';

export const RBAC_GROUP = 'rbac.authorization.k8s.io';

export const READ: readonly string[] = ['get', 'list', 'watch'];
export const WRITE: readonly string[] = ['create', 'update', 'patch', 'delete'];
export const READ_WRITE: readonly string[] = [...READ, ...WRITE];

/** A rule that grants verbs on resources of one or several API groups. The core group is `''`. */
export function allow(
  verbs: readonly string[],
  groups: string | readonly string[],
  ...resources: string[]
): PolicyRule {
  return { apiGroups: [groups].flat(), resources, verbs: [...verbs] };
}
