import type { Construct } from 'constructs';
import { service } from '../../kube/kinds';
import type { Settings } from './settings';

/** Where each program serves its metrics and health. */
export const PORTS = { controller: 10660, monitor: 10661, cni: 10665, pinger: 8080 };

const LEADER_PORTS = { 'ovn-nb': 6641, 'ovn-sb': 6642, 'ovn-northd': 6643 };

export function services(scope: Construct, { namespace, addressing }: Settings): void {
  const ipFamilyPolicy = addressing.stack === 'dual' ? 'PreferDualStack' : undefined;
  const spelledOut = { type: 'ClusterIP', sessionAffinity: 'None' };

  for (const [name, port] of Object.entries(LEADER_PORTS)) {
    const selector = { app: 'ovn-central', [`${name}-leader`]: 'true' };
    const ports = [{ name, protocol: 'TCP', port, targetPort: port }];
    service(scope, { name, namespace }, { ...spelledOut, ipFamilyPolicy, selector, ports });
  }
  for (const [program, port] of Object.entries(PORTS)) {
    const labels = { app: `kube-ovn-${program}` };
    const spec = { ipFamilyPolicy, selector: labels, ports: [{ name: 'metrics', port }] };
    service(scope, { name: labels.app, namespace, labels }, program === 'monitor' ? { ...spelledOut, ...spec } : spec);
  }
}
