import { append } from '../../kube/multimap';
import { typeOf, type KubeObject } from '../../kube/object';
import type { SourceObject } from '../../yaml/manifests';

/**
 * Finds the source that kustomize made an object from, so that a finding has a line to edit. kustomize may have given it
 * a namespace, a prefix and a suffix. Nothing if it was generated, or if several fit alike.
 */
export function originFinder<T extends SourceObject>(sources: readonly T[]): (built: KubeObject) => T | undefined {
  const byType = new Map<string, T[]>();
  for (const source of sources) append(byType, typeOf(source.json), source);
  return (built) => {
    const { name, namespace } = built.metadata;
    const fitting = (byType.get(typeOf(built)) ?? []).filter(({ json }) => name.includes(json.metadata.name));
    const fit = ({ json: { metadata } }: T): number =>
      2 * metadata.name.length + Number(metadata.namespace === namespace);
    const [best, second] = fitting.sort((a, b) => fit(b) - fit(a));
    return best && second && fit(best) === fit(second) ? undefined : best;
  };
}
