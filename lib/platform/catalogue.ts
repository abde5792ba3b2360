/** The releases of Cozystack v0.41.11: one table for the four bundles. */
import { SYSTEM_NAMESPACE as SYSTEM, KUBE_OVN_NAMESPACE as OVN } from '../components/common/cozystack';
import type { Capability } from '../core/capability';

export const BUNDLES = ['paas-full', 'paas-hosted', 'distro-full', 'distro-hosted'] as const;
/** `paas` bundles have the dashboard and the API; `full` ones bring the network and storage. */
export type CozystackBundle = (typeof BUNDLES)[number];

export interface Row<Name extends string = CozystackReleaseName> {
  /** The bundles that install it unless it is disabled. */
  readonly in?: readonly CozystackBundle[];
  /** The bundles that install it once it is enabled. */
  readonly optionalIn?: readonly CozystackBundle[];
  /** By default `cozy-` and its name. */
  readonly namespace?: string;
  /** By default `cozy-` and its name. */
  readonly chart?: string;
  /** Helm's name for it, if that is not its name. */
  readonly releaseName?: string;
  readonly privileged?: boolean;
  /** It is installed only with OIDC. */
  readonly oidc?: boolean;
  /** What it waits for, as far as the bundle has that. */
  readonly after?: readonly Name[];
  /** Replaces `after` in single bundles. */
  readonly afterIn?: Partial<Record<CozystackBundle, readonly Name[]>>;
  readonly provides?: Capability;
}

const ALL = BUNDLES;
export const PAAS: readonly CozystackBundle[] = ['paas-full', 'paas-hosted'];
const DISTRO = ['distro-full', 'distro-hosted'] as const;
const FULL = ['paas-full', 'distro-full'] as const;
const PAAS_FULL = ['paas-full'] as const;
const WITH_APPLICATIONS = [...PAAS, 'distro-full'] as const;

const NETWORK = ['cilium', 'kubeovn', 'multus'] as const;
const CERTS = 'cert-manager';
const METRICS = 'victoria-metrics-operator';
const DEFINITION_CRD = 'cozystack-resource-definition-crd';

// prettier-ignore
const APPLICATIONS = [
  'bootbox', 'bucket', 'clickhouse', 'etcd', 'ferretdb', 'foundationdb', 'http-cache', 'info', 'ingress', 'kafka',
  'kubernetes', 'monitoring', 'mysql', 'nats', 'postgres', 'rabbitmq', 'redis', 'seaweedfs', 'tcp-balancer', 'tenant',
  'virtual-machine', 'virtualprivatecloud', 'vm-disk', 'vm-instance', 'vpn',
] as const;

type Definition = Row<typeof DEFINITION_CRD>;

/** The release that makes a kind of application known to Cozystack's API. */
function definition(chart: string, bundles: readonly CozystackBundle[] = WITH_APPLICATIONS): Definition {
  return { in: bundles, namespace: SYSTEM, chart, after: [DEFINITION_CRD] };
}

const definitions = Object.fromEntries(APPLICATIONS.map((name) => [`${name}-rd`, definition(`${name}-rd`)])) as Record<
  `${(typeof APPLICATIONS)[number]}-rd`,
  Definition
>;

const operator = { in: PAAS, optionalIn: DISTRO } as const;
const kubevirt = { in: PAAS_FULL, namespace: 'cozy-kubevirt' } as const;
const capi = { in: PAAS_FULL, namespace: 'cozy-cluster-api', privileged: true } as const;
const capiProvider = { ...capi, after: [...NETWORK, 'capi-operator'] } as const;
const keycloak = { in: PAAS, namespace: 'cozy-keycloak', oidc: true } as const;
const autoscaler = { in: PAAS, namespace: 'cozy-vertical-pod-autoscaler', privileged: true } as const;

/** Lets a row name only the table's own keys. */
function table<Name extends string>(rows: Record<Name, Row<NoInfer<Name>>>): Readonly<Record<Name, Row<Name>>> {
  return rows;
}

