/** What the values readers of Cozystack's charts share. */
import { distribution, type Traits } from '../core/distribution';
import { show } from '../kube/errors';
import { isMap } from '../kube/json';
import type { Draft } from '../sources/values/draft';
import { mergeValues } from '../sources/values/layers';
import { commaList, type Rows } from '../sources/values/rows';
import { controlPlaneSelector } from './control-plane';
import { SYSTEM_NAMESPACE } from './system';

export const PLATFORM_KEYS: Rows = { _cluster: { ignored: 'the platform passes it to every release' } };
export const TENANT_KEYS: Rows = { _namespace: { ignored: 'the tenant passes it to every release' } };

/** Takes the `namespace` prop from Helm's flag. */
export function readNamespace(draft: Draft): void {
  draft.set('namespace', draft.options.namespace, '--namespace');
}

/** Refuses Helm's flag for a chart that fixes some of its objects in `cozy-system`. */
export function refuseOtherNamespace(draft: Draft, reason: string): void {
  const { namespace = SYSTEM_NAMESPACE } = draft.options;
  if (namespace === SYSTEM_NAMESPACE) return;
  draft.refuse('--namespace', `${show(namespace)} is not supported: ${reason}. Use ${SYSTEM_NAMESPACE}.`);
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

/** Whether `expose-services` lists a service. The charts do not trim the items, and a switch must publish nothing new. */
export function isExposed(draft: Draft, service: string, what: string): boolean {
  const key = '_cluster.expose-services';
  if (!draft.read(key, commaList)?.includes(service)) return false;
  const exposed = draft.value(key);
  if (typeof exposed !== 'string' || exposed.split(',').includes(service)) return true;
  draft.warn(key, `${show(exposed)} does not publish ${what}. Remove the spaces around "${service}" if it should.`);
  return false;
}
