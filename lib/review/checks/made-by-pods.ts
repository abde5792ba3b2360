import { accountUser, impersonate } from '../access';
import { append } from '../../kube/multimap';
import type { Inventory } from './inventory';
import { workloadsOf, type Workload } from './pods';
import type { Reference } from './presence';
import { shared } from './shared';
import { authorizerOf } from './authorizer';

/** Workloads by namespace and by each name that their flags and variables give. */
const byMention = shared((inventory: Inventory) => {
  const index = new Map<string, Workload[]>();
  for (const workload of workloadsOf(inventory)) {
    const words = workload.containers.flatMap(({ container: { command, args, env } }) => [
      ...[...(command ?? []), ...(args ?? [])].map((word) => word?.replace(/^-[^=]*=/, '')),
      ...(env ?? []).map(({ value }) => value),
    ]);
    for (const word of new Set(words)) append(index, `${workload.namespace ?? ''}/${word}`, workload);
  }
  return index;
});

/** Whether another workload is told a Secret's name and may create it, as the Job that makes a webhook's certificate is. */
export function isMadeByPods(inventory: Inventory, { name, namespace, from }: Reference): boolean {
  const home = namespace || 'default';
  const request = { verb: 'create', group: '', resource: 'secrets', namespace: home };
  return (byMention(inventory).get(`${namespace ?? ''}/${name}`) ?? []).some(({ object, spec }) => {
    const account = impersonate(accountUser(home, spec.serviceAccountName || 'default'));
    return object !== from && authorizerOf(inventory).permit(account, request) !== undefined;
  });
}
