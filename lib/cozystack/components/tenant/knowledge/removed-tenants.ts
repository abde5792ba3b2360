import { groupBy } from '../../../../kube/multimap';
import { groupOf, podTemplatePath, typeOf, type KubeObject } from '../../../../kube/object';
import { RBAC_GROUP } from '../../../../kube/rbac';
import { shellCommand } from '../../../../kube/shell';
import { NAMESPACE } from '../../../../kube/well-known';
import { protectionIn } from '../../../../review/diff/protection';
import type { Finding, Risk } from '../../../../review/diff/risks/risk';

const GUARD = /^(ResourceQuota|(Cilium)?NetworkPolicy)$/;

/** A Namespace is never pruned, but all that fences it in is. */
export const removedTenants: Risk = {
  id: 'tenant-removed',
  needsPruning: true,
  title: 'Tenants that are removed',
  advice: [
    'The command deletes the pods and volumes too.',
    'On Cozystack, first apply the cleanup Job: groundwork synth --delete-hooks prints it while the tenant is in the program.',
  ],
  find(comparison) {
    const { removed, after } = comparison;
    if (removed.length === 0) return [];
    const protection = protectionIn(comparison);
    const namespaces = new Map(
      removed.filter((one) => typeOf(one) === NAMESPACE).map((one) => [one.metadata.name, one]),
    );
    const inhabited = new Set([...after.values()].filter(isTopLevel).map(({ metadata }) => metadata.namespace));

    return [...groupBy(removed, ({ metadata }) => metadata.namespace ?? '')].flatMap(([name, objects]): Finding[] => {
      const own = namespaces.get(name);
      // A tenant's namespace may have any name, and may have been there before it.
      const isTenant = objects.some(isTopLevel) || (own !== undefined && fencesOthersPods(objects));
      if (!isTenant || inhabited.has(name) || (own && !protection(own))) return [];
      const fate = objects.every(protection)
        ? 'nothing manages its quota, roles and policies any more, and its pods keep running'
        : 'its quota, roles and policies are pruned, but the Namespace stays, so its pods keep running without isolation';
      const finish = shellCommand(['kubectl', 'delete', 'namespace', name]);
      return [[own ?? { apiVersion: 'v1', kind: 'Namespace', metadata: { name } }, `${fate}. To finish: ${finish}`]];
    });
  },
};

/** The binding of a tenant's highest level of access. */
function isTopLevel(object: KubeObject): boolean {
  return object.kind === 'RoleBinding' && groupOf(object) === RBAC_GROUP && /\bsuper-admin$/.test(object.metadata.name);
}

function fencesOthersPods(objects: readonly KubeObject[]): boolean {
  return objects.some(({ kind }) => GUARD.test(kind)) && !objects.some(podTemplatePath);
}
