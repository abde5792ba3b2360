/**
 * What a name in `provides` stands for when we see none of its objects: it is installed by other means, or by a chart
 * that a controller renders. A construct needs no row here, since it declares these things itself.
 */
interface Product {
  /** The API groups that come with it. Each stands for the groups below it too. */
  readonly groups?: readonly string[];
  /** What an installation of it also provides. */
  readonly brings?: readonly string[];
  /** It is a storage driver that brings no StorageClass unasked. */
  readonly makesVolumes?: boolean;
  /** The namespaces that an installation of it has. */
  readonly namespaces?: readonly string[];
  /** Objects that an installation of it has, and that others refer to. */
  readonly objects?: readonly { readonly kind: string; readonly name: string; readonly namespace?: string }[];
}

const COZYSTACK_ISSUERS = [
  { kind: 'Issuer', name: 'ca-bootstrapper', namespace: 'cozy-linstor' },
  ...['letsencrypt-prod', 'letsencrypt-stage', 'selfsigned-cluster-issuer'].map((name) => ({
    kind: 'ClusterIssuer',
    name,
  })),
];

export const PRODUCTS = {
  'argo-cd': { groups: ['argoproj.io'] },
  'backupstrategy-controller': { groups: ['strategy.backups.cozystack.io'] },
  calico: { groups: ['projectcalico.org', 'operator.tigera.io'] },
  'cert-manager': { groups: ['cert-manager.io'] },
  cilium: { groups: ['cilium.io'] },
  'cloudnative-pg': { groups: ['postgresql.cnpg.io'] },
  'cluster-api': { groups: ['cluster.x-k8s.io'] },
  cni: {},
  cozystack: {
    groups: ['cozystack.io'],
    brings: ['flux'],
    namespaces: ['cozy-public', 'cozy-system', 'tenant-root'],
    objects: COZYSTACK_ISSUERS,
  },
  'cozystack-operator': { groups: ['cozystack.io'], objects: COZYSTACK_ISSUERS },
  'envoy-gateway': { groups: ['gateway.envoyproxy.io'] },
  'etcd-operator': { groups: ['etcd.aenix.io', 'etcd-operator.cozystack.io'] },
  'external-dns': { groups: ['externaldns.k8s.io'] },
  'external-secrets': { groups: ['external-secrets.io'] },
  flux: { groups: ['toolkit.fluxcd.io'] },
  gatekeeper: { groups: ['gatekeeper.sh'] },
  'gateway-api': { groups: ['gateway.networking.k8s.io'] },
  'gpu-operator': { groups: ['nvidia.com'] },
  'grafana-operator': { groups: ['grafana.integreatly.org'] },
  istio: { groups: ['istio.io'] },
  karpenter: { groups: ['karpenter.sh', 'karpenter.k8s.aws'] },
  keda: { groups: ['keda.sh'] },
  'keycloak-operator': { groups: ['edp.epam.com'] },
  kruise: { groups: ['kruise.io'] },
  'kube-ovn': { groups: ['kubeovn.io'] },
  kubevirt: { groups: ['kubevirt.io'] },
  kyverno: { groups: ['kyverno.io'] },
  linstor: { makesVolumes: true },
  longhorn: { groups: ['longhorn.io'] },
  metallb: { groups: ['metallb.io'] },
  multus: { groups: ['k8s.cni.cncf.io'] },
  'opentelemetry-operator': { groups: ['opentelemetry.io'] },
  'piraeus-operator': { groups: ['piraeus.io'] },
  'prometheus-operator': { groups: ['monitoring.coreos.com'] },
  rook: { groups: ['ceph.rook.io', 'objectbucket.io'] },
  'sealed-secrets': { groups: ['bitnami.com'] },
  'snapshot-controller': { groups: ['snapshot.storage.k8s.io'] },
  strimzi: { groups: ['strimzi.io'] },
  traefik: { groups: ['traefik.io'] },
  'trust-manager': { groups: ['trust.cert-manager.io'] },
  velero: { groups: ['velero.io'] },
  tinkerbell: { groups: ['tinkerbell.org'] },
  'vertical-pod-autoscaler': { groups: ['autoscaling.k8s.io'] },
  'victoria-metrics-operator': { groups: ['operator.victoriametrics.com'] },
} satisfies Record<string, Product>;

/** Something that a release gives a cluster, and that others can require. Your own components may add names. */
export type Capability = keyof typeof PRODUCTS | (string & {});

const BY_NAME = new Map<Capability, Product>(Object.entries(PRODUCTS));

export function productOf(capability: Capability): Product {
  return BY_NAME.get(capability) ?? {};
}

/** Whether an API group is one of some groups, or below one. */
export function isAmongGroups(group: string, domains: readonly string[]): boolean {
  return domains.some((domain) => `.${group}`.endsWith(`.${domain}`));
}

const providers = new Map<string, readonly Capability[]>();

/** The capabilities that bring an API group, as far as we know. It is asked for each custom object. */
export function providersOf(group: string): readonly Capability[] {
  const found =
    providers.get(group) ?? [...BY_NAME.keys()].filter((name) => isAmongGroups(group, productOf(name).groups ?? []));
  providers.set(group, found);
  return found;
}
