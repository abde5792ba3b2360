import { typeOf } from '../../../../kube/object';
import type { BuiltInRule } from '../../inventory';
import { secretsOf, severityOfLeak } from '../../secrets';

export const password: BuiltInRule = {
  id: 'password',
  severity: 'error',
  reason: 'The output goes into Git, where a password stays readable for good.',
  mend: 'Refer to a Secret that is encrypted, or created by other means.',
  *check(inventory) {
    const severity = severityOfLeak(inventory.surroundings);
    const stops = severity === 'error';
    const mend = `${password.mend} If it is public, say why: suppressRule(construct, 'password', '<why>').`;
    for (const { object, path } of secretsOf(inventory).passwords) {
      // `clear-secret` stops at that without guessing, and one reason is enough to accept it.
      if (stops && typeOf(object) === '/Secret' && (path[0] === 'data' || path[0] === 'stringData')) continue;
      yield { object, path, message: 'holds a password or token.', severity, mend: stops ? mend : undefined };
    }
  },
};
