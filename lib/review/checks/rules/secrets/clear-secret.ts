import { clearEntries } from '../../../../kube/secrets';
import type { BuiltInRule } from '../../inventory';
import { severityOfLeak } from '../../secrets';

const MAX_NAMED = 5;

export const clearSecret: BuiltInRule = {
  id: 'clear-secret',
  severity: 'error',
  reason: 'The output goes into Git, where what a Secret holds stays readable for good.',
  mend: 'Encrypt it with SOPS, or have an ExternalSecret make it.',
  *check({ all, surroundings }) {
    // A component that stands for its chart gives what that would, and there is no program to accept it.
    if (surroundings.alone) return;
    const severity = severityOfLeak(surroundings);
    const mend = `${clearSecret.mend} If it is public, say why: suppressRule(construct, 'clear-secret', '<why>').`;
    for (const object of all.ofKind('Secret')) {
      const entries = clearEntries(object);
      const [first] = entries;
      if (!first) continue;
      const keys = entries.slice(0, MAX_NAMED).map(({ key }) => key);
      const more = entries.length > MAX_NAMED ? ` and ${entries.length - MAX_NAMED} more` : '';
      const message = `holds ${keys.join(', ')}${more} in clear.`;
      yield { object, path: [first.field], message, severity, mend: severity === 'error' ? mend : undefined };
    }
  },
};
