/** Steps that many values readers take. */
import { distribution, type Traits } from '../core/distribution';
import { isMap } from '../kube/json';
import type { Draft } from '../sources/values/draft';
import { mergeValues } from '../sources/values/layers';
import { controlPlaneSelector } from './control-plane';

/** Takes the `namespace` prop from Helm's flag. */
export function readNamespace(draft: Draft): void {
  draft.set('namespace', draft.options.namespace, '--namespace');
}

/** The traits of the cluster that the values are read for. */
export function traitsOf(draft: Draft): Traits | undefined {
  return distribution.safeParse(draft.get('cluster.distribution')).data;
}

/** Helm merges a node selector with its default, where the `nodeSelector` prop replaces it. */
export function readNodeSelector(draft: Draft, key: string): void {
  const given = draft.value(key);
  const merged = isMap(given) ? mergeValues(controlPlaneSelector(traitsOf(draft)), given) : given;
  draft.set('nodeSelector', merged === null ? {} : merged, key);
}
