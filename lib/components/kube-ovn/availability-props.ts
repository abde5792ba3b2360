/** How the databases are reached, and how the controllers take over from each other. */
import * as z from 'zod';
import { props as p } from '../../kit';

export const centralService = p
  .group({
    /** Any but `ClusterIP` opens the databases to clients outside the cluster. */
    type: p.serviceType.default('ClusterIP'),
    /** The one address of all three. `LoadBalancer` needs it, and no other type takes it. */
    loadBalancerIP: p.ipAddress.optional(),
    /** `Local` keeps the client's address. `ClusterIP` does not take it. */
    externalTrafficPolicy: z.enum(['Cluster', 'Local']).optional(),
  })
  .superRefine(({ type, loadBalancerIP }, context) => {
    if (type !== 'LoadBalancer' || loadBalancerIP !== undefined) return;
    const message = 'is missing. With the type "LoadBalancer", name the address that the three Services share.';
    context.addIssue({ code: 'custom', path: ['loadBalancerIP'], message });
  });

const SECONDS: Record<string, number> = { ns: 1e-9, us: 1e-6, µs: 1e-6, ms: 1e-3, s: 1, m: 60, h: 3600 };

function seconds(duration: string): number {
  const terms = [...duration.matchAll(/([\d.]+)([^\d.]+)/g)];
  return terms.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (SECONDS[unit] ?? 0), 0);
}

export const leaderElection = p
  .group({
    /** How long the others wait before they replace a silent leader. Unset, it is 30s. */
    leaseDuration: p.duration.optional(),
    /** How long the leader tries to renew its lease before it gives up. Unset, it is 20s. */
    renewDeadline: p.duration.optional(),
    /** The pause between two tries. Unset, it is 6s. */
    retryPeriod: p.duration.optional(),
  })
  .superRefine(({ leaseDuration = '30s', renewDeadline = '20s', retryPeriod = '6s' }, context) => {
    const [lease, renew, retry] = [seconds(leaseDuration), seconds(renewDeadline), seconds(retryPeriod)];
    if (lease > renew && renew > 1.2 * retry && retry > 0) return;
    context.addIssue(
      `leaseDuration ${leaseDuration}, renewDeadline ${renewDeadline} and retryPeriod ${retryPeriod} stop the controller. ` +
        'Keep leaseDuration > renewDeadline > 1.2 × retryPeriod > 0.',
    );
  });
