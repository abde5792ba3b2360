/** Resource quotas and limit ranges. */
import type * as k8s from '../../../../kube/k8s';
import { Quantity } from '../../../../kube/quantity';
import { forbid, on, type Constraint, type Judge } from './constraint';

const QUOTA_RESOURCE =
  /\/|^(?:(?:requests\.)?hugepages-.*|(?:(?:requests|limits)\.)?(?:cpu|memory|ephemeral-storage)|(?:requests\.)?storage|configmaps|persistentvolumeclaims|pods|replicationcontrollers|resourcequotas|secrets|services(?:\.loadbalancers|\.nodeports)?)$/;
/** From the least to the most. */
const BOUNDS = ['min', 'defaultRequest', 'default', 'max'] as const;

function limitRange(item: k8s.LimitRangeItem, judge: Judge): void {
  if (item.type === 'Pod') forbid(judge, item, ['default', 'defaultRequest'], 'the type Pod');
  for (const [index, lower] of BOUNDS.entries()) {
    for (const [name, amount] of Object.entries(item[lower] ?? {})) {
      const isBelow = (limit?: Quantity): boolean =>
        limit !== undefined && Quantity.parse(amount)?.compare(limit) === 1;
      const upper = BOUNDS.slice(index + 1).find((bound) => isBelow(Quantity.parse(item[bound]?.[name])));
      if (upper) judge.refuse([lower, name], `${amount} is more than its ${upper}.`);
    }
  }
}

export const QUOTA_CONSTRAINTS: readonly Constraint[] = [
  on('LimitRangeItem', limitRange),
  on<k8s.ResourceQuotaSpec>('ResourceQuotaSpec', ({ hard }, judge) => {
    for (const name of Object.keys(hard ?? {}).filter((one) => !QUOTA_RESOURCE.test(one))) {
      judge.refuse(
        ['hard', name],
        'is not a resource that a quota knows.',
        'Write it like "limits.cpu" or "count/jobs.batch".',
        'name',
      );
    }
  }),
];
