/** Ingresses and network policies. */
import { isAddress, isCidr, rangeContains } from '../../../../kube/address';
import { show } from '../../../../kube/errors';
import type * as k8s from '../../../../kube/k8s';
import { exactlyOne, forbid, itemsOf, on, setFields, type Constraint, type Judge } from './constraint';

const CLASS_ANNOTATION = 'kubernetes.io/ingress.class';

function ingress({ metadata, spec }: k8s.Ingress, judge: Judge): void {
  const annotated = metadata?.annotations?.[CLASS_ANNOTATION];
  if (annotated && spec?.ingressClassName && annotated !== spec.ingressClassName) {
    judge.refuse(
      ['spec', 'ingressClassName'],
      `differs from the annotation ${CLASS_ANNOTATION}.`,
      'Remove the annotation.',
    );
  }
  if (setFields(spec ?? {}, ['rules', 'defaultBackend']).length === 0) {
    judge.refuse('spec', 'needs rules or a defaultBackend.', 'Add one.', 'required');
  }
}

function ingressPath({ path, pathType }: k8s.HTTPIngressPath, judge: Judge): void {
  const isFree = pathType === 'ImplementationSpecific';
  if (path ? !path.startsWith('/') : !isFree) judge.refuse('path', 'must start with "/".');
  const [banned] = (!isFree && /\/\/|\/\.\.?(?:\/|$)|%2[fF]/.exec(path ?? '')) || [];
  if (banned) judge.refuse('path', `cannot hold ${show(banned)}.`);
}

function ipBlock({ cidr, except }: k8s.IPBlock, judge: Judge): void {
  for (const [index, range] of itemsOf(except)) {
    if (!isCidr(cidr) || !isCidr(range)) continue;
    const [address = '', bits] = range.split('/');
    if (rangeContains(cidr, address) && Number(bits) > Number(cidr.split('/')[1])) continue;
    judge.refuse(['except', index], `${range} must be a smaller range within ${cidr}.`);
  }
}

function policyPeer(peer: k8s.NetworkPolicyPeer, judge: Judge): void {
  if (peer.ipBlock) forbid(judge, peer, ['podSelector', 'namespaceSelector'], 'ipBlock');
  else if (!peer.podSelector && !peer.namespaceSelector) {
    judge.refuse([], 'needs ipBlock, podSelector or namespaceSelector.', 'Add one.', 'required');
  }
}

export const NETWORK_CONSTRAINTS: readonly Constraint[] = [
  on('HTTPIngressPath', ingressPath),
  on('IPBlock', ipBlock),
  on('Ingress', ingress),
  on('IngressBackend', exactlyOne('service', 'resource')),
  on<k8s.IngressRule>('IngressRule', ({ host }, judge) => {
    if (host && isAddress(host)) judge.refuse('host', 'must be a name, not an address.');
  }),
  on('NetworkPolicyPeer', policyPeer),
  on<k8s.NetworkPolicyPort>('NetworkPolicyPort', ({ port, endPort }, judge) => {
    if (endPort && (typeof port !== 'number' || endPort < port))
      judge.refuse('endPort', 'needs a number in port, up to its own.');
  }),
  on<k8s.ServiceBackendPort>('ServiceBackendPort', ({ name, number }, judge) => {
    exactlyOne('name', 'number')({ name, number: number || undefined }, judge);
  }),
];
