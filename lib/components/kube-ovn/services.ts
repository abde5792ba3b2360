import type { Construct } from 'constructs';
import { service } from '../../kit';
import type { Settings } from './settings';

/** Where each program serves its metrics and health. */
export const PORTS = { controller: 10660, monitor: 10661, cni: 10665, pinger: 8080 };

const LEADER_PORTS = { 'ovn-nb': 6641, 'ovn-sb': 6642, 'ovn-northd': 6643 };

/** MetalLB gives several Services one address only if they agree on this. */
const SHARED_ADDRESS = { 'metallb.universe.tf/allow-shared-ip': 'kube-ovn-central' };

export function services(scope: Construct, { namespace, addressing, central }: Settings): void {
  const ipFamilyPolicy = addressing.stack === 'dual' ? 'PreferDualStack' : undefined;
  const spelledOut = { type: 'ClusterIP', sessionAffinity: 'None' };
  const { type, loadBalancerIP, externalTrafficPolicy } = central.service;
  const exposure = {
    type,
    loadBalancerIP: type === 'LoadBalancer' ? loadBalancerIP : undefined,
    externalTrafficPolicy: type === 'ClusterIP' ? undefined : externalTrafficPolicy,
  };
  const annotations = type === 'LoadBalancer' ? SHARED_ADDRESS : undefined;

  for (const [name, port] of Object.entries(LEADER_PORTS)) {
    const selector = { app: 'ovn-central', [`${name}-leader`]: 'true' };
    const ports = [{ name, protocol: 'TCP', port, targetPort: port }];
    service(scope, { name, namespace, annotations }, { ...spelledOut, ...exposure, ipFamilyPolicy, selector, ports });
  }
  for (const [program, port] of Object.entries(PORTS)) {
    const labels = { app: `kube-ovn-${program}` };
    const spec = { ipFamilyPolicy, selector: labels, ports: [{ name: 'metrics', port }] };
    service(scope, { name: labels.app, namespace, labels }, program === 'monitor' ? { ...spelledOut, ...spec } : spec);
  }
}
