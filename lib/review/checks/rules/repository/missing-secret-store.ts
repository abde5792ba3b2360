import { textAt } from '../../../../kube/fields';
import type { BuiltInRule } from '../../inventory';
import { dangling, referenceAt } from './references';

const GROUP = 'external-secrets.io';

export const missingSecretStore: BuiltInRule = {
  id: 'missing-secret-store',
  severity: 'error',
  reason: 'An ExternalSecret without its store makes no Secret, and the pods that use that never start.',
  mend: 'Correct its kind or name, or add it.',
  check(inventory) {
    // With no store at all, they are made by other means.
    if (['SecretStore', 'ClusterSecretStore'].every((kind) => inventory.all.ofKind(`${kind}.${GROUP}`).length === 0))
      return [];
    const references = inventory.ofKind(`ExternalSecret.${GROUP}`).flatMap((from) => {
      const kind = textAt(from, 'spec', 'secretStoreRef', 'kind') ?? 'SecretStore';
      const found = referenceAt(from, ['spec', 'secretStoreRef'], `${kind}.${GROUP}`);
      return kind === 'SecretStore' ? found : found.map((one) => ({ ...one, namespace: undefined }));
    });
    return dangling(inventory, references, true);
  },
};
