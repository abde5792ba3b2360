import { listAt, textAt } from '../../../../kube/fields';
import { wouldHelmDelete } from '../../../../kube/gitops-annotations';
import type { KubeObject } from '../../../../kube/object';
import { RBAC_GROUP } from '../../../../kube/rbac';
import { Aggregation } from '../../../access/aggregation';
import { defaultRoles } from '../../../access/default-roles';
import { ruleCovers, statedRules, type ResourceRequest } from '../../../access/rules';
import type { BuiltInRule, ObjectIndex } from '../../inventory';

const ESCALATING = [
  ['bind', RBAC_GROUP, ['roles', 'clusterroles']],
  ['escalate', RBAC_GROUP, ['roles', 'clusterroles']],
  ['impersonate', '', ['users', 'groups', 'serviceaccounts']],
] as const;

export const hookRights: BuiltInRule = {
  id: 'hook-rights',
  severity: 'error',
  reason: "Helm deletes a hook's rights once it has run. From files they are applied every time, and so stay for good.",
  mend: 'Leave the binding out with omit, or suppress this rule if the rights may stay.',
  *check({ all }) {
    for (const object of ['ClusterRoleBinding', 'RoleBinding'].flatMap((kind) => all.ofKind(`${kind}.${RBAC_GROUP}`))) {
      const rights = isTemporary(object, all) && dangerOf(object, all);
      if (!rights) continue;
      const line = `omit: [{ kind: '${object.kind}', name: '${object.metadata.name}' }]`;
      const mend = `Turn the hook off, add ${line}, or if the rights may stay, say why: suppressRule(construct, 'hook-rights', '<why>').`;
      yield { object, path: ['roleRef'], message: `grants ${rights}, which Helm would have taken back.`, mend };
    }
  },
};

function roleOf(binding: KubeObject, all: ObjectIndex): KubeObject | undefined {
  const [kind, name = ''] = ['kind', 'name'].map((field) => textAt(binding, 'roleRef', field));
  return all.find(`${kind}.${RBAC_GROUP}`, name, binding.metadata.namespace);
}

/** Deleting the binding, its role or its account each ends the rights. */
function isTemporary(binding: KubeObject, all: ObjectIndex): boolean {
  const accounts = listAt(binding, 'subjects')
    .filter((subject) => textAt(subject, 'kind') === 'ServiceAccount')
    .map((subject) => all.find('ServiceAccount', textAt(subject, 'name') ?? '', textAt(subject, 'namespace')));
  return [binding, roleOf(binding, all), ...accounts].some((part) => part && wouldHelmDelete(part));
}

function dangerOf(binding: KubeObject, all: ObjectIndex): string | undefined {
  const builtIn = defaultRoles().filter(({ kind }) => kind === 'ClusterRole');
  const isNamed = ({ kind, metadata }: KubeObject): boolean =>
    kind === textAt(binding, 'roleRef', 'kind') && metadata.name === textAt(binding, 'roleRef', 'name');
  const role = roleOf(binding, all) ?? builtIn.find(isNamed);
  if (!role) return undefined;
  const rules = new Aggregation([...builtIn, ...all.ofKind(`ClusterRole.${RBAC_GROUP}`)])
    .sourcesOf(role)
    .flatMap(statedRules);
  if (rules.some(({ verbs, resources }) => verbs.includes('*') && resources.includes('*')))
    return 'rights to everything';
  // A list of names does not make these harmless.
  const allows = (request: ResourceRequest): boolean =>
    rules.some((rule) => ruleCovers({ ...rule, resourceNames: [] }, request));
  const verbs = ESCALATING.flatMap(([verb, group, resources]) =>
    resources.some((resource) => allows({ verb, group, resource })) ? verb : [],
  );
  return verbs.length > 0 ? `the right to ${verbs.join(' and ')}` : undefined;
}
