import type { KubeObject } from '../../../../kube/object';
import type { BuiltInRule } from '../../inventory';
import type { Violation } from '../../rule';
import { dependenciesOf, HELM_RELEASE, KUSTOMIZATION } from './references';

export const dependencyCycle: BuiltInRule = {
  id: 'dependency-cycle',
  severity: 'error',
  reason: 'Each waits for the next, so none is ever applied.',
  mend: 'Remove one of these dependencies.',
  *check(inventory) {
    const done = new Set<KubeObject>();
    function* visit(object: KubeObject, above: readonly KubeObject[]): Iterable<Violation> {
      const chain = [...above, object];
      for (const { kind, name, namespace, path } of done.has(object) ? [] : dependenciesOf(object)) {
        const next = inventory.find(kind, name, namespace);
        if (!next) continue;
        if (!chain.includes(next)) yield* visit(next, chain);
        else {
          const names = [object, ...chain.slice(chain.indexOf(next))].map(({ metadata }) => metadata.name);
          yield { object, path, message: `leads in a circle: ${names.join(' -> ')}.` };
        }
      }
      done.add(object);
    }
    for (const kind of [KUSTOMIZATION, HELM_RELEASE])
      for (const object of inventory.ofKind(kind)) yield* visit(object, []);
  },
};