// prettier-ignore
export const CATALOGUE = table({
  cilium: { in: FULL, privileged: true, provides: 'cilium' },
  'cilium-networkpolicy': { in: FULL, namespace: 'cozy-cilium', privileged: true, after: ['cilium'] },
  kubeovn: { in: PAAS_FULL, privileged: true, after: ['cilium'], provides: 'kube-ovn' },
  'kubeovn-webhook': { in: PAAS_FULL, namespace: OVN, privileged: true, after: ['cilium', 'kubeovn', CERTS] },
  'kubeovn-plunger': { in: PAAS_FULL, namespace: OVN, after: ['cilium', 'kubeovn'] },
  multus: { in: PAAS_FULL, privileged: true, after: ['cilium', 'kubeovn'] },
  'cozy-proxy': { in: PAAS_FULL, optionalIn: ['distro-full'], namespace: SYSTEM, after: NETWORK },
  metallb: { in: FULL, privileged: true, after: NETWORK },
  'hetzner-robotlb': { optionalIn: ALL, releaseName: 'robotlb', after: ['cilium', 'kubeovn'] },

  'cozystack-api': { in: PAAS, namespace: SYSTEM, after: [...NETWORK, 'cozystack-controller'] },
  'cozystack-controller': { in: ALL, namespace: SYSTEM, after: NETWORK },
  'lineage-controller-webhook': { in: ALL, namespace: SYSTEM, after: ['cozystack-controller', ...NETWORK, CERTS] },
  [DEFINITION_CRD]: {
    in: WITH_APPLICATIONS, namespace: SYSTEM, chart: DEFINITION_CRD,
    after: [...NETWORK, 'cozystack-api', 'cozystack-controller'], afterIn: { 'distro-full': ['cilium'] },
  },
  ...definitions,
  'mongodb-rd': definition('mongodb-rd', PAAS_FULL),
  dashboard: {
    in: PAAS, after: [...NETWORK, 'keycloak-configure'],
    afterIn: { 'paas-hosted': ['keycloak-configure', 'cozystack-api'] },
  },

  'cert-manager-crds': { in: ALL, namespace: 'cozy-cert-manager', afterIn: { 'distro-full': ['cilium'] } },
  [CERTS]: {
    in: ALL, provides: CERTS,
    after: [...NETWORK, 'cert-manager-crds'], afterIn: { 'distro-full': ['cert-manager-crds'] },
  },
  'cert-manager-issuers': {
    in: WITH_APPLICATIONS, optionalIn: ['distro-hosted'], namespace: 'cozy-cert-manager',
    after: [CERTS], afterIn: { 'distro-full': ['cilium', CERTS] },
  },

  'prometheus-operator-crds': { in: ALL, namespace: `cozy-${METRICS}`, provides: 'prometheus-operator' },
  'metrics-server': { in: ALL, namespace: 'cozy-monitoring', after: [...NETWORK, 'prometheus-operator-crds'] },
  [METRICS]: {
    ...operator, provides: METRICS,
    after: [...NETWORK, CERTS, 'prometheus-operator-crds'],
    afterIn: { 'distro-hosted': ['prometheus-operator-crds', CERTS] },
  },
  'monitoring-agents': {
    ...operator, namespace: 'cozy-monitoring', privileged: true,
    after: [METRICS, 'vertical-pod-autoscaler-crds', 'metrics-server'],
    afterIn: { 'distro-full': ['cilium', METRICS, 'metrics-server'] },
  },
  goldpinger: { in: PAAS, privileged: true, after: ['monitoring-agents'] },
  'vertical-pod-autoscaler': { ...autoscaler, after: ['monitoring-agents'] },
  'vertical-pod-autoscaler-crds': { ...autoscaler, provides: 'vertical-pod-autoscaler' },

  'kubevirt-operator': { ...kubevirt, after: [...NETWORK, METRICS] },
  kubevirt: { ...kubevirt, privileged: true, after: [...NETWORK, 'kubevirt-operator'] },
  'kubevirt-instancetypes': { ...kubevirt, after: [...NETWORK, 'kubevirt-operator', 'kubevirt'] },
  'kubevirt-cdi-operator': { in: PAAS_FULL, namespace: 'cozy-kubevirt-cdi', after: NETWORK },
  'kubevirt-cdi': { in: PAAS_FULL, after: [...NETWORK, 'kubevirt-cdi-operator'] },
  'gpu-operator': { optionalIn: PAAS_FULL, privileged: true, after: NETWORK },

  'etcd-operator': { ...operator, after: [...NETWORK, CERTS], provides: 'etcd-operator' },
  'grafana-operator': { ...operator, after: NETWORK },
  'mariadb-operator': { ...operator, after: [...NETWORK, CERTS, METRICS], afterIn: { 'distro-hosted': [METRICS] } },
  'postgres-operator': {
    ...operator, after: [...NETWORK, CERTS, METRICS],
    afterIn: { 'paas-full': [...NETWORK, CERTS], 'distro-hosted': [METRICS] },
  },
  'kafka-operator': { ...operator, after: [...NETWORK, METRICS] },
  'clickhouse-operator': { ...operator, after: [...NETWORK, METRICS] },
  'foundationdb-operator': { ...operator, after: [...NETWORK, CERTS] },
  'rabbitmq-operator': { ...operator, after: NETWORK },
  'redis-operator': { ...operator, after: NETWORK },
  'mongodb-operator': { in: PAAS_FULL, after: ['cilium', 'kubeovn', CERTS, METRICS] },

  'piraeus-operator': {
    in: WITH_APPLICATIONS, namespace: 'cozy-linstor', provides: 'piraeus-operator',
    after: [...NETWORK, CERTS], afterIn: { 'paas-full': [...NETWORK, CERTS, METRICS] },
  },
  linstor: {
    in: FULL, privileged: true, provides: 'linstor',
    after: ['piraeus-operator', ...NETWORK, CERTS, 'snapshot-controller'],
  },
  'linstor-scheduler': { in: FULL, namespace: 'cozy-linstor', after: ['linstor', CERTS] },
  'nfs-driver': { optionalIn: FULL, privileged: true, after: NETWORK },
  'snapshot-controller': { in: FULL, after: [...NETWORK, 'cert-manager-issuers'], provides: 'snapshot-controller' },
  'objectstorage-controller': { in: PAAS, optionalIn: ['distro-full'], after: NETWORK },
  velero: {
    optionalIn: ALL, privileged: true,
    after: ['monitoring-agents'], afterIn: { 'distro-full': ['cilium'], 'distro-hosted': [] },
  },

  kamaji: { in: PAAS_FULL, after: [...NETWORK, CERTS] },
  'capi-operator': { ...capi, after: [...NETWORK, CERTS] },
  'capi-providers-bootstrap': capiProvider,
  'capi-providers-core': capiProvider,
  'capi-providers-cpprovider': capiProvider,
  'capi-providers-infraprovider': capiProvider,

  keycloak: { ...keycloak, optionalIn: DISTRO, after: ['postgres-operator'] },
  'keycloak-operator': { ...keycloak, optionalIn: DISTRO, after: ['keycloak'], provides: 'keycloak-operator' },
  'keycloak-configure': { ...keycloak, after: ['keycloak-operator'] },

  telepresence: { optionalIn: ALL, releaseName: 'traffic-manager', after: NETWORK, afterIn: { 'distro-full': [] } },
  'external-dns': { optionalIn: ALL, after: NETWORK },
  'external-secrets-operator': { optionalIn: ALL, after: NETWORK },
  bootbox: { optionalIn: FULL, privileged: true, after: NETWORK },
  reloader: { in: FULL },
});

/** A release of any bundle. */
export type CozystackReleaseName = keyof typeof CATALOGUE;

export const RELEASE_NAMES = Object.keys(CATALOGUE) as CozystackReleaseName[];

export function isReleaseName(name: string): name is CozystackReleaseName {
  return Object.hasOwn(CATALOGUE, name);
}

/** The root tenant's release, which every bundle has, and its namespace. */
export const ROOT_TENANT = 'tenant-root';
