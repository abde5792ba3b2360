import type { BuiltInRule } from '../../inventory';
import { dangling, dependenciesOf, HELM_RELEASE, KUSTOMIZATION } from './references';

export const missingDependency: BuiltInRule = {
  id: 'missing-dependency',
  severity: 'error',
  reason: 'Flux waits for a dependency for ever, so the object is never applied.',
  mend: 'Correct its name or namespace, or remove it.',
  check: (inventory) =>
    dangling(
      inventory,
      [KUSTOMIZATION, HELM_RELEASE].flatMap((kind) => inventory.ofKind(kind)).flatMap(dependenciesOf),
    ),
};
