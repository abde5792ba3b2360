import type { BuiltInRule } from '../../inventory';
import { isMadeByPods } from '../../made-by-pods';
import { SECRETS, sourcesOfPods } from '../../pod-references';
import { unresolved } from '../../presence';

export const missingSecret: BuiltInRule = {
  id: 'missing-secret',
  severity: 'warning',
  reason: 'A pod does not start until the Secrets that it reads exist.',
  mend: 'Have something create it, unless the cluster has it.',
  check: (inventory) =>
    unresolved(inventory, sourcesOfPods(inventory, SECRETS), (secret) => isMadeByPods(inventory, secret)),
};
