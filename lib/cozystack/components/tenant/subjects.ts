import * as z from 'zod';
import { accountSubject, dnsLabel, group, RBAC_GROUP } from '../../../kit';
import type { Subject } from '../../../kube/k8s';

const named = group({
  /** What the name stands for. */
  kind: z.enum(['User', 'Group', 'ServiceAccount']),
  /** The name, as the API server's authentication gives it. */
  name: z.string().min(1),
  /** The namespace of a service account. By default the tenant's. */
  namespace: dnsLabel.optional(),
  /** Has no effect: it follows from the kind. */
  apiGroup: z.string().optional(),
});

/** A user, group or service account of cdk8s-plus, for any Kubernetes version. */
export interface PlusSubject {
  /** The subject as a binding names it. */
  toSubjectConfiguration(): { kind: string; name: string; namespace?: string; apiGroup?: string };
}

/** A cdk8s-plus user, group or service account, or its kind and name. */
export type TenantSubject = PlusSubject | z.input<typeof named>;

function isPlusSubject(value: unknown): value is PlusSubject {
  return typeof value === 'object' && value !== null && 'toSubjectConfiguration' in value;
}

export const subject = z.preprocess(
  (value: TenantSubject): unknown => (isPlusSubject(value) ? value.toSubjectConfiguration() : value),
  named,
);

/** A subject as a binding names it, in whichever namespace the binding is. */
export function bindingSubject({ kind, name, namespace }: z.output<typeof named>, tenant: string): Subject {
  if (kind === 'ServiceAccount') return accountSubject({ name, namespace: namespace ?? tenant });
  return { kind, name, apiGroup: RBAC_GROUP };
}
