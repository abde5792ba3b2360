import { listAt, textAt } from '../../../../kube/fields';
import type { BuiltInRule } from '../../inventory';
import { firstRepeated } from '../../schema/keywords';

export const invalidService: BuiltInRule = {
  id: 'invalid-service',
  severity: 'error',
  reason: 'The API server refuses a Service with an address and no port, or with ports that cannot be told apart.',
  mend: 'Give it ports, each with a name of its own if there are several.',
  *check(inventory) {
    const path = ['spec', 'ports'];
    for (const object of inventory.ofKind('Service')) {
      const names = listAt(object, ...path).map((port) => textAt(port, 'name') ?? '');
      const addresses = [textAt(object, 'spec', 'clusterIP'), ...listAt(object, 'spec', 'clusterIPs')];
      const needsPort = textAt(object, 'spec', 'type') !== 'ExternalName' && !addresses.includes('None');
      const twice = firstRepeated(names);
      if (names.length === 0 && needsPort) yield { object, path, message: 'is missing.' };
      else if (names.length > 1 && names.includes('')) yield { object, path, message: 'has a port without a name.' };
      else if (twice) yield { object, path, message: `has two ports named "${twice}".` };
    }
  },
};
