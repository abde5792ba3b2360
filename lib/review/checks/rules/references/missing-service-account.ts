import { listAt, textAt } from '../../../../kube/fields';
import type { BuiltInRule, Inventory } from '../../inventory';
import { workloadsOf } from '../../pods';
import { unresolved, type Reference } from '../../presence';
import { bindingsOf } from '../../authorizer';
import { isSharedNamespace } from '../../../../catalogue/knowledge';

const kind = 'ServiceAccount';

export const missingServiceAccount: BuiltInRule = {
  id: 'missing-service-account',
  severity: 'warning',
  reason: 'No pod is created until its service account exists, and a binding to a misspelt one grants nothing.',
  mend: 'Add it, unless the cluster has it.',
  check: (inventory) => unresolved(inventory, references(inventory)),
};

function* references(inventory: Inventory): Iterable<Reference> {
  const workloads = workloadsOf(inventory);
  for (const { object, namespace, spec, path } of workloads) {
    const name = spec.serviceAccountName || spec.serviceAccount;
    if (name) yield { kind, name, namespace, from: object, path: [...path, 'serviceAccountName'] };
  }
  // Bindings often name the accounts of other software, in namespaces that are not ours.
  const ours = new Set(workloads.map(({ namespace }) => namespace));
  for (const { object } of bindingsOf(inventory)) {
    for (const [index, subject] of listAt(object, 'subjects').entries()) {
      if (textAt(subject, 'kind') !== kind) continue;
      const namespace = textAt(subject, 'namespace') ?? object.metadata.namespace;
      const isOurs = ours.has(namespace) && namespace !== 'kube-system' && !isSharedNamespace(namespace);
      if (!isOurs && namespace !== object.metadata.namespace) continue;
      yield { kind, name: textAt(subject, 'name') ?? '', namespace, from: object, path: ['subjects', index] };
    }
  }
}
