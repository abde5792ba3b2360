/** Which packages there are, and which bundle and variant installs each. */
import type { Capability, Traits } from '../../../../kit';
import { operatorVariant } from '../../../control-plane';

/** What every Package's name starts with. */
export const PREFIX = 'cozystack.';

export const VARIANTS = ['isp-full', 'isp-full-generic', 'isp-hosted', 'distro-full'] as const;
export type Variant = (typeof VARIANTS)[number];

export const BUNDLES = ['system', 'iaas', 'paas', 'naas'] as const;
/** A set of packages that are turned on together. */
export type CozystackPackageBundle = (typeof BUNDLES)[number];

const FULL: readonly Variant[] = ['isp-full', 'isp-full-generic'];
const ISP: readonly Variant[] = [...FULL, 'isp-hosted'];

/** The variants that have each bundle. */
export const BUNDLE_VARIANTS: Record<CozystackPackageBundle, readonly Variant[]> = {
  system: VARIANTS,
  iaas: FULL,
  paas: ISP,
  naas: ISP,
};

export function variantFor(traits: Traits | undefined): Variant {
  return ({ talos: 'isp-full', generic: 'isp-full-generic', hosted: 'isp-hosted' } as const)[operatorVariant(traits)];
}

/** Packages that are installed under the same conditions. */
export interface Group<Name extends string = CozystackPackageName> {
  readonly bundle: CozystackPackageBundle;
  /** The variants that have them, where fewer than have the bundle. */
  readonly variants?: readonly Variant[];
  /** What must be turned on beside the bundle: OIDC, or each package by name. */
  readonly needs?: 'oidc' | 'enable';
  /** Their `spec.variant`, where it is not `default`. */
  readonly packageVariant?: string;
  readonly names: readonly Name[];
}

const TABLE = [
  { bundle: 'system', variants: ISP, names: ['networking'] },
  {
    bundle: 'system',
    variants: FULL,
    names: [
      'cozy-proxy',
      'kubeovn-plunger',
      'kubeovn-webhook',
      'linstor',
      'linstor-scheduler',
      'metallb',
      'multus',
      'reloader',
      'snapshot-controller',
    ],
  },
  {
    bundle: 'system',
    names: [
      'backup-controller',
      'cert-manager',
      'cozystack-basics',
      'cozystack-engine',
      'etcd-application',
      'etcd-operator',
      'flux-plunger',
      'goldpinger',
      'grafana-operator',
      'info-application',
      'ingress-application',
      'metrics-server',
      'monitoring-agents',
      'monitoring-application',
      'objectstorage-controller',
      'postgres-operator',
      'prometheus-operator-crds',
      'seaweedfs-application',
      'tenant-application',
      'vertical-pod-autoscaler',
      'victoria-metrics-operator',
    ],
  },
  { bundle: 'system', needs: 'oidc', names: ['keycloak', 'keycloak-operator'] },
  {
    bundle: 'system',
    needs: 'enable',
    names: [
      'backupstrategy-controller',
      'bootbox',
      'external-dns',
      'external-secrets-operator',
      'hetzner-robotlb',
      'nfs-driver',
      'telepresence',
      'velero',
    ],
  },
  {
    bundle: 'iaas',
    names: [
      'bucket-application',
      'capi-operator',
      'capi-provider-bootstrap-kubeadm',
      'capi-provider-core',
      'capi-provider-cp-kamaji',
      'capi-provider-infra-kubevirt',
      'kamaji',
      'kubevirt',
      'kubevirt-cdi',
    ],
  },
  {
    bundle: 'iaas',
    packageVariant: 'kubevirt',
    names: [
      'kubernetes-application',
      'virtual-machine-application',
      'virtualprivatecloud-application',
      'vm-disk-application',
      'vm-instance-application',
    ],
  },
  { bundle: 'iaas', needs: 'enable', names: ['gpu-operator'] },
  {
    bundle: 'paas',
    names: [
      'clickhouse-application',
      'clickhouse-operator',
      'ferretdb-application',
      'foundationdb-application',
      'foundationdb-operator',
      'kafka-application',
      'kafka-operator',
      'mariadb-operator',
      'mongodb-application',
      'mongodb-operator',
      'mysql-application',
      'nats-application',
      'postgres-application',
      'rabbitmq-application',
      'rabbitmq-operator',
      'redis-application',
      'redis-operator',
    ],
  },
  { bundle: 'naas', names: ['http-cache-application', 'tcp-balancer-application', 'vpn-application'] },
] as const satisfies readonly Group<string>[];

/** A package of Cozystack, without the prefix `cozystack.` that its object has. */
export type CozystackPackageName = (typeof TABLE)[number]['names'][number];

export const GROUPS: readonly Group[] = TABLE;
export const PACKAGE_NAMES: readonly CozystackPackageName[] = GROUPS.flatMap(({ names }) => names);

/** What packages give the cluster. That of `networking` depends on the variant. */
export const PROVIDED: Partial<Record<CozystackPackageName, readonly Capability[]>> = {
  'cert-manager': ['cert-manager'],
  'cozystack-engine': ['cozystack'],
  'etcd-operator': ['etcd-operator'],
  'keycloak-operator': ['keycloak-operator'],
  linstor: ['linstor', 'piraeus-operator'],
  'prometheus-operator-crds': ['prometheus-operator'],
  'snapshot-controller': ['snapshot-controller'],
  'vertical-pod-autoscaler': ['vertical-pod-autoscaler'],
  'victoria-metrics-operator': ['victoria-metrics-operator'],
};
