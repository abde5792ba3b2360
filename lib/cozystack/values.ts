/** What the values readers of Cozystack's charts share. */
import { show } from '../kit';
import { commaList, type Draft, type Rows } from '../kit/values';
import { SYSTEM_NAMESPACE } from './system';

export const PLATFORM_KEYS: Rows = { _cluster: { ignored: 'the platform passes it to every release' } };
export const TENANT_KEYS: Rows = { _namespace: { ignored: 'the tenant passes it to every release' } };

/** Refuses Helm's flag for a chart that fixes some of its objects in `cozy-system`. */
export function refuseOtherNamespace(draft: Draft, reason: string): void {
  const { namespace = SYSTEM_NAMESPACE } = draft.options;
  if (namespace === SYSTEM_NAMESPACE) return;
  draft.refuse('--namespace', `${show(namespace)} is not supported: ${reason}. Use ${SYSTEM_NAMESPACE}.`);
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
