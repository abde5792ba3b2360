import { listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import type { BuiltInRule } from '../../inventory';
import { dangling, HELM_RELEASE, KUSTOMIZATION, referenceAt } from './references';

const FIELDS = [
  [HELM_RELEASE, ['spec', 'valuesFrom']],
  [KUSTOMIZATION, ['spec', 'postBuild', 'substituteFrom']],
] as const;

export const missingValues: BuiltInRule = {
  id: 'missing-values',
  severity: 'error',
  reason: 'Flux stops at values or variables that it cannot read.',
  mend: 'Add it, correct the name, or mark it as optional.',
  *check(inventory) {
    const references = FIELDS.flatMap(([kind, path]) =>
      inventory
        .ofKind(kind)
        .flatMap((from) =>
          listAt(from, ...path).flatMap((entry, index) =>
            valueAt(entry, ['optional']) === true
              ? []
              : referenceAt(from, [...path, index], textAt(entry, 'kind') ?? ''),
          ),
        ),
    );
    yield* dangling(
      inventory,
      references.filter(({ kind }) => kind !== 'Secret'),
    );
    // Secrets are often made by hand.
    for (const violation of dangling(
      inventory,
      references.filter(({ kind }) => kind === 'Secret'),
    )) {
      yield { ...violation, severity: 'warning', mend: 'Add it, unless the cluster has it.' };
    }
    for (const { kind, name, namespace, from, path } of inventory.surroundings.repository ? references : []) {
      const holder = from.kind === 'HelmRelease' ? inventory.find(kind, name, namespace) : undefined;
      const key = textAt(valueAt(from, path), 'valuesKey') ?? 'values.yaml';
      if (holder && ['data', 'stringData'].every((field) => valueAt(holder, [field, key]) === undefined)) {
        yield {
          object: from,
          path,
          message: `${kind} ${name} has no key "${key}".`,
          mend: 'Name one of its keys in valuesKey.',
        };
      }
    }
  },
};
