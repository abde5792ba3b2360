import { CONTROL_PLANE_LABEL, type ImageChoice, type Labels } from '../../../kit';
import type { Toleration } from '../../../kube/k8s';
import type { Tenancy } from '../../tenancy';
import { APPLICATIONS_GROUP } from '../../tenant-access';
import type { KubernetesConfig } from './props';
import type { images } from './versions';

export interface Settings {
  readonly name: string;
  readonly namespace: string;
  readonly config: KubernetesConfig;
  readonly tenancy: Tenancy;
  /** The DNS domain of the cluster around it. */
  readonly domain: string;
  readonly imageOf: (pin: keyof typeof images, choice?: ImageChoice) => string;
}

export const CLUSTER_API = 'cluster.x-k8s.io';
export const CLUSTER_LABEL = `${CLUSTER_API}/cluster-name`;
export const GROUP_LABEL = `${CLUSTER_API}/deployment-name`;
/** Marks the HelmReleases that install into a cluster. */
export const TARGET_LABEL = 'cozystack.io/target-cluster-name';
/** The role of the nodes that take proxied traffic. */
export const INGRESS_ROLE = 'ingress-nginx';
export const API_PORT = 6443;
/** The key of the administrator's kubeconfig that uses the API's Service. */
export const KUBECONFIG_KEY = 'super-admin.svc';

export const TOLERATIONS: Toleration[] = [
  { key: 'CriticalAddonsOnly', operator: 'Exists' },
  { key: CONTROL_PLANE_LABEL, operator: 'Exists', effect: 'NoSchedule' },
];

/** Kamaji makes it once the control plane runs. */
export const kubeconfigOf = (name: string): string => `${name}-admin-kubeconfig`;

export const apiServiceOf = ({ name, namespace }: Settings): string => `${name}.${namespace}.svc`;

export function roleLabels(roles: readonly string[]): Labels {
  return Object.fromEntries(roles.map((role) => [`node-role.kubernetes.io/${role}`, '']));
}

/** What makes Cozystack's dashboard show an object as part of the cluster. */
export function applicationLabels(name: string): Labels {
  return {
    [`${APPLICATIONS_GROUP}/application.group`]: APPLICATIONS_GROUP,
    [`${APPLICATIONS_GROUP}/application.kind`]: 'Kubernetes',
    [`${APPLICATIONS_GROUP}/application.name`]: name.replace(/^kubernetes-/, ''),
    'internal.cozystack.io/tenantresource': 'true',
  };
}
