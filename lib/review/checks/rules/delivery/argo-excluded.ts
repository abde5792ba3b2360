import type { BuiltInRule } from '../../inventory';

/** Of the kinds in Argo CD 3's default `resource.exclusions`, those that people write. */
const EXCLUDED = [
  'Endpoints',
  'EndpointSlice.discovery.k8s.io',
  'Lease.coordination.k8s.io',
  'CertificateSigningRequest.certificates.k8s.io',
  'CertificateRequest.cert-manager.io',
];

export const argoExcluded: BuiltInRule = {
  id: 'argo-excluded',
  severity: 'error',
  reason: 'Argo CD skips some kinds by default and still reports success, so that a Service gets no backends.',
  mend: "Take the kind out of resource.exclusions in Argo CD's ConfigMap argocd-cm, and then say so: suppressRule(construct, 'argo-excluded', '<why>').",
  *check({ all, surroundings }) {
    if (surroundings.alone || surroundings.facts?.delivery.tool !== 'argo-cd') return;
    for (const object of EXCLUDED.flatMap((kind) => all.ofKind(kind))) {
      yield { object, message: 'is of a kind that Argo CD does not apply by default.' };
    }
  },
};
