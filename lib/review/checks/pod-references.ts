import { listAt, textAt } from '../../kube/fields';
import { valueAt } from '../../kube/json';
import type { Inventory } from './inventory';
import { workloadsOf } from './pods';
import type { Reference } from './presence';
import type { FieldPath } from './rule';

/** What pods call a ConfigMap or a Secret in each place where they can use one. */
interface SourceFields {
  readonly kind: string;
  /** In a volume, and in a projected volume's source. */
  readonly volume: string;
  /** In `envFrom`. */
  readonly variables: string;
  /** In a variable's `valueFrom`. */
  readonly variable: string;
}

export const CONFIG_MAPS: SourceFields = {
  kind: 'ConfigMap',
  volume: 'configMap',
  variables: 'configMapRef',
  variable: 'configMapKeyRef',
};
export const SECRETS: SourceFields = {
  kind: 'Secret',
  volume: 'secret',
  variables: 'secretRef',
  variable: 'secretKeyRef',
};

/** The ConfigMaps or Secrets without which pods cannot start. */
export function* sourcesOfPods(inventory: Inventory, fields: SourceFields): Iterable<Reference> {
  for (const { object, namespace, spec, path, containers } of workloadsOf(inventory)) {
    const within = (owner: unknown, at: FieldPath, list: string[], ...field: string[]): [unknown, FieldPath][] =>
      listAt(owner, ...list).map((item, index) => [valueAt(item, field), [...at, ...list, index, ...field]]);
    const uses = [
      ...within(spec, path, ['volumes'], fields.volume),
      ...within(spec, path, ['volumes']).flatMap(([volume, at]) =>
        within(volume, at, ['projected', 'sources'], fields.volume),
      ),
      ...containers.flatMap(({ container, path: at }) => [
        ...within(container, at, ['envFrom'], fields.variables),
        ...within(container, at, ['env'], 'valueFrom', fields.variable),
      ]),
    ];
    for (const [use, at] of uses) {
      const name = textAt(use, 'name') ?? textAt(use, 'secretName');
      if (name && valueAt(use, ['optional']) !== true)
        yield { kind: fields.kind, name, namespace, from: object, path: at };
    }
  }
}
