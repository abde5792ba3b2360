import type { BuiltInRule } from '../../inventory';
import { secretsOf } from '../../secrets';

export const password: BuiltInRule = {
  id: 'password',
  severity: 'warning',
  reason: 'The output goes into git, where a password stays readable for good.',
  mend: 'Refer to a Secret that is created by other means.',
  check: (inventory) =>
    secretsOf(inventory).passwords.map((place) => ({ ...place, message: 'holds a password or token.' })),
};
