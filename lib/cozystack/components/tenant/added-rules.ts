import * as z from 'zod';
import { group, RBAC_GROUP, ruleCovers, WRITE } from '../../../kit';
import type { PolicyRule } from '../../../kube/k8s';

const CHANGE = [...WRITE, 'deletecollection'];

/** What would let a level change its quota. RBAC cannot deny, so a rule that covers any of it is refused. */
const FORBIDDEN = [
  { group: '', resources: ['resourcequotas', 'resourcequotas/status', 'limitranges'], verbs: CHANGE },
  // A Role reaches the Namespace that it is in.
  { group: '', resources: ['namespaces', 'namespaces/finalize', 'namespaces/status'], verbs: CHANGE },
  { group: '', resources: ['serviceaccounts'], verbs: ['impersonate'] },
  { group: RBAC_GROUP, resources: ['roles', 'clusterroles'], verbs: ['bind', 'escalate'] },
];

/** The first forbidden thing that a rule allows, under whatever object names. */
function forbiddenIn({ resourceNames, ...rule }: PolicyRule): string | undefined {
  for (const { group, resources, verbs } of FORBIDDEN) {
    for (const resource of resources) {
      const verb = verbs.find((verb) => ruleCovers(rule, { verb, group, resource }));
      if (verb) return `${verb} ${resource}`;
    }
  }
  return undefined;
}

const names = z.array(z.string().min(1)).min(1);

/** A rule that the user adds to a level. */
export const addedRule = group({
  /** The API groups. The core group is `''`. */
  apiGroups: z.array(z.string()).min(1),
  /** Plurals, with or without a subresource: `deployments`, `pods/log`. */
  resources: names,
  /** Limits the rule to the objects of these names. */
  resourceNames: names.optional(),
  /** What may be done, such as `get` or `delete`. */
  verbs: names,
}).superRefine((rule, context) => {
  const forbidden = forbiddenIn(rule);
  if (!forbidden) return;
  context.addIssue(
    `allows "${forbidden}", with which the tenant could lift its own quota. List only other resources or verbs, without a wildcard that covers it.`,
  );
});
