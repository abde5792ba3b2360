import { familyOf, isAddress } from '../../../../kube/address';
import type * as k8s from '../../../../kube/k8s';
import { firstRepeated } from '../keywords';
import { forbid, isUnset, itemsOf, need, on, type Constraint, type Judge } from './constraint';

function ports({ ports: given, type }: k8s.ServiceSpec, isHeadless: boolean, judge: Judge): void {
  const names = (given ?? []).map(({ name }) => name ?? '');
  const twice = firstRepeated(names);
  const mend = 'Give it ports, each with a name of its own if there are several.';
  if (names.length === 0 && type !== 'ExternalName' && !isHeadless) judge.refuse('ports', 'is missing.', mend);
  else if (names.length > 1 && names.includes('')) judge.refuse('ports', 'has a port without a name.', mend);
  else if (twice) judge.refuse('ports', `has two ports named "${twice}".`, mend);

  const taken = new Set<string>();
  for (const [index, { nodePort, protocol }] of itemsOf(given)) {
    if (!nodePort) continue;
    const [at, key] = [['ports', index, 'nodePort'], `${protocol || 'TCP'}/${nodePort}`];
    if (!type || type === 'ClusterIP')
      judge.refuse(at, 'does not go with the type ClusterIP.', 'Remove it, or use NodePort.');
    else if (taken.has(key)) judge.refuse(at, `${nodePort} is taken twice.`);
    taken.add(key);
  }
}

function addresses(spec: k8s.ServiceSpec, judge: Judge): void {
  const [first] = spec.clusterIPs ?? [];
  if (first && first !== spec.clusterIP) judge.refuse('clusterIP', 'must be the first of clusterIPs.');
  if (spec.ipFamilyPolicy === 'SingleStack' && (spec.ipFamilies?.length ?? 0) > 1) {
    judge.refuse('ipFamilies', 'can have only one item with SingleStack.');
  }
  if (firstRepeated(spec.ipFamilies ?? [])) judge.refuse('ipFamilies', 'has a family twice.');
  const [address, family] = [spec.clusterIP ?? '', spec.ipFamilies?.[0]];
  if (family && isAddress(address) && familyOf(address) !== family.toLowerCase())
    judge.refuse('clusterIP', `is not of ${family}.`);
}

function service(spec: k8s.ServiceSpec, judge: Judge): void {
  const type = spec.type || 'ClusterIP';
  const ofType = `the type ${type}`;
  const isHeadless = spec.clusterIP === 'None';
  const isExposed = type === 'NodePort' || type === 'LoadBalancer';
  ports(spec, isHeadless, judge);
  addresses(spec, judge);
  if (isExposed && isHeadless) judge.refuse('clusterIP', `cannot be None with ${ofType}.`);
  if (type === 'ExternalName') {
    need(judge, spec, ['externalName'], `${ofType} needs it`);
    forbid(judge, spec, ['clusterIP', 'ipFamilies', 'ipFamilyPolicy'], ofType);
  }
  if (type !== 'LoadBalancer') {
    forbid(judge, spec, ['allocateLoadBalancerNodePorts', 'loadBalancerClass', 'loadBalancerSourceRanges'], ofType);
  }
  if (!isExposed && (type !== 'ClusterIP' || isUnset(spec.externalIPs)))
    forbid(judge, spec, ['externalTrafficPolicy'], ofType);
  if (spec.healthCheckNodePort && (type !== 'LoadBalancer' || spec.externalTrafficPolicy !== 'Local')) {
    judge.refuse('healthCheckNodePort', 'is only for a LoadBalancer with externalTrafficPolicy: Local.', 'Remove it.');
  }
}

export const SERVICE_CONSTRAINTS: readonly Constraint[] = [on('ServiceSpec', service)];
