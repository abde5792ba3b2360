import { valueAt } from '../../../kube/json';
import { typeOf } from '../../../kube/object';
import type { Unreplaced } from '../../../review/checks/rules/repository/facts';
import { KUSTOMIZATION } from '../home';
import type { FollowedObject, Owner } from '../model';
import { isSubstitutionOff, pathHolding } from './post-build';

/** Variables that other Kustomizations set, in the objects of one that replaces none. */
export function unreplacedVariables(objects: readonly FollowedObject[], owners: readonly Owner[]): Unreplaced[] {
  const names = new Set(owners.flatMap(({ variables }) => [...(variables?.keys() ?? [])]));
  return objects.flatMap(({ json, owner }): Unreplaced[] => {
    if (names.size === 0 || !owner || owner.variables || typeOf(owner.json) !== KUSTOMIZATION) return [];
    // A Kustomization's patches are for its own objects.
    if (isSubstitutionOff(json) || typeOf(json) === KUSTOMIZATION) return [];
    const used = new Set(JSON.stringify(json).match(/(?<=\$\{)\w+(?=\})/g));
    return [...used]
      .filter((name) => names.has(name))
      .map((name) => ({ name, path: pathHolding(json, `\${${name}}`) }))
      .filter(({ path }) => !String(valueAt(json, path)).includes('\n'))
      .map(({ name, path }) => ({ object: json, path, expression: `\${${name}}`, owner: owner.title }));
  });
}
