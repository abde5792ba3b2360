import { textAt } from '../../../../kube/fields';
import type { BuiltInRule } from '../../inventory';
import { unresolved } from '../../presence';

const GROUP = 'cert-manager.io';

export const missingIssuer: BuiltInRule = {
  id: 'missing-issuer',
  severity: 'warning',
  reason: 'A Certificate without its issuer never gets a Secret, and the pods that mount that never start.',
  mend: 'Add it, unless the cluster has it.',
  check: (inventory) =>
    unresolved(
      inventory,
      inventory.ofKind(`Certificate.${GROUP}`).flatMap((from) => {
        const path = ['spec', 'issuerRef'];
        const [name, kind, group] = ['name', 'kind', 'group'].map((field) => textAt(from, ...path, field));
        if (!name || (group || GROUP) !== GROUP) return [];
        const namespace = kind === 'ClusterIssuer' ? undefined : from.metadata.namespace;
        return { kind: `${kind || 'Issuer'}.${GROUP}`, name, namespace, from, path };
      }),
    ),
};
