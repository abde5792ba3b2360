import { listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import type { BuiltInRule } from '../../inventory';
import { dangling, referenceAt } from './references';

const GROUP = 'gateway.networking.k8s.io';
const GATEWAY = `Gateway.${GROUP}`;
const ROUTES = ['HTTPRoute', 'GRPCRoute', 'TLSRoute', 'TCPRoute', 'UDPRoute'];

export const missingGateway: BuiltInRule = {
  id: 'missing-gateway',
  severity: 'error',
  reason: 'A route without its Gateway gets no traffic.',
  mend: 'Correct its name, namespace or sectionName, or add it.',
  *check(inventory) {
    // With no Gateway at all, they are made by other means.
    if (!inventory.surroundings.repository || inventory.all.ofKind(GATEWAY).length === 0) return;
    const references = ROUTES.flatMap((kind) => inventory.ofKind(`${kind}.${GROUP}`)).flatMap((from) =>
      listAt(from, 'spec', 'parentRefs').flatMap((parent, index) =>
        (textAt(parent, 'kind') ?? 'Gateway') === 'Gateway'
          ? referenceAt(from, ['spec', 'parentRefs', index], GATEWAY)
          : [],
      ),
    );
    yield* dangling(inventory, references, true);
    for (const { name, namespace, from, path } of references) {
      const section = textAt(valueAt(from, path), 'sectionName');
      const listeners = listAt(inventory.find(GATEWAY, name, namespace), 'spec', 'listeners').map((one) =>
        textAt(one, 'name'),
      );
      if (section === undefined || listeners.length === 0 || listeners.includes(section)) continue;
      const message = `Gateway ${name} has no listener "${section}", only ${listeners.join(', ')}.`;
      yield { object: from, path: [...path, 'sectionName'], message };
    }
  },
};
