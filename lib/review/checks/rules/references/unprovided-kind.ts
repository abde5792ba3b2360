import { distance } from 'fastest-levenshtein';
import { nearest } from '../../../../kube/errors';
import { textAt } from '../../../../kube/fields';
import { groupOf, qualifiedKind } from '../../../../kube/object';
import { isBuiltInGroup } from '../../../../kube/scope';
import { providersOf } from '../../../../kube/ecosystem/products';
import type { BuiltInRule } from '../../inventory';

export const unprovidedKind: BuiltInRule = {
  id: 'unprovided-kind',
  severity: 'warning',
  reason: 'An object of a custom kind cannot be applied before its CRD or its API server is there.',
  mend: 'Add what provides it.',
  *check({ all, validation, surroundings }) {
    // A repository seldom holds the CRDs that its bootstrap and its operators install.
    if (surroundings.alone || surroundings.repository) return;
    const apis = all.ofKind('APIService.apiregistration.k8s.io').map((api) => textAt(api, 'spec', 'group'));
    const provided = new Set([...(surroundings.provides ?? []), ...apis]);
    const seen = new Set<string>();
    for (const object of all.objects) {
      const group = groupOf(object);
      const kind = qualifiedKind(object);
      // One finding for a kind says it all.
      if (seen.has(kind)) continue;
      seen.add(kind);
      if (isBuiltInGroup(group) || validation.definitionOf(object)?.delivered) continue;
      const siblings = [...validation.definitions.keys()].filter((key) => key.startsWith(`${group}/`));
      const kinds = validation.definitionOf(object) ? [] : siblings.map((key) => key.slice(group.length + 1));
      const guess = nearest(object.kind, kinds);
      const providers = providersOf(group);
      // Some operators register further CRDs themselves, so only a near miss counts against a provider.
      if ([group, ...providers].some((name) => provided.has(name)) && !(guess && isNearMiss(guess, object.kind)))
        continue;
      const mend = guess
        ? `Did you mean "${guess}"?`
        : `Add its CRD, or list "${providers[0] ?? group}" in what the cluster provides.`;
      yield { object, path: ['kind'], message: `nothing here provides ${kind}.`, mend };
    }
  },
};

function isNearMiss(a: string, b: string): boolean {
  return distance(a, b) <= 2;
}
