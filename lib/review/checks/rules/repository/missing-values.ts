import { distance } from 'fastest-levenshtein';
import { listAt, textAt } from '../../../../kube/fields';
import { valueAt } from '../../../../kube/json';
import { groupBy } from '../../../../kube/multimap';
import type { BuiltInRule } from '../../inventory';
import { dangling, HELM_RELEASE, KUSTOMIZATION, referenceAt } from './references';

const FIELDS = [
  [HELM_RELEASE, ['spec', 'valuesFrom']],
  [KUSTOMIZATION, ['spec', 'postBuild', 'substituteFrom']],
] as const;

/** So many edits from another name make a typo. */
const MAX_SLIP = 2;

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
    const byTarget = groupBy(references, ({ kind, namespace, name }) => `${kind}/${namespace}/${name}`);
    for (const [first, ...others] of byTarget.values()) {
      const [violation] = first ? dangling(inventory, [first]) : [];
      if (!first || !violation) continue;
      const hasNamesake = inventory
        .ofKind('ConfigMap')
        .some(
          ({ metadata }) => metadata.namespace === first.namespace && distance(first.name, metadata.name) <= MAX_SLIP,
        );
      // Secrets are often made by hand, and the ConfigMap of a cluster's variables by what sets the cluster up.
      const mayBeThere = first.kind === 'Secret' || (first.from.kind === 'Kustomization' && !hasNamesake);
      const message = `${violation.message}${others.length > 0 ? ` It is named ${others.length + 1} times.` : ''}`;
      yield mayBeThere
        ? { ...violation, message, severity: 'warning', mend: 'Add it, unless the cluster has it.' }
        : { ...violation, message };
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
