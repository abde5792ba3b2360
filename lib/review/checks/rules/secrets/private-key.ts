import type { BuiltInRule } from '../../inventory';
import { secretsOf } from '../../secrets';

export const privateKey: BuiltInRule = {
  id: 'private-key',
  severity: 'error',
  reason: 'The output goes into git, where a key stays readable for good.',
  mend: 'Have cert-manager or a Job make the key in the cluster, or create its Secret by other means.',
  check: (inventory) =>
    secretsOf(inventory).keys.map((place) => ({
      ...place,
      message: 'holds a private key.',
      // Values files have no way to suppress a rule, and whoever put a key in one asked for it.
      severity: inventory.surroundings.alone ? 'warning' : undefined,
    })),
};
